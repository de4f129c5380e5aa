import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { foundCampaign } from '../support/api.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { NOW, prepareEvening } from '../support/evening.ts';

const openEvening = await prepareEvening();

const FULL_DISK = `CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'disk is full'); END`;
const pin = { type: 'answer', prompt: 'order:2:p1', answer: { type: 'pin', sector: 'A2' } };

function tamper({ data }, sql) {
  const connection = new Libsql(join(data, 'warclerk.db'));
  connection.exec(sql);
  connection.close();
}

test('a restart loses nothing, and play goes on from the middle of the turn', async () => {
  const before = await openEvening();
  const { game } = before;
  const read = ({ player }) =>
    Promise.all([player.page(game), player.log(game), player.get('/games')]);
  await before.player.command(game, pin);
  const seen = await read(before);

  const after = await before.restart();
  expect(await read(after)).toEqual(seen);
  await after.rival.answer(game, 'order', { type: 'pass' });
  await after.coOrganiser.answer(game, 'order', { type: 'pass' });
  expect((await after.player.page(game)).view.holdings.A2.controller).toBe('p1');
});

test('a write that fails half-way shows nobody anything, and its retry succeeds', async () => {
  const { club, game, player, rival, faults } = await openEvening();
  const tab = await rival.listen(game);
  const before = await player.page(game);
  tamper(club, FULL_DISK);

  const failed = await player.tryCommand(game, pin, { id: 'tap' });
  expect([failed.status, failed.body.error.code]).toEqual([500, 'fault']);
  expect(faults).toEqual([expect.stringContaining('disk is full')]);
  expect(await player.page(game)).toEqual(before);
  expect(await tab.heard()).toEqual([]);

  tamper(club, 'DROP TRIGGER full');
  await player.command(game, pin, { id: 'tap' });
  expect((await player.page(game)).view.orders.p1).toEqual(pin.answer);
});

test('a deadline that cannot be written is logged once, and tried again a minute later', async () => {
  let now = NOW;
  const { club, game, player, faults } = await openEvening({ now: () => now });
  tamper(club, FULL_DISK);
  now = (await player.page(game)).deadline.at;
  await club.passDeadlines();
  await club.passDeadlines();
  expect(faults).toHaveLength(1);
  expect((await player.page(game)).view.phase).toBe('pins');

  tamper(club, 'DROP TRIGGER full');
  now += 60_000;
  await club.passDeadlines();
  expect((await player.page(game)).view.phase).toBe('battles');
});

test('a second server on the same data folder is refused, and the first carries on', async () => {
  const { club, game, player } = await openEvening();
  await expect(openClub({ data: club.data })).rejects.toThrow(
    `Another Warclerk is already using ${club.data}`,
  );
  await player.command(game, pin);
});

test('a database from a later version is refused', async () => {
  const club = await openClub();
  await club.stop();
  tamper(club, `INSERT INTO kysely_migration VALUES ('999-to-come', '2030-01-01')`);
  await expect(openClub({ data: club.data })).rejects.toThrow('written by a newer Warclerk');
});

test('a journal from a later version is refused, and the rest of the club works', async () => {
  const evening = await openEvening();
  const { game } = evening;
  const other = await foundCampaign(evening.organiser);
  tamper(evening.club, `UPDATE games SET version = version + 1 WHERE id = '${game}'`);
  const { organiser } = await evening.restart();

  expect((await organiser.send('GET', `/games/${game}`)).body.error.message).toContain(
    'newer Warclerk',
  );
  const broken = (await organiser.get('/games')).map(({ id, broken = false }) => [id, broken]);
  expect(Object.fromEntries(broken)).toEqual({ [game]: true, [other]: false });
});

test('a data folder that is a file, or holds something else, is refused by name', async () => {
  const data = scratchFolder();
  const file = join(data, 'warclerk.db');
  writeFileSync(file, 'Minutes of the last meeting. '.repeat(100));

  await expect(openClub({ data })).rejects.toThrow(
    /^Cannot use .* not a database.* warclerk restore FILE --data NEW-FOLDER$/,
  );
  await expect(openClub({ data: file })).rejects.toThrow(`Cannot use ${file}`);
});
