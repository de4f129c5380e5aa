import { expect, test } from 'vitest';
import { extra } from '../../../test/support/briefings.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';

function assaults(wounds, dice) {
  const game = skirmish({
    phase: 'assault',
    extraRules: [extra('CORE-112')],
    red: {
      victor: { models: trooper({ i: 5 }), at: [20, 20], foes: ['victim'] },
      idle: { models: trooper(), at: [60, 40] },
    },
    blue: {
      victim: { models: trooper({ w: wounds }), at: [20, 19.016] },
      blues: { models: trooper(), at: [70, 2] },
    },
    dice: { wound: [4], save: [1], ...dice },
  });
  game.command({ type: 'concede', seat: 'p2' });
  return game.battle.result.report.units.p1.map((unit) => unit.assaults);
}

test('CORE-112: a unit has the credit for an enemy that it destroys or breaks in assault, and no other', () => {
  expect(assaults(1, { hit: [4], consolidate: [1] })).toEqual([1, 0]);
  const flight = { sweep: [6, 1], 'fall back': [3, 3], consolidate: [1] };
  expect(assaults(2, { hit: [4, 1], leadership: [6, 6], ...flight })).toEqual([1, 0]);
  expect(assaults(2, { hit: [4, 1], leadership: [1, 2] })).toEqual([0, 0]);
});
