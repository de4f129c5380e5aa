import { expect, test } from 'vitest';
import { belt, drill, placeOf, squad, tank } from '../../../test/support/footwork.ts';
import { markOf, posesOf } from '../state/unit.ts';

/** From open ground, 9" up the table into a marsh. */
const driven = (dice) =>
  drill(
    { reds: { models: tank(), at: [30, 40], facing: 270 } },
    { terrain: [belt('difficult', 20, 35)] },
  ).move('reds', [30, 31], dice);

const adjusted = (game, change) =>
  game.act({ do: 'adjust', poses: [{ ...posesOf(game.unit('reds'))[0], ...change }] });

test('CORE-59, TABLE-10: a hull that passed its terrain test may be turned, with no second test, and is still cruising', () => {
  const game = adjusted(adjusted(driven({ dangerous: [2] }), { facing: 0 }), { facing: 45 });
  expect(game.models('reds')[0]).toMatchObject({ x: 30, y: 31, facing: 45 });
  expect(markOf(game.unit('reds'), 'moved').value).toBe(9);
});

test('TABLE-10: that move cannot be taken back, or end anywhere else', () => {
  const game = driven({ dangerous: [2] });
  expect(() => game.act({ do: 'take-back' })).toThrow(/stands/);
  expect(() => adjusted(game, { y: 30.5 })).toThrow();
  expect(placeOf(game, 'reds')).toEqual([30, 31]);
});

test('CORE-59: a hull that failed its test cannot be turned', () => {
  expect(() => adjusted(driven({ dangerous: [1] }), { facing: 0 })).toThrow(/no move to adjust/);
});

test('CORE-12: troops that have tested stay as they are', () => {
  const game = drill(
    { reds: { models: squad(1), at: [30, 37] } },
    { terrain: [belt('dangerous', 20, 35)] },
  ).move('reds', [30, 34], { difficult: [6, 6], dangerous: [2] });
  expect(() => adjusted(game, { facing: 0 })).toThrow(/no move to adjust/);
});
