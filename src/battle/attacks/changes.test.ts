import { expect, test } from 'vitest';
import { fire, firingRange, gun, rollsOf, woundsOf } from '../../../test/support/firing-range.ts';
import { trooper } from '../../../test/support/skirmish.ts';

/** Hit, wound and save all need 4, before the house rule. */
function modifying(by, settings) {
  const rules = [{ id: 'TOY-1', name: 'House rule', attack: () => ({ by }) }];
  return firingRange(trooper({}, gun({ shots: 2 })), trooper({ w: 3 }), { rules, settings });
}

test('CORE-5: a modifier moves each roll by its own size, and the log names its rule', () => {
  const game = modifying({ hit: 1, wound: -1, save: 1 });
  fire(game, { hit: [3, 3], wound: [4, 5], save: [3] });
  expect(woundsOf(game)).toEqual([3]);
  expect(rollsOf(game, 'CORE-18')).toMatchObject([{ needed: 3, why: [{ rule: 'TOY-1' }] }]);
});

test.each([
  ['hit', { hit: [1, 2], wound: [4], save: [1] }, 2],
  ['wound', { hit: [4, 4], wound: [1, 2], save: [1] }, 2],
  ['save', { hit: [4, 4], wound: [4, 4], save: [1, 2] }, 2],
])('CORE-5: a natural 1 still fails to %s', (roll, dice, left) => {
  expect(woundsOf(fire(modifying({ [roll]: 3 }), dice))).toEqual([left]);
});

test.each([
  ['hit', {}, 3],
  ['wound', { hit: [4, 4] }, 3],
  ['save', { hit: [4, 4], wound: [4, 4] }, 1],
])('CORE-5: a 7 to %s is impossible', (roll, dice, left) => {
  expect(woundsOf(fire(modifying({ [roll]: -3 }), dice))).toEqual([left]);
});

test('CORE-5 †: players may let a modified 1 succeed', () => {
  const game = modifying({ hit: 3, wound: 3, save: 3 }, { onesFail: false });
  expect(woundsOf(fire(game, { hit: [1, 1], wound: [1, 1], save: [1, 1] }))).toEqual([3]);
});

test('CORE-5 †: players may let a 6 do for a 7', () => {
  const game = modifying({ hit: -3, wound: -3, save: -3 }, { sevensImpossible: false });
  expect(woundsOf(fire(game, { hit: [6, 6], wound: [6, 6], save: [5, 6] }))).toEqual([2]);
});
