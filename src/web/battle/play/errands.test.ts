import { expect, test } from 'vitest';
import { BASE, belt, drill, squad, tank } from '../../../../test/support/footwork.ts';
import { aimPivot, planOf } from './errand.ts';
import { ordersOf } from './orders.ts';

const errandOf = (game, label) =>
  ordersOf(game.field, game.unit('reds')).find((each) => each.label === label).errand;

/** A trooper `gap` inches from a cliff. */
const atCliff = (gap, phase) =>
  drill(
    { reds: { models: squad(1), at: [30, 30 + BASE / 2 + gap] } },
    { terrain: [belt('impassable', 20, 30)], phase },
  );

test.each([
  ['Move', 'movement'],
  ['Run', 'shooting'],
])('CORE-10: %s into a cliff is refused if it would gain no ground', (label, phase) => {
  const into = (gap) => planOf(errandOf(atCliff(gap, phase), label), { to: { x: 30, y: 28 } });
  expect(into(0.02).refusal).toMatch(/reds can get no nearer/);
  expect(into(1).refusal).toBeUndefined();
  expect(into(1).distance).toBeCloseTo(1, 1);
});

test('CORE-59: a hull that has taken a terrain test is offered a turn, and no other place', () => {
  const game = drill(
    { reds: { models: tank(), at: [30, 40], facing: 270 } },
    { terrain: [belt('difficult', 20, 35)] },
  ).move('reds', [30, 31], { dangerous: [2] });
  const errand = errandOf(game, 'Adjust');
  expect(planOf(errand, { to: { x: 30, y: 30 } }).refusal).toMatch(/can only be turned/);
  game.answer(planOf(errand, aimPivot(game.unit('reds'), game.models('reds')[0].id, 180)).answer);
  expect(game.models('reds')[0].facing).toBe(180);
});
