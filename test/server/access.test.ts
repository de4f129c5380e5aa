import Libsql from 'libsql';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { REQUESTS_A_MINUTE } from '../../src/server/guards.ts';
import { foundCampaign, Phone, secretOf, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { BUILT, launch } from '../support/command-line.ts';
import { prepareEvening } from '../support/evening.ts';
import { testOnBoth } from '../support/postgres.ts';
import { sampleRoutes, sendCall } from '../support/sample-calls.ts';

const openEvening = await prepareEvening();

test.each(['invitation', 'spectator'])(
  'sixty phones behind one address, let in by one %s link, are never told to wait',
  async (kind) => {
    const owner = await signInOwner(await openClub());
    const game = await foundCampaign(owner);
    const link = await owner.link(game, kind);
    const arrive = async (number) => {
      const phone = new Phone(owner.club);
      await phone.get('/me');
      await phone.post('/links/look', { secret: secretOf(link) });
      await phone.use(link, `Player ${number}`);
      await phone.listen(game);
      const statuses = new Set();
      // Between them, more than one browser or one address is allowed.
      for (let sent = 0; sent <= REQUESTS_A_MINUTE / 60; sent++)
        statuses.add((await phone.send('GET', `/games/${game}/log?before=1`)).status);
      return [...statuses];
    };

    const answers = await Promise.all(Array.from({ length: 60 }, (_, number) => arrive(number)));
    expect(answers).toEqual(Array(60).fill([200]));
  },
);

test('an owner who has lost a phone signs it out from another, and its page goes dead', async () => {
  const { club, owner: lost } = await openEvening();
  const link = await lost.post('/me/link');
  const laptop = await new Phone(club).use(link);
  const { closed } = await lost.listen();

  await laptop.delete('/me/sessions');
  await closed;
  expect(await lost.member()).toBeNull();
  expect((await lost.tryLink(link)).body.error.code).toBe('dead-link');
  expect(await laptop.member()).toMatchObject({ role: 'owner' });
});

test('no secret reaches the log, whether routes succeed or meet a fault', async () => {
  const lines = [];
  const log = pino({ level: 'trace' }, { write: (line) => lines.push(line) });
  const evening = await openEvening({ log });
  const { owner, player, spectator, stranger, ids, invitation } = evening;
  const cookies = [owner, player, spectator].flatMap((phone) => Object.values(phone.cookies));
  const secrets = [ids.link, ids.calendar, secretOf(invitation), ...cookies];
  async function callEverything() {
    for (const [route, [, call = {}]] of Object.entries(sampleRoutes(evening))) {
      if (route.startsWith('DELETE')) continue;
      for (const phone of [stranger, spectator, player, owner])
        await sendCall(phone, route, { ...call, ids: { ...ids, ...call.ids } });
    }
  }

  const query = vi.spyOn(Libsql.prototype, 'prepare').mockImplementation(() => {
    throw new Error('The database is damaged');
  });
  await callEverything();
  query.mockRestore();
  expect(lines.length).toBeGreaterThan(100);
  await callEverything();
  expect(secrets.filter((secret) => lines.join().includes(secret))).toEqual([]);
});

testOnBoth('the owner gets back in from the command line while the club runs', async (place) => {
  const club = await openClub(place);
  const owner = await (await signInOwner(club)).member();
  const ask = async () => {
    const command = [...BUILT, 'owner-link', '--data', place.data];
    return (await launch(command, { DATABASE_URL: place.databaseUrl }).ended).stdout.trim();
  };
  const [replaced, link] = [await ask(), await ask()];

  expect(link.split('#')[0]).toBe(club.ownerLink.split('#')[0]);
  expect((await new Phone(club).tryLink(replaced)).body.error.code).toBe('dead-link');
  expect(await (await new Phone(club).use(link)).member()).toEqual(owner);
  expect((await new Phone(club).tryLink(link)).body.error.code).toBe('dead-link');
});
