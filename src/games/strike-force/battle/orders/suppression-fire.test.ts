import { expect, test } from 'vitest';
import { placeOf, playTo, said, squad, tank } from '../../../../../test/support/footwork.ts';
import {
  bulletins,
  facts,
  offer,
  order,
  PASS,
  REAL,
  sergeant,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';
import { assault } from '../../../../forces/samples/armoury.ts';

const chatter = (...traits) => assault(3)('Chatter gun', [24, 3], ...traits);
const facing = (gun = chatter(), blues = squad(4), rest = {}) =>
  strike({
    red: { reds: { models: sergeant(gun), at: [10, 30] } },
    blue: { blues: { models: blues, at: [10, 20] } },
    ...rest,
  });
const suppressing = (...given) => order(facing(...given), 'reds', 'suppression-fire').done();
const GRAZE = { hit: [4, 1, 1], wound: [1] };
/** Against a trooper's Ld 7. */
const [STEADY, SHAKEN] = [{ leadership: [3, 4] }, { leadership: [4, 4] }];

test('SF-20: it is for a unit with ranged weapons that does not move', () => {
  expect(offer(facing('fleet'), 'reds', 'suppression-fire').barred).toMatch(/nothing to fire/);
  expect(offer(facing().move('reds', [10, 31]), 'reds', 'suppression-fire').barred).toMatch(
    /moved/,
  );
  expect(order(facing(), 'reds', 'suppression-fire').whyNot('reds', 'move').rule).toBe('SF-20');
});

test('SF-20: three wounding hits cause one wound, and a pinning weapon only one test', () => {
  const dice = { hit: [4, 4, 4], wound: [4, 4, 4], save: [3], ...STEADY };
  expect(suppressing(chatter('pinning')).shoot('reds', 'blues', dice).models('blues')).toHaveLength(
    3,
  );
});

test('SF-20: a hit that wounds nobody still pins a target that fails its test', () => {
  const game = suppressing().shoot('reds', 'blues', { ...GRAZE, ...SHAKEN });
  expect(game.marks('blues')).toEqual(['gone-to-ground']);
});

test('SF-20: with no hit there is no test', () => {
  expect(
    suppressing()
      .shoot('reds', 'blues', { hit: [3, 3, 3] })
      .marks('blues'),
  ).toEqual([]);
});

test('SF-20: a target that passes makes its next move, and only that, on one D6', () => {
  const game = suppressing().shoot('reds', 'blues', { ...GRAZE, ...STEADY });
  playTo(game, 'movement:1:1').move('blues', [12.25, 2], { difficult: [2] });
  expect(placeOf(game, 'blues')).toEqual([10, 18]);
  expect(placeOf(playTo(game, 'movement:2:1').move('blues', [12.25, 2]), 'blues')).toEqual([
    10, 12,
  ]);
});

test('SF-20: a vehicle takes one hit through its armour, the worst, and is not slowed', () => {
  const game = suppressing(assault(3)('Lance', [24, 8, 4]), tank());
  game.shoot('reds', 'blues', { hit: [4, 4, 4], penetration: [3, 4, 3], damage: [2] });
  expect(game.marks('blues')).toEqual(['stunned']);
});

test('SF-20: a template wounds nobody but its target', () => {
  const blue = {
    blues: {
      models: squad(2),
      at: [
        [10, 27],
        [10, 25.5],
      ],
    },
    others: { models: squad(1), at: [10, 24] },
  };
  const game = suppressing(assault(1)('Torch', [0, 3], 'template'), undefined, { blue });
  game.shoot('reds', 'blues', { wound: [4, 4], save: [3], ...STEADY });
  expect([game.models('blues').length, game.models('others').length]).toEqual([1, 1]);
});

test('SF-20: at a real table, it asks whether the unit stood still', () => {
  const game = order(facing(undefined, undefined, REAL), 'reds', 'suppression-fire', {});
  expect(said(game.pick('No'))).toContain('reds could not try Suppression Fire.');
  order(game, 'reds', 'suppression-fire', {}).pick('Yes', PASS);
  expect(tell(game, 'Suppression Fire from reds hit: blues', SHAKEN).marks('blues')).toEqual([
    'gone-to-ground',
  ]);
});

test('SF-20: with no lists, the players say what was hit, and are reminded that it is slowed', () => {
  const game = strike({ ...REAL, red: { reds: {} }, blue: { blues: {} } });
  order(game, 'reds', 'suppression-fire', {}).pick('It passes');
  expect(bulletins(game)).toMatch(/may not move, and causes 1 wound at most/);
  tell(game.done(), 'Suppression Fire from reds hit: blues').pick('Yes');
  expect(facts(game).join()).not.toMatch(/Suppression/);
  expect(bulletins(playTo(game, 'movement:1:1'))).toMatch(/blues is suppressed: .* one D6/);
  expect(bulletins(game.done())).toBe('');
});

test('SF-20: the log says that a unit which passes its pinning test was suppressed', () => {
  expect(said(suppressing().shoot('reds', 'blues', { ...GRAZE, ...STEADY })).at(-1)).toBe(
    'blues was suppressed.',
  );
});
