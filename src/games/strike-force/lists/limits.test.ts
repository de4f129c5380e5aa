import { expect, test } from 'vitest';
import { army, squad } from '../../../../test/support/battle-table.ts';
import { listOf, quick } from '../../../../test/support/check-lists.ts';
import { armyListSchema } from '../../../forces/army-list.ts';
import { checkList, varied } from '../../../forces/checks/verdict.ts';
import { strikeForceLists } from './strike-force-lists.ts';

const usual = squad('Squad');
const [trooper] = usual.models;
const of = (model) => [{ ...usual, models: [{ ...trooper, ...model }] }];
const withStats = (stats) => of({ profile: { ...trooper.profile, ...stats } });
const several = (count, unit) =>
  Array.from({ length: count }, (_, at) => ({ ...usual, points: 50, ...unit, id: `unit-${at}` }));
const tank = { type: 'vehicle', count: 1, profile: { armour: { front: 12, side: 12, rear: 10 } } };

test.each([
  ['SF-1', { 'least-points': 299 }, [usual], 299],
  ['SF-1', { 'most-points': 501 }, [usual], 501],
  ['SF-2', { hq: 2 }, several(2, { slot: 'HQ' })],
  ['SF-2', { troops: 4 }, several(5)],
  ['SF-2', { elites: 2 }, several(3, { slot: 'Elites' })],
  ['SF-2', { 'fast-attack': 2 }, several(2, { slot: 'Fast Attack' })],
  ['SF-2', { 'heavy-support': 2 }, several(3, { slot: 'Heavy Support' })],
  ['SF-3', { 'tiny-units': true }, of({ count: 2, base: 25 })],
  ['SF-4', { 'unit-points': 121 }, [{ ...usual, points: 121 }]],
  ['SF-5', { 'unit-models': 11 }, of({ count: 11 })],
  ['SF-6', { bikes: true }, of({ type: 'bike' })],
  ['SF-6', { jetbikes: true }, of({ type: 'jetbike' })],
  ['SF-6', { squadrons: true }, of({ ...tank, count: 2 })],
  ['SF-7', { 'light-armour': 34 }, several(2, of(tank)[0])],
  ['SF-8', { 'two-up-saves': true }, withStats({ save: 2 })],
  ['SF-9', { wounds: 3 }, withStats({ w: 3 })],
  ['SF-10', { 'special-characters': true }, [{ ...usual, specialCharacter: true }]],
  ['SF-11', { 'big-guns': true }, of({ weapons: [{ name: 'Mortar', kind: 'ordnance' }] })],
])('%s gives way to a variant with %o, and to no other', (rule, limits, units, points = 400) => {
  const list = armyListSchema.parse(army(...units));
  const breaks = (changed) =>
    checkList(list, varied(strikeForceLists(), changed), { points }).violations.some(
      (violation) => violation.rule === rule,
    );
  expect(breaks(limits)).toBe(false);
  expect(breaks(undefined)).toBe(true);
  expect(breaks(limits.jetbikes ? { bikes: true } : { jetbikes: true })).toBe(true);
});

test.each([
  [undefined, /^Are there bikes, jetbikes or a squadron of vehicles in/],
  [{ squadrons: true }, /^Are there bikes or jetbikes in/],
  [{ bikes: true, jetbikes: true }, /^Is there a squadron of vehicles in/],
])('SF-6: with %o, a unit of no known type is asked only about what is banned', (limits, words) => {
  const list = listOf([quick('Rangers', 'Troops', 5)]);
  const { toConfirm } = checkList(list, varied(strikeForceLists(), limits), { points: 400 });
  expect(toConfirm.find(({ rule }) => rule === 'SF-6').message).toMatch(words);
});
