import { expect, test } from 'vitest';
import {
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';

const hitsOf = (game) => rollsOf(game, 'CORE-18').map(({ result }) => result);

test.each([
  [1, 6],
  [2, 5],
  [3, 4],
  [4, 3],
  [5, 2],
])('CORE-18: BS %i needs %i', (bs, needed) => {
  const game = firingRange(trooper({ bs }, gun({ shots: 2 })));
  fire(game, { hit: [needed - 1, needed], wound: [1] });
  expect(hitsOf(game)).toEqual(['1 hit']);
});

test('CORE-18: BS 0 cannot fire', () => {
  const game = firingRange(trooper({ bs: 0 }, gun()));
  expect(game.whyNot('firers', 'shoot', 'target').message).toMatch('no weapon that can fire');
});

test.each([
  [6, 6],
  [8, 4],
  [10, 2],
])('CORE-18: BS %i needs 2, and then %i', (bs, needed) => {
  const game = firingRange(trooper({ bs }, gun({ shots: 3 })));
  fire(game, { hit: [2, 1, 1], 'hit again': [needed - 1, needed], wound: [1, 1] });
  expect(hitsOf(game)).toEqual(['2 hits']);
});

test('CORE-18: any other re-roll replaces that of BS 6', () => {
  const game = firingRange(trooper({ bs: 6 }, gun({ shots: 2 }, 'twin-linked')));
  fire(game, { hit: [1, 1], 'hit again': [1, 2], wound: [1] });
  expect(hitsOf(game)).toEqual(['1 hit']);
});

test('CORE-32: a twin-linked weapon re-rolls every miss, once', () => {
  const game = firingRange(gunner(gun({ shots: 3 }, 'twin-linked')));
  fire(game, { hit: [3, 3, 4], 'hit again': [3, 4], wound: [1, 1] });
  expect(hitsOf(game)).toEqual(['2 hits']);
});

test('CORE-32: each master-crafted weapon re-rolls one miss', () => {
  const game = firingRange(times(2, gunner(gun({ shots: 3 }, 'master-crafted'))));
  fire(game, { hit: [4, 3, 3, 3, 3, 3], 'hit again': [4, 3], wound: [1, 1] });
  expect(hitsOf(game)).toEqual(['2 hits']);
});

const hot = (...traits) => gun({ shots: 3, ap: 2 }, 'gets-hot', ...traits);

test('CORE-36: each 1 wounds the model that rolled it, which has its armour save', () => {
  const game = firingRange(times(2, trooper({ w: 3 }, hot())));
  fire(game, { hit: [2, 2, 2, 1, 1, 2], save: [3, 4] });
  expect(woundsOf(game, 'firers')).toEqual([3, 2]);
});

test('CORE-36: only a 1 that stands after the re-roll counts', () => {
  const game = firingRange(trooper({ w: 3 }, hot('twin-linked')));
  fire(game, { hit: [1, 1, 2], 'hit again': [2, 2, 1], save: [3] });
  expect(woundsOf(game, 'firers')).toEqual([2]);
});

test('CORE-36: a firer that its weapon kills has still fired', () => {
  const game = fire(firingRange(gunner(hot())), { hit: [1, 4, 2], wound: [4], save: [3] });
  expect([woundsOf(game, 'firers'), woundsOf(game)]).toEqual([[], []]);
});

test.each([
  ['blast', { scatter: [1], wound: [1] }],
  ['template', { wound: [1] }],
])('CORE-36: a %s rolls first, and on a 1 wounds its firer instead of firing', (trait, dice) => {
  const position = () =>
    firingRange({ models: trooper({ w: 2 }, gun({}, 'gets-hot', trait)), at: [20, 25] });
  expect(woundsOf(fire(position(), { 'gets hot': [1], save: [3] }), 'firers')).toEqual([1]);
  expect(woundsOf(fire(position(), { 'gets hot': [2], ...dice }), 'firers')).toEqual([2]);
});

test('CORE-36: vehicles are exempt', () => {
  const shots = fire(firingRange(hull(hot())), { hit: [1, 1, 1] });
  const blast = fire(firingRange(hull(gun({}, 'gets-hot', 'blast'))), { scatter: [1], wound: [1] });
  expect([shots.marks('firers'), blast.marks('firers')]).toEqual([['shot'], ['shot']]);
});

test('CORE-27: rolled shots, Strength and AP are rolled once for all who fire the weapon', () => {
  const wild = { ...gun({ s: 0 }), rolled: { shots: 'D3', strength: 'D6+1', ap: 'D6' } };
  const game = firingRange(times(2, gunner(wild)), trooper({ w: 3 }));
  fire(game, { shots: [3], strength: [3], ap: [4], hit: [4, 4, 1, 1], wound: [2, 3] });
  expect(woundsOf(game)).toEqual([2]);
});
