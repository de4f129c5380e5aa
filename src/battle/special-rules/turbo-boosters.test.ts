import { expect, test } from 'vitest';
import { dummy, nerveTestsOf, padded, rollsOf, standOff } from '../../../test/support/brawl.ts';
import { belt, placeOf, rifle } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault } from '../../forces/samples/armoury.ts';

const biker = { ...dummy({}, rifle), type: 'bike' };
const sniper = trooper({}, assault(1)('Gun', [48, 4, 3], 'pinning'));
const boosted = (to, rest) =>
  standOff(biker, { models: sniper, at: [44, 16] }, { phase: 'movement', ...rest }).move(
    'reds',
    to,
    {},
    'turbo-boost',
  );

test('CORE-90: a turbo-boost goes up to 24 inches, and nothing else is done that turn', () => {
  const game = boosted([60, 20], { red: { ready: { models: trooper(), at: [44, 12] } } });
  expect(placeOf(game, 'reds')).toEqual([44, 20]);
  expect(game.done().whyNot('reds', 'shoot', 'blues').message).toContain('turbo-boosted');
  expect(game.done().whyNot('reds', 'assault', 'blues').message).toContain('turbo-boosted');
});

test('CORE-90: it does not enter difficult terrain', () => {
  const [, y] = placeOf(boosted([20, 40], { terrain: [belt('difficult', 30, 32)] }), 'reds');
  expect(y).toBeLessThan(29.6);
});

test.each([
  [18, 3],
  [17.9, undefined],
])(
  'CORE-90: after %f inches its cover is %s, and it is neither pinned nor asked to go to ground',
  (inches, needed) => {
    const game = boosted([20 + inches, 20], { asks: ['go-to-ground'] })
      .done()
      .done()
      .done();
    game.shoot('blues', 'reds', padded({ hit: [6], wound: [6] }));
    expect(rollsOf(game, /save/)[0].needed).toBe(needed);
    expect(nerveTestsOf(game, 'reds')).toEqual([]);
  },
);

test('CORE-90: it is all over by its next turn', () => {
  const game = boosted([30, 20]).done().done().done().done();
  expect(game.battle.turn).toBe(2);
  expect(game.marks('reds')).toEqual([]);
});
