import { expect, test } from 'vitest';
import { placeOf } from '../../../test/support/footwork.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';

const pair = () =>
  skirmish({
    red: { left: { models: trooper(), at: [10, 30] }, right: { models: trooper(), at: [20, 30] } },
    blue: { foe: { models: trooper(), at: [10, 5] } },
  });

function together(game, deed, aims, dice) {
  const acts = aims.map(([name, x, y]) => ({
    do: deed,
    unit: game.unit(name).id,
    aim: { to: { x, y } },
  }));
  return game.answer({ do: 'together', acts }, dice);
}

test('CORE-8: units that move together each keep to their own reach, and move once', () => {
  const game = together(pair(), 'move', [
    ['left', 10, 27],
    ['right', 20, 10],
    ['left', 10, 22],
  ]);
  expect(placeOf(game, 'left')).toEqual([10, 27]);
  expect(placeOf(game, 'right')).toEqual([20, 24]);
});

test('CORE-13: units that run together each roll for it', () => {
  const aims = [
    ['left', 10, 20],
    ['right', 20, 20],
  ];
  const game = together(pair().done(), 'run', aims, { run: [2, 5] });
  expect(placeOf(game, 'left')).toEqual([10, 28]);
  expect(placeOf(game, 'right')).toEqual([20, 25]);
});

test('if one of them may not move, none does', () => {
  const game = pair();
  const aims = [
    ['left', 10, 27],
    ['foe', 10, 8],
  ];
  expect(() => together(game, 'move', aims)).toThrow('it is not its turn');
  expect(placeOf(game, 'left')).toEqual([10, 30]);
});
