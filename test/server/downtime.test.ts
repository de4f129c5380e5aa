import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { connectSqlite } from '../../src/store/sqlite.ts';
import { foundCampaign, invite, signInOwner } from '../support/api.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { schedule } from '../support/evening.ts';
import { postgresTest } from '../support/postgres.ts';
import { castOf, restoreSavedClub, SAVED_AT } from '../support/saved-club.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** A time in January 2027. The 6th is a Wednesday, and orders are due then at 20:00. */
const jan = (time) => Date.parse(`2027-01-${time}Z`);

/** The saved club, which takes a silence of over an hour for a break, so that few beats keep it awake. */
async function clubOnAClock(place = { data: scratchFolder() }, offAfter = HOUR) {
  await restoreSavedClub(place);
  let now = SAVED_AT;
  const options = { ...place, now: () => now, offAfter, log: pino({ enabled: false }) };
  const self = {
    ...(await castOf(await openClub(options))),
    options,
    async runUntil(time, clubs = [self.club]) {
      while (now < time) {
        now = Math.min(time, now + offAfter);
        for (const club of clubs) await club.passDeadlines();
      }
    },
    async sleepUntil(time) {
      // So that no check is half done as the clock jumps.
      await self.club.passDeadlines();
      now = time;
      await self.club.passDeadlines();
    },
    async offUntil(time) {
      await self.club.stop();
      now = time;
      Object.assign(self, await castOf(await openClub(options)));
    },
    async deadline(game = self.games.map) {
      const { id, at } = (await self.bob.page(game)).deadline;
      return { id, at };
    },
  };
  return self;
}

test.each(['offUntil', 'sleepUntil'])(
  'CLUB-33: a deadline that nobody could meet is put back by whole days, and says so (%s)',
  async (away) => {
    const saved = await clubOnAClock();
    const { games } = saved;
    await saved.runUntil(jan('04T13:00'));
    await saved[away](jan('08T09:00'));

    for (const game of [games.map, games.star]) {
      expect((await saved.deadline(game)).at).toBe(jan('09T20:00'));
      expect((await saved.bob.log(game)).at(-1)).toMatchObject({
        rule: 'CLUB-33',
        text: 'The club was offline from Mon 4 Jan, 13:00, so the deadline of Wed 6 Jan, 20:00 is put back to Sat 9 Jan, 20:00.',
      });
    }
    await saved.bob.answer(games.map, 'order', { type: 'pass' });
    expect((await saved.bob.page(games.map)).view.clock.putBack).toBeUndefined();
  },
);

test.each([
  ['06T18:59', '06T20:00'],
  ['06T19:01', '07T20:00'],
])('CLUB-33: back at %s, the deadline is at %s', async (back, due) => {
  const saved = await clubOnAClock();
  await saved.sleepUntil(jan(back));
  expect(await saved.deadline()).toEqual({ id: 'pins:1', at: jan(due) });
});

test('CLUB-33: missed again, it gets only the time that was left, and then it passes', async () => {
  const saved = await clubOnAClock();
  await saved.sleepUntil(jan('07T07:00'));
  await saved.runUntil(jan('07T18:00'));
  await saved.offUntil(jan('08T09:05'));
  expect(await saved.deadline()).toEqual({ id: 'pins:1', at: jan('08T11:15') });

  await saved.runUntil(jan('08T11:15'));
  expect((await saved.deadline()).id).not.toBe('pins:1');
});

test('CLUB-33: a deadline that cannot be put back yet is held, through a restart', async () => {
  const saved = await clubOnAClock();
  const db = connectSqlite(join(saved.club.data, 'warclerk.db'));
  await sql`create trigger full before insert on journal when new.command like 'downtime%'
    begin select raise(abort, 'no'); end`.execute(db);
  await saved.sleepUntil(jan('07T07:00'));
  expect(await saved.deadline()).toEqual({ id: 'pins:1', at: jan('06T20:00') });

  await sql`drop trigger full`.execute(db);
  await db.destroy();
  await saved.offUntil(jan('07T07:01'));
  expect(await saved.deadline()).toEqual({ id: 'pins:1', at: jan('07T20:00') });
});

test('CLUB-33: a nudge gets back the time that it had left', async () => {
  const saved = await clubOnAClock();
  const { overwatch } = saved.games;
  await saved.bob.command(overwatch, { type: 'nudge', seat: 'p1', bot: 'rush' });
  await saved.runUntil(jan('04T16:00'));
  await saved.offUntil(jan('06T10:00'));

  expect((await saved.deadline(overwatch)).at).toBe(jan('07T06:00'));
  expect((await saved.bob.log(overwatch)).at(-1).text).toContain('Ann has longer');
});

test("CLUB-34: a league's clock runs through a break, but time is not called in one", async () => {
  const saved = await clubOnAClock(undefined, MINUTE);
  const { league } = saved.games;
  const clock = async () => (await saved.bob.page(league)).view.rounds[0].clock;
  expect(await clock()).toMatchObject({ is: 'stopped', why: 'restored' });
  for (const to of [30, 'start'])
    await saved.greg.command(league, { type: 'set-clock', round: 1, to });

  await saved.sleepUntil(jan('04T12:20'));
  expect(await clock()).toEqual({ is: 'running', endsAt: jan('04T12:30') });
  await saved.sleepUntil(jan('04T12:31'));
  expect(await clock()).toEqual({ is: 'stopped', left: 10 * MINUTE, why: 'off' });
  expect((await saved.bob.log(league)).at(-1).rule).toBe('CLUB-34');
});

test('CLUB-36: a restore puts back a deadline that is near, as well as one that has passed since', async () => {
  const saved = await clubOnAClock(undefined, Infinity);
  const { id } = await saved.olive.post('/backups');
  async function restoreAt(time) {
    await saved.runUntil(jan(time));
    await saved.olive.post(`/backups/${id}/restore`);
    await saved.club.passDeadlines();
    return (await saved.deadline()).at;
  }

  expect(await restoreAt('06T07:59')).toBe(jan('06T20:00'));
  expect(await restoreAt('06T08:01')).toBe(jan('07T20:00'));
  expect(await restoreAt('08T07:00')).toBe(jan('08T20:00'));
  expect((await saved.bob.log(saved.games.map)).at(-1).text).toContain('restored to how it stood');
});

postgresTest(
  'CLUB-33: with two processes, only a time when both were off counts',
  async ({ databaseUrl }) => {
    const saved = await clubOnAClock({ data: scratchFolder(), databaseUrl }, 24 * HOUR);
    const other = await openClub(saved.options);
    await saved.club.stop();
    await saved.runUntil(jan('06T19:59'), [other]);
    await saved.offUntil(jan('06T20:00'));
    await other.passDeadlines();
    const { id, at } = await saved.deadline();
    expect(id).not.toBe('pins:1');

    await other.stop();
    await saved.offUntil(at + HOUR);
    await openClub(saved.options);
    const putBack = (await saved.bob.log(saved.games.map)).filter(({ rule }) => rule === 'CLUB-33');
    expect([putBack.length, await saved.deadline()]).toEqual([1, { id, at: at + 24 * HOUR }]);
  },
);

test('CLUB-33: a server on the real clock needs no setting to notice that it was off', async () => {
  const lastMonth = Date.now() - 30 * 24 * HOUR;
  const before = await openClub({ now: () => lastMonth });
  const olive = await signInOwner(before);
  const game = await foundCampaign(olive, { schedule });
  await invite(olive, game, ['Ann', 'Bob']);
  await olive.command(game, { type: 'start' });
  const { id } = (await olive.page(game)).deadline;
  await before.stop();

  const club = await openClub({ data: before.data, log: pino({ enabled: false }) });
  const { deadline } = await olive.at(club).page(game);
  expect([deadline.id, deadline.at > Date.now() + 11 * HOUR]).toEqual([id, true]);
});
