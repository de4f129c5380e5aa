import { expect, test } from 'vitest';
import {
  belt,
  drill,
  hero,
  placeOf,
  posed,
  rifle,
  squad,
  tank,
} from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const two = (rest) =>
  drill(
    {
      reds: { models: squad(2, rifle), at: [10, 30] },
      others: { models: trooper(), at: [30, 30] },
    },
    rest,
  );
const takeBack = (game) => game.act({ do: 'take-back' });
const adjust = (game, name, places) => game.act({ do: 'adjust', ...posed(game, name, places) });

test('CORE-8: moves are taken back latest first, and leave no trace', () => {
  const game = two();
  const before = structuredClone(game.battle.units);
  game.move('reds', [10, 25]).move('others', [30, 25]);
  expect(placeOf(takeBack(game), 'others')).toEqual([30, 30]);
  expect(game.marks('reds')).toEqual(['moved']);
  expect(takeBack(game).battle.units).toEqual(before);
  expect(() => takeBack(game)).toThrow(/no move to take back/);
});

test('CORE-11: a move that was rolled for stands, with all before it, but can be adjusted within the roll', () => {
  const game = two({ terrain: [belt('difficult', 20, 28)] }).move('others', [30, 35]);
  game.move('reds', [10.75, 2], { difficult: [3, 1] });
  expect(() => takeBack(game)).toThrow(/Dice were rolled/);
  expect(() => adjust(game, 'reds', [[10, 26.9]])).toThrow(/too far/);
  expect(placeOf(adjust(game, 'reds', [[10, 28]]), 'reds')).toEqual([10, 28]);
  expect(game.battle.trail).toHaveLength(1);
});

test('CORE-8: a move cannot be taken back in the next phase', () => {
  expect(() => takeBack(two().move('reds', [10, 25]).done())).toThrow(/no move/);
});

test('CORE-11: an adjustment cannot enter terrain that was not rolled for', () => {
  const game = two({ terrain: [belt('difficult', 20, 26)] }).move('others', [30, 28]);
  expect(() => adjust(game, 'others', [[30, 26]])).toThrow(/needs a roll/);
});

test("CORE-8: an adjustment changes a vehicle's speed, and is taken back with the move", () => {
  const game = drill({ reds: { models: tank(), at: [10, 30] } }).move('reds', [10, 25]);
  expect(adjust(game, 'reds', [[10, 21]]).unit('reds').marks).toMatchObject([{ value: 9 }]);
  expect(placeOf(takeBack(game), 'reds')).toEqual([10, 30]);
});

test('CORE-8: an adjustment cannot name a model of another unit', () => {
  const game = two().move('reds', [10, 25]);
  expect(() => adjust(game, 'others', [[30, 29]])).toThrow(/not in reds/);
});

test('CORE-56: a character who takes back leaving is with the unit again', () => {
  const game = drill({
    reds: { models: squad(2), at: [10, 30] },
    lord: { models: hero(), at: [13, 30], joins: 'reds' },
  });
  expect(takeBack(game.move('lord', [18, 30])).unit('lord').where).toBe('joined');
  expect(placeOf(game.move('reds', [11.5, 25]), 'lord')).toEqual([13, 25]);
});

test('CORE-76: a reserve that takes back moving on can come on elsewhere', () => {
  const game = drill({ reds: { models: trooper(), reserve: 'first-turn' } }).move('reds', [10, 44]);
  expect(takeBack(game).unit('reds').where).toBe('reserve');
  expect(placeOf(game.move('reds', [40, 44]), 'reds')).toEqual([40, 44]);
});

test('CORE-8: at a real table a move can be taken back, and there is nothing to adjust', () => {
  const game = two({ table: { real: true } })
    .move('reds', [0, 0])
    .pick('Open');
  expect(() => adjust(game, 'reds', [[1, 1]])).toThrow(/no move to adjust/);
  expect(takeBack(game).marks('reds')).toEqual([]);
});
