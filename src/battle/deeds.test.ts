import { expect, test } from 'vitest';
import { playTo } from '../../test/support/footwork.ts';
import { carbine, sergeant, strike } from '../../test/support/strike-force.ts';
import { offersOf } from './deeds.ts';

test('CORE-7, SF-17: a unit is offered its special orders in its own turn alone', () => {
  const game = strike({
    red: { reds: { models: sergeant(carbine), at: [10, 40] } },
    blue: { blues: { models: sergeant(carbine), at: [10, 4] } },
  });
  const offered = () =>
    ['reds', 'blues'].filter((name) => offersOf(game.field, game.unit(name)).length > 0);
  expect(offered()).toEqual(['reds']);
  playTo(game, 'movement:1:1');
  expect(offered()).toEqual(['blues']);
});
