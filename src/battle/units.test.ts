import { expect, test } from 'vitest';
import { drill, squad } from '../../test/support/footwork.ts';
import { trooper } from '../../test/support/skirmish.ts';
import { strengthLeft } from './units.ts';

test('CORE-1: a model at 0 Wounds is removed, and strength is the share of models left', () => {
  const giants = { ...trooper({ w: 3 }), count: 4 };
  const game = drill({ reds: { models: giants, at: [10, 40], wounds: [0, 1] } });
  expect(game.models('reds')).toHaveLength(3);
  expect(strengthLeft(game.battle, game.unit('reds'))).toBe(0.75);
});

test("CORE-1: a single model's strength is its share of Wounds", () => {
  const game = drill({
    giant: { models: trooper({ w: 4 }), at: [10, 40], wounds: [1] },
    whole: { models: squad(2), at: [20, 40] },
  });
  expect(strengthLeft(game.battle, game.unit('giant'))).toBe(0.25);
  expect(strengthLeft(game.battle, game.unit('whole'))).toBe(1);
});
