import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { SNAPSHOT_EVERY } from '../../src/server/host.ts';
import { together } from '../../src/store/group-commit.ts';
import { addMember, listMembers } from '../../src/store/members.ts';
import { openStore } from '../../src/store/store.ts';
import { signInOwner } from '../support/api.ts';
import { award, awardsIn, campaignFor } from '../support/awards.ts';
import { duel, foundBattle } from '../support/battle-lobby.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { serve } from '../support/command-line.ts';
import { queryPostgres, testOnBoth } from '../support/postgres.ts';

const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).text();
const troubleOf = ({ status, body }) => [status, body?.error.code];
const linesOf = (text) => text.trim().split('\n').map(JSON.parse);

async function loggedClub(options) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  return { ...(await openClub({ ...options, log })), logged };
}

async function tamper({ data, databaseUrl }, statement) {
  if (databaseUrl) return queryPostgres(databaseUrl, statement);
  const connection = new Libsql(join(data, 'warclerk.db'));
  connection.exec(statement);
  connection.close();
}

test('a full disk confirms nothing, spares reading, and is over when there is room', async ({
  skip,
}) => {
  if (!which.sync('prlimit', { nothrow: true })) skip("It needs Linux's prlimit.");
  const data = scratchFolder();
  const club = await serve('--data', data);
  const owner = await signInOwner(club);
  const { game } = await campaignFor(owner);
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${club.pid}`, `--fsize=${bytes}:`]);
  await award(owner, game, 0);

  limitFiles(statSync(join(data, 'warclerk.db-wal')).size);
  const refused = [
    ...(await Promise.all([award(owner, game, 1), award(owner, game, 2)])),
    await owner.send('PUT', '/me', { name: 'Liv' }),
    await owner.send('DELETE', '/me/session'),
  ];
  expect(refused.map(troubleOf)).toEqual(Array(4).fill([503, 'disk-full']));
  expect(await healthOf(club)).toBe('disk-full');
  expect(await awardsIn(owner, game)).toEqual([0]);

  limitFiles(10);
  const upload = await owner.send('POST', '/restore', Buffer.alloc(100));
  expect(troubleOf(upload)).toEqual([503, 'disk-full']);

  limitFiles('unlimited');
  expect(await healthOf(club)).toBe('ok');
  expect((await award(owner, game, 2)).status).toBe(204);
  const { stderr } = await club.stop('SIGKILL');
  expect(linesOf(stderr).map(({ msg }) => msg)).toEqual([
    'Nothing can be saved',
    'The database is working again',
  ]);
  expect(await awardsIn(owner.at(await openClub({ data })), game)).toEqual([0, 2]);
});

test('commands that share a flush fail alone for a fault, and together for want of room', async () => {
  const { db } = await openStore({ data: scratchFolder() });
  onTestFinished(() => db.destroy());
  const transact = together(db);
  const enrol = (id, name) =>
    transact(async (within) => {
      await addMember(within, { id, name, role: 'member' }, 0);
      if (name === 'Bad') throw new Error('Oh');
    }).catch((error) => error.code ?? error.message);

  const mixed = await Promise.all([enrol('a', 'Ann'), enrol('b', 'Bad'), enrol('c', 'Cy')]);
  expect(mixed).toEqual([undefined, 'Oh', undefined]);
  await sql`pragma max_page_count = 1`.execute(db);
  const full = await Promise.all([enrol('d', 'Di'), enrol('e', 'E'.repeat(100_000))]);
  expect(full).toEqual(['disk-full', 'disk-full']);
  expect((await listMembers(db)).map(({ id }) => id)).toEqual(['a', 'c']);
});

test.for(['warclerk.db', 'warclerk.db-wal'])(
  'nothing is confirmed while %s is missing',
  async (name) => {
    const club = await loggedClub();
    const owner = await signInOwner(club);
    const { game } = await campaignFor(owner);
    const file = join(club.data, name);

    renameSync(file, `${file}.tidied`);
    expect(troubleOf(await award(owner, game, 1))).toEqual([503, 'no-database']);
    expect(await healthOf(club)).toBe('no-database');
    expect(club.logged[0].err.message).toContain(`${file} has been moved`);

    renameSync(`${file}.tidied`, file);
    await award(owner, game, 2);
    expect([await healthOf(club), await awardsIn(owner, game)]).toEqual(['ok', [2]]);
  },
);

testOnBoth('a damaged snapshot is made again from the journal', async (store) => {
  let club = await loggedClub(store);
  const owner = await signInOwner(club);
  const game = await foundBattle(owner, duel({}, { title: 'Ash Ridge' }));
  const [{ id: seat }] = (await owner.page(game)).view.seats;
  for (let count = 0; count < SNAPSHOT_EVERY; count++)
    await owner.command(game, { type: 'set-asks', seat, asks: [] });
  const before = await owner.page(game);

  for (const damage of [`replace(state, 'Ash Ridge', 'Ask Ridge')`, 'substr(state, 1, 99)', '']) {
    await club.stop();
    if (damage) await tamper(store, `update snapshots set state = ${damage}`);
    club = await loggedClub(store);
    expect(await owner.at(club).page(game)).toEqual(before);
    expect(club.logged.map(({ msg }) => msg)).toEqual(
      damage ? ['A damaged snapshot was made again from the journal'] : [],
    );
  }
});

testOnBoth(
  'a broken game says so, spares the others, and opens once it is mended',
  async (store) => {
    const first = await openClub(store);
    let owner = await signInOwner(first);
    const [{ game }, { game: other }] = [await campaignFor(owner), await campaignFor(owner)];
    await first.stop();
    const change = (what) => tamper(store, `update journal set ${what} and game = '${game}'`);
    const club = await loggedClub(store);
    owner = owner.at(club);

    for (const [damage, repair] of [
      [
        `entries = '!' || entries where sequence = 1`,
        'entries = substr(entries, 2) where sequence = 1',
      ],
      ['sequence = -1 where sequence = 1', 'sequence = 1 where sequence = -1'],
    ]) {
      await change(damage);
      const { status, body } = await owner.send('GET', `/games/${game}`);
      expect([status, body.error.message]).toEqual([500, expect.stringContaining('is damaged')]);
      expect(club.logged.at(-1)).toMatchObject({ game, route: '/api/v1/games/:game' });
      const broken = (await owner.get('/games')).filter((each) => each.broken);
      expect(broken.map(({ id }) => id)).toEqual([game]);
      expect([(await award(owner, other, 1)).status, await healthOf(club)]).toEqual([204, 'ok']);
      await change(repair);
    }
    expect((await award(owner, game, 1)).status).toBe(204);
  },
);

test('a folder from a later version is refused with every byte as it was', async () => {
  const data = scratchFolder();
  await (await serve('--data', data)).stop('SIGTERM');
  await tamper(
    { data },
    `insert into kysely_migration values ('999-to-come', '2030-01-01'); pragma wal_checkpoint(truncate)`,
  );
  const before = readFileSync(join(data, 'warclerk.db'));
  await expect(serve('--data', data)).rejects.toThrow('written by a newer Warclerk');
  expect(readFileSync(join(data, 'warclerk.db')).equals(before)).toBe(true);
  expect(statSync(join(data, 'warclerk.db-wal'), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
});

test('a command in hand is finished before stopping, and the log holds no link', async () => {
  const data = scratchFolder();
  const club = await serve('--data', data, '--log-level', 'debug');
  const owner = await signInOwner(club);
  const { game } = await campaignFor(owner);
  await owner.send('GET', '/shared-lists/hushhush');
  const slow = request(`${club.url}/api/v1/games/${game}/commands`, {
    method: 'POST',
    headers: { cookie: owner.cookie, 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');

  const ended = club.stop('SIGTERM');
  await expect.poll(() => club.output.stderr).toContain('Stopping');
  const action = { type: 'adjust-score', seat: 'p1', by: 1, reason: '#7' };
  const [answer] = await once(slow.end(JSON.stringify({ id: 'last', action })), 'response');
  const { status, stderr } = await ended;
  expect([answer.statusCode, status]).toEqual([204, 0]);
  expect(linesOf(stderr).slice(-2)).toMatchObject([
    { route: '/api/v1/games/:game/commands', game, status: 204 },
    { msg: 'Stopped' },
  ]);
  for (const secret of ['hushhush', owner.cookies.warclerk, club.ownerLink.split('#')[1]])
    expect(stderr).not.toContain(secret);
  expect(await awardsIn(owner.at(await openClub({ data })), game)).toEqual([7]);
});
