import { expect, test } from 'vitest';
import {
  blowsOf,
  charged,
  dummy,
  firefight,
  off,
  padded,
  rollsOf,
  standOff,
} from '../../../test/support/brawl.ts';
import { placeOf, rifle } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';

const cannon = heavy(3)('Cannon', [36, 3]);

test.each(['relentless', 'slow-and-purposeful'])(
  'CORE-88: %s fires as if stationary, and may then assault',
  (rule) => {
    const moved = (weapon) => ({ models: trooper({}, rule, weapon), marks: ['moved'] });
    const near = firefight(moved(cannon), { models: dummy(), at: off(3) }).shoot('reds', 'blues', {
      hit: [1, 1, 1],
    });
    expect(near.done().whyNot('reds', 'assault', 'blues')).toBeUndefined();
    const far = firefight(moved(rifle), { models: dummy(), at: off(15) }).shoot(
      'reds',
      'blues',
      padded(),
    );
    expect(rollsOf(far, /to hit/)[0].dice).toHaveLength(1);
  },
);

test('CORE-88: Slow and Purposeful moves and assaults over open ground as in difficult terrain', () => {
  const game = standOff(
    trooper({}, 'slow-and-purposeful'),
    { models: dummy(), at: off(7) },
    { phase: 'movement' },
  );
  expect(placeOf(game.move('reds', [20, 14], { difficult: [2, 4] }), 'reds')).toEqual([20, 16]);
  charged(game.done().done(), {}, { difficult: [3, 1] });
  expect(blowsOf(game, 'reds')).toMatchObject([{ initiative: 1 }]);
});
