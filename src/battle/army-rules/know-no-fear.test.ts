import { expect, test } from 'vitest';
import {
  brawl,
  dummy,
  isFighting,
  off,
  standOff,
  wounding,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { placeOf, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const remnant = { models: squad(3, 'know-no-fear'), wounds: [1, 0, 0], fallingBack: true };

test('CORE-92: it regroups without a roll, even under half strength, and then moves as usual', () => {
  const game = standOff(remnant, { models: dummy(), at: off(6.1) }, { phase: 'movement' });
  expect(placeOf(game.move('reds', [30, 20]), 'reds')).toEqual([26, 20]);
});

test('CORE-92: an enemy within 6 inches still keeps it from regrouping', () => {
  const game = standOff(
    remnant,
    { models: dummy(), at: off(6) },
    { phase: 'movement', dice: { 'fall back': [1, 1] } },
  );
  expect(game.unit('reds').fallingBack).toBe(true);
});

test('CORE-92: caught by a sweep, it stays locked and suffers No Retreat', () => {
  const game = brawl(dummy({}, 'know-no-fear'), trooper({ a: 2 }));
  game.done({ ...wounding(2), leadership: [6, 6], sweep: [3, 3], save: [1, 1, 3, 4] });
  expect([isFighting(game, 'reds'), game.unit('reds').fallingBack, woundsOf(game, 'reds')]).toEqual(
    [true, false, 2],
  );
});
