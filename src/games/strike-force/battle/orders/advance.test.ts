import { expect, test } from 'vitest';
import { belt, placeOf, playTo } from '../../../../../test/support/footwork.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { carbine, order, sergeant, strike } from '../../../../../test/support/strike-force.ts';

const advancing = (going) =>
  order(
    strike({
      red: { reds: { models: sergeant(carbine), at: [10, 20] } },
      blue: { blues: { models: trooper(), at: [14, 24] } },
      terrain: going ? [belt(going, 21, 30)] : [],
    }),
    'reds',
    'advance',
  );

test.each(['difficult', undefined])(
  'SF-21: it moves 4", with no roll, over ground that is %s',
  (going) => {
    expect(placeOf(advancing(going).move('reds', [10, 30]), 'reds')).toEqual([10, 24]);
  },
);

test('SF-21: dangerous terrain is still tested for', () => {
  const game = advancing('dangerous').move('reds', [10, 30], { dangerous: [1] });
  expect(game.unit('reds').where).toBe('destroyed');
});

test('SF-21: it may shoot, but not run or assault until its next turn', () => {
  const game = advancing().done();
  expect(game.whyNot('reds', 'shoot', 'blues')).toBeUndefined();
  expect(game.whyNot('reds', 'run').rule).toBe('SF-21');
  expect(game.done().whyNot('reds', 'assault', 'blues').rule).toBe('SF-21');
  expect(playTo(game, 'assault:2:0').whyNot('reds', 'assault', 'blues')).toBeUndefined();
});
