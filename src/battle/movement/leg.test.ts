import { expect, test } from 'vitest';
import {
  belt,
  drill,
  mounted,
  placeOf,
  posed,
  rifle,
  squad,
} from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { askWhether } from '../asking.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { shoot } from '../shooting/shoot.ts';

const snapShot = task('snap-shot', (referee, target) => {
  const watcher = referee.battle.units.find(({ name }) => name === 'blues');
  const question = { side: 1, unit: watcher.id, title: 'Fire now?', rule: 'CORE-17' };
  if (!askWhether(referee.battle, question, true)) return;
  mark(referee, watcher, 'spent', 'turn-end');
  referee.queue(shoot({ unit: watcher.id, target }));
});

/** Until it has fired, blue may stop any move so many inches along. */
const sentry = (inches) => ({
  id: 'TOY-1',
  name: 'Sentry',
  procedures: [snapShot],
  halts({ battle }, unit, { distance }, covered) {
    const spent = battle.units.some(({ marks }) => marks.some(({ id }) => id === 'spent'));
    const after = inches - covered;
    return spent || after < 0 || after > distance
      ? undefined
      : { after, frames: [snapShot(unit.id)] };
  },
});

function crossing({ red, after = 2, gun = rifle, ...rest } = {}) {
  return drill(
    {
      reds: { models: squad(2), at: [10, 30], ...red },
      others: { models: trooper(), at: [60, 40] },
    },
    {
      blue: { blues: { models: trooper({}, gun), at: [25, 28] } },
      rules: [sentry(after)],
      ...rest,
    },
  );
}

const legs = (game) =>
  game.events.flatMap(({ type, gait, distance }) =>
    type === 'moved' && gait !== 'deploys' ? [Math.round(distance * 10) / 10] : [],
  );
const KILL = { hit: [4], wound: [4], save: [3] };

test.each([false, true])('a halted move goes on from there, once (reopened: %s)', (reopened) => {
  const game = crossing().move('reds', [10.75, 2]);
  expect(placeOf(game, 'reds')).toEqual([10, 28]);
  expect(game.rehearsal.match.openPrompts()).toMatchObject([{ seats: ['p2'], title: 'Fire now?' }]);
  if (reopened) game.rehearsal.match = game.rehearsal.reopened();
  game.pick('Yes', KILL);
  expect(legs(game)).toEqual([2, 4]);
  expect(game.models('reds').map(({ y }) => Math.round(y))).toEqual([24]);
  expect(game.unit('reds').marks).toMatchObject([{ id: 'moved', value: expect.closeTo(6, 1) }]);
  expect(game.prompt.id).toBe('movement:1:0');
  expect(() => game.act({ do: 'take-back' })).toThrow(/no move/);
});

test.each([
  [0, [0, 6]],
  [2, [2, 4]],
  [6, [6]],
])('a halt at %i" that is declined is not offered again', (after, expected) => {
  const game = crossing({ after }).move('reds', [10.75, 2]).pick('No');
  expect(legs(game)).toEqual(expected);
  expect(game.prompt.id).toBe('movement:1:0');
});

test('a mover that is pinned stays where it was stopped', () => {
  const game = crossing({ gun: { ...rifle, traits: ['pinning'] } }).move('reds', [10.75, 2]);
  expect(legs(game.pick('Yes', { ...KILL, leadership: [4, 4] }))).toEqual([2]);
  expect(game.marks('reds')).toContain('gone-to-ground');
});

test('a mover that is wiped out goes no further, and the phase goes on', () => {
  const game = crossing({ red: { models: trooper() } })
    .move('reds', [10, 2])
    .pick('Yes', KILL);
  expect(legs(game)).toEqual([2]);
  expect(game.unit('reds').where).toBe('destroyed');
  expect(game.prompt.id).toBe('movement:1:0');
});

test('CORE-11, CORE-12: a halted move rolls for terrain once, and tests each model once', () => {
  const game = crossing({ terrain: [belt('dangerous', 20, 35)] });
  game.move('reds', [10.75, 2], { difficult: [5, 1], dangerous: [2, 2] }).pick('No');
  expect(legs(game)).toEqual([2, 3]);
});

test('a halted move ends in the places that the player chose', () => {
  const game = crossing();
  const aim = posed(game, 'reds', [
    [9, 26],
    [11.5, 25],
  ]);
  game.act({ do: 'move', unit: 'reds', aim }).pick('No');
  expect(placeOf(game, 'reds')).toEqual([9, 26]);
});

test('CORE-13: a halted run goes on for what is left of its die', () => {
  const game = crossing({ phase: 'shooting' })
    .run('reds', [10.75, 2], { run: [5] })
    .pick('No');
  expect(legs(game)).toEqual([2, 3]);
});

test('CORE-90: a halted turbo-boost is measured from where it began', () => {
  const game = crossing({ red: { models: mounted('bike') }, after: 10 });
  game.move('reds', [10, 10], {}, 'turbo-boost').pick('No');
  expect(game.unit('reds').marks.find(({ id }) => id === 'turbo').value).toBeCloseTo(20, 1);
});

test('CORE-76: a reserve is not halted until it is on the table', () => {
  const game = crossing({ red: { models: squad(10), reserve: 'first-turn' }, after: 0 });
  game.move('reds', [10, 44]).pick('No');
  expect(Math.min(...game.models('reds').map(({ y }) => y))).toBeGreaterThan(41.9);
});

test('two rules that halt a move in one place are both heard', () => {
  const game = crossing({ rules: [sentry(2), sentry(2)] })
    .move('reds', [10.75, 2])
    .pick('No');
  expect(legs(game)).toEqual([2]);
  expect(legs(game.pick('No'))).toEqual([2, 4]);
});
