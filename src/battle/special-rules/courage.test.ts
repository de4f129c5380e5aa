import { expect, test } from 'vitest';
import {
  brawl,
  dummy,
  firefight,
  nerveTestsOf,
  off,
  padded,
  wounding,
} from '../../../test/support/brawl.ts';
import { hero, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { assault } from '../../forces/samples/armoury.ts';

const AUTOMATIC = 'passed automatically';
const pinner = trooper({}, assault(1)('Rifle', [24, 3], 'pinning'));

test.each([
  [['fearless'], [], [AUTOMATIC, AUTOMATIC]],
  [[], ['fearless'], Array(2).fill('2 against Ld 9, passed')],
])(
  'CORE-82: a unit that is %j, with a character who is %j, takes pinning and Morale as the unit',
  (own, theirs, tests) => {
    const game = firefight(pinner, squad(2, ...own), {
      blue: { hero: { models: hero(...theirs), at: off(10, 18.5), joins: 'blues' } },
    });
    game.shoot('reds', 'blues', padded(wounding(1))).done(padded());
    expect(nerveTestsOf(game, 'blues')).toEqual(tests);
  },
);

test.each([
  [['stubborn'], [], 9],
  [[], ['stubborn'], 9],
  [[], [], 7],
])(
  'CORE-82: a unit that is %j, with a character who is %j, loses by 2 and checks on Ld %i',
  (own, theirs, ld) => {
    const game = brawl(dummy({}, ...own), trooper({ a: 2 }), {
      red: { hero: { models: hero(...theirs), at: [20, 22], joins: 'reds' } },
    });
    game.done({ ...wounding(2), leadership: [1, 2] });
    expect(nerveTestsOf(game, 'reds')).toEqual([`3 against Ld ${ld}, passed`]);
  },
);
