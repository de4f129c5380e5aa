import { expect, test } from 'vitest';
import { sectorBattle } from '../../test/support/sector-battle.ts';

const HOUR = 3_600_000;
const schedule = { orders: 'Wednesday 20:00', battles: 'Sunday 22:00' };

/** A battle is pending. Times are in hours after the end of its turn. */
function waiting() {
  const { rehearsal, run, campaign } = sectorBattle({ schedule });
  const end = campaign().clock.turn.at;
  function after(why, from, until) {
    rehearsal.now = end + until * HOUR;
    run({ type: 'make-up-time', why, from: end + from * HOUR }, null);
    return (campaign().clock.turn.at - end) / HOUR;
  }
  return { after, campaign, end, rehearsal };
}

test.each([
  ['falls in a break is put back a day', 'off', -2, 3, 24],
  ['is put back to give just 12 hours', 'off', -2, 12, 24],
  ['is put back further to give 12 hours', 'off', -2, 12.5, 48],
  ['falls in a long break is put back by whole days', 'off', -2, 100, 120],
  ['fell as the break began stays', 'off', 0, 3, 0],
  ['falls an hour after a break is put back', 'off', -5, -1, 24],
  ['falls later stays', 'off', -5, -1.25, 0],
  ['falls within the length of a short break is put back', 'off', -0.5, -0.25, 24],
  ['falls beyond that length stays', 'off', -0.75, -0.5, 0],
  ['is within 12 hours of a restore is put back', 'restored', -20, -12, 24],
  ['is further from a restore stays', 'restored', -20, -12.5, 0],
])('CLUB-33, CLUB-36: a deadline that %s', (_, why, from, until, due) => {
  const { after, rehearsal } = waiting();
  const before = rehearsal.moments.flatMap(({ entries }) => entries).length;
  expect(after(why, from, until)).toBe(due);
  const added = rehearsal.moments.flatMap(({ entries }) => entries).length - before;
  expect(added).toBe(due === 0 ? 0 : 1);
});

test.each([
  ['gets back only the time that was left, to the next quarter hour', 'off', 30, 32.25],
  ['gets it back if it falls just as the club returns', 'off', 24, 26.25],
  ['stays if the club is back before it', 'off', 23.5, 24],
  ['is put back by a day again by a restore', 'restored', 30, 48],
])('CLUB-33: a deadline that was put back once %s', (_, why, until, due) => {
  const { after } = waiting();
  after('off', -2, 3);
  expect(after(why, 21.9, until)).toBe(due);
});

test('CLUB-35: an imported campaign arrives paused, as from its export, and no break moves it', () => {
  const { after, campaign, end } = waiting();
  expect([after('moved', -5, 3), after('moved', -1, 3), after('off', -2, 3)]).toEqual([0, 0, 0]);
  expect(campaign().clock.pausedAt).toBe(end - 5 * HOUR);
});
