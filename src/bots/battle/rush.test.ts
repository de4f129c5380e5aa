import { expect, test } from 'vitest';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { annihilation } from '../../battle/missions/annihilation.ts';
import { heavy, rapidFire } from '../../forces/samples/armoury.ts';
import { vehicle } from '../../forces/samples/recruits.ts';
import { seededDice } from '../../kernel/dice.ts';
import { rush } from './rush.ts';

const rifleman = trooper({}, rapidFire('Rifle', [24, 3]));
const gunner = trooper({}, heavy(1)('Cannon', [48, 7]));
const tank = vehicle('Tank', 100, [3, 14, 14, 14]);

/** Red's `squad` stands at (30, 30). Blue's units are numbered from 1. */
function orderFor(models, blue, { goals = [{ to: 'destroy' }], ...position } = {}) {
  const game = skirmish({
    mission: { ...annihilation, goals: () => goals },
    red: { squad: { models, at: [30, 30] } },
    blue,
    ...position,
  });
  return rush.answer(
    game.field,
    { kind: 'phase', seats: [game.battle.seats[0].id] },
    seededDice(1),
  );
}

const foe = (at, models = trooper()) => ({ models, at });
const movesTo = (x, y) => ({
  do: 'move',
  unit: 0,
  aim: { to: { x: expect.closeTo(x), y: expect.closeTo(y) } },
});
const two = { near: foe([30, 10]), far: foe([60, 5]) };

test.each([
  ['the nearest enemy', { to: 'destroy' }, [30, 10]],
  ['the enemy that the mission names', { to: 'destroy', targets: [2] }, [60, 5]],
  ['a place to hold', { to: 'hold', at: { x: 5, y: 40 }, within: 3 }, [5, 40]],
  ['the edge to leave by', { to: 'leave', by: 'left' }, [0, 30]],
  ['4" clear of a danger', { to: 'avoid', at: { x: 30, y: 28 }, within: 6 }, [30, 38]],
  ['the enemy, if the goal is for another unit', { to: 'leave', by: 'left', units: [9] }, [30, 10]],
])('it makes for %s', (_, goal, [x, y]) => {
  expect(orderFor(rifleman, two, { goals: [goal] })).toEqual(movesTo(x, y));
});

test.each([
  [36.9, 'done'],
  [37.1, 'shoot'],
])('it holds its fire only if it is near enough to assault its goal (at %d)', (y, act) => {
  const goals = [{ to: 'hold', at: { x: 30, y }, within: 2, byAssault: 7 }];
  const near = { near: foe([30, 20]) };
  expect(orderFor(rifleman, near, { goals, phase: 'shooting' }).do).toBe(act);
});

test('it stays on a place that it holds, and stands to fire a heavy weapon', () => {
  const goals = [{ to: 'hold', at: { x: 30, y: 31 }, within: 3 }];
  expect(orderFor(rifleman, two, { goals })).toEqual({ do: 'done' });
  expect(orderFor(gunner, two)).toEqual({ do: 'done' });
});

test('it shoots the nearest enemy that it can hurt, and runs if there is none in range', () => {
  const blue = { tank: foe([30, 20], tank), troops: foe([45, 20]) };
  expect(orderFor(rifleman, blue, { phase: 'shooting' })).toEqual({
    do: 'shoot',
    unit: 0,
    target: 2,
  });
  expect(orderFor(rifleman, { far: foe([30, 2]) }, { phase: 'shooting' }).do).toBe('run');
});

test('it holds its rapid fire so as to assault', () => {
  const blue = { near: foe([30, 25]) };
  expect(orderFor(rifleman, blue, { phase: 'shooting' })).toEqual({ do: 'done' });
  expect(orderFor(rifleman, blue, { phase: 'assault' })).toEqual({
    do: 'assault',
    unit: 0,
    target: 1,
  });
});

test.each([
  [{ chance: 0.9 }, 'special'],
  [{ chance: 0.2 }, 'shoot'],
  [{ barred: 'Not now.' }, 'shoot'],
])("given a mission's offer with %o, its act is %s", (terms, act) => {
  const offers = () => [{ id: 'dig', label: 'Dig', about: '', rule: 'CORE-1', ...terms }];
  const rules = [{ id: 'CORE-1', name: 'Digging', offers }];
  expect(orderFor(rifleman, two, { phase: 'shooting', rules }).do).toBe(act);
});
