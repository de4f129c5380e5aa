import { expect, test } from 'vitest';
import {
  brawl,
  dummy,
  firefight,
  nerveTestsOf,
  padded,
  rollsOf,
  watched,
  wounding,
} from '../../../test/support/brawl.ts';
import { belt, placeOf, rifle, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const mind = (gap) => ({ mind: { models: trooper({}, 'synapse'), at: [20, 20.984 + gap] } });
const failed = { leadership: [4, 4] };
const brood = (reds, rest) => firefight(reds, dummy(), { phase: 'movement', ...rest });

test.each([
  [12, 'passed automatically'],
  [12.1, '2 against Ld 6, passed'],
])('CORE-93: %f inches from a synapse creature, a Morale check is %s', (gap, result) => {
  const game = brawl(dummy({}, 'lurk'), trooper(), { red: mind(gap) }).done(padded(wounding(1)));
  expect(nerveTestsOf(game, 'reds')).toEqual([result]);
});

test('CORE-93: within range it regroups automatically, however few, and takes no instinct test', () => {
  const game = brood(
    { models: squad(3, 'feed'), wounds: [1, 0, 0], fallingBack: true },
    { red: mind(12) },
  );
  expect([game.unit('reds').fallingBack, nerveTestsOf(game, 'reds')]).toEqual([
    false,
    ['passed automatically'],
  ]);
});

test.each([
  ['locked', { foes: ['blues'] }, {}],
  ['gone to ground', { marks: ['gone-to-ground'] }, {}],
  ['falling back', { fallingBack: true }, { leadership: [6, 6], 'fall back': [1, 1] }],
])('CORE-93: a unit that is %s takes no instinct test', (_, plight, dice) => {
  expect(rollsOf(brood({ models: trooper({}, 'lurk'), ...plight }, { dice }), /instincts/)).toEqual(
    [],
  );
});

test('CORE-93: out of range, a unit that passes its test acts as it likes', () => {
  const game = brood(trooper({}, 'lurk'), { red: mind(12.1), dice: { leadership: [3, 4] } });
  expect(game.whyNot('reds', 'move')).toBeUndefined();
});

test('CORE-93: lurking, it cannot move, run or assault, and shoots the nearest enemy, told to or not', () => {
  const game = brood(trooper({}, 'lurk', rifle), {
    dice: failed,
    blue: { near: { models: dummy(), at: [24, 20] } },
    red: { ready: { models: trooper(), at: [27, 23] } },
  });
  expect(game.whyNot('reds', 'move').message).toContain('lurking');
  game.done();
  expect(game.whyNot('reds', 'shoot', 'blues').message).toContain('must shoot at near');
  expect(game.whyNot('reds', 'run').message).toContain('must shoot');
  expect(game.done({ hit: [1, 1] }).whyNot('reds', 'assault', 'near').message).toContain('lurking');
});

test('CORE-93: lurking with nothing to shoot, it runs for area terrain', () => {
  const game = brood(trooper({}, 'lurk'), {
    dice: failed,
    terrain: [{ ...belt('difficult', 30, 34), area: true, cover: 4 }],
  });
  expect(placeOf(game.done().done({ run: [4] }), 'reds')).toEqual([20, 24]);
});

test('CORE-93: feeding, it has Rage and cannot shoot, for that turn', () => {
  const game = brood(trooper({}, 'feed', rifle), { dice: failed }).done();
  expect(placeOf(game, 'reds')).toEqual([20, 14]);
  expect(game.whyNot('reds', 'shoot', 'blues').message).toContain('feeding');
  expect(game.done().done().marks('reds')).not.toContain('feeding');
});

test('CORE-93: a real table is asked the range', () => {
  const game = watched({
    table: { real: true },
    red: { reds: { models: trooper({}, 'lurk') }, ...mind(1) },
    blue: {},
  });
  expect(game.battle.choice.title).toBe('Is a synapse creature within 12" of reds?');
  expect(game.pick('No', failed).marks('reds')).toContain('lurking');
});
