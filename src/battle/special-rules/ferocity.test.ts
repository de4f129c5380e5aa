import { expect, test } from 'vitest';
import {
  blowsOf,
  charged,
  dummy,
  off,
  padded,
  rollsOf,
  standOff,
} from '../../../test/support/brawl.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { melee } from '../../forces/samples/armoury.ts';

const fierce = trooper({}, 'counter-attack');

test.each([
  [[3, 4], 2],
  [[4, 4], 1],
])(
  'CORE-80: Counter-attack at Ld 7 with %j makes %i attacks, for that round',
  (leadership, attacks) => {
    const game = charged(standOff(dummy(), fierce), {}, { leadership }).done().done(padded());
    expect(blowsOf(game, 'blues').map((blows) => blows.attacks)).toEqual([attacks, 1]);
  },
);

test('CORE-80: there is no Counter-attack for a unit already locked', () => {
  const game = standOff(
    dummy(),
    { models: fierce, foes: ['holder'] },
    { red: { holder: { models: dummy(), at: off(3.984) } } },
  );
  expect(blowsOf(charged(game), 'blues')).toMatchObject([{ attacks: 1 }]);
});

test('CORE-80: Furious Charge adds 1 to Strength and Initiative, in the turn of the assault', () => {
  const game = charged(standOff(trooper({}, 'furious-charge'), dummy()), { hit: [4] });
  game.done().done({ hit: [4], wound: [1] });
  expect(blowsOf(game, 'reds').map(({ initiative }) => initiative)).toEqual([4, 3]);
  expect(rollsOf(game, /to wound/).map(({ needed }) => needed)).toEqual([3, 4]);
});

test('CORE-80: Furious Charge is added after a fist has doubled, and does not hasten it', () => {
  const game = standOff(
    trooper({}, 'furious-charge', melee('Fist', 'power-fist')),
    dummy({ t: 7 }),
  );
  expect(blowsOf(charged(game, { hit: [4] }), 'reds')).toMatchObject([{ initiative: 1 }]);
  expect(rollsOf(game, /to wound/)).toMatchObject([{ needed: 4 }]);
});
