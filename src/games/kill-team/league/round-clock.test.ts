import { expect, test } from 'vitest';
import { league } from '../../../../test/support/league.ts';
import { tabletop } from './referee.ts';

const MINUTE = 60_000;

/** A round whose hour began at minute 0. */
function running() {
  const club = league(2);
  club.pair();
  const start = club.rehearsal.now;
  const at = (minutes) => void Object.assign(club.rehearsal, { now: start + minutes * MINUTE });
  const set = (to, round = 1) =>
    club.run('set-clock', { round, to }).length > 0 ? club.log().at(-1) : 'nothing';
  set('start');
  return { club, start, at, set };
}

test('KT-5: the clock is stopped, set, started and called, and the log says what is left', () => {
  const { club, at, set } = running();
  at(20);
  expect([set('stop'), set('stop'), set(5), set('start'), set(9)]).toEqual([
    'The clock stands, with 40 minutes left.',
    'nothing',
    'The clock stands, with 5 minutes left.',
    'The clock runs, with 5 minutes left.',
    'The clock runs, with 9 minutes left.',
  ]);
  expect(tabletop.isTimeUp(club.state, club.games[0])).toBe(false);
  expect([set('call'), set('call')]).toEqual([expect.stringMatching(/^Time\./), 'nothing']);
  expect(tabletop.isTimeUp(club.state, club.games[0])).toBe(true);
  expect(() => set('start', 2)).toThrow('Round 2 is over');
});

test.each([
  ['off', 45, 60, 15],
  ['off', 45, 59, undefined],
  ['off', 60, 70, undefined],
  ['restored', 45, 50, 15],
])(
  'CLUB-34: after being %s from minute %i to %i, the clock stands at %s',
  (why, from, until, left) => {
    const { club, start, at } = running();
    at(until);
    club.run('make-up-time', { why, from: start + from * MINUTE }, { byHost: true });
    expect(club.round.clock).toMatchObject(
      left ? { is: 'stopped', left: left * MINUTE } : { is: 'running' },
    );
    expect(club.log().at(-1).includes(`stands at the ${left} minutes`)).toBe(left !== undefined);
  },
);
