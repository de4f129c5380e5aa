import { expect, test } from 'vitest';
import {
  choices,
  judge,
  listOf,
  models,
  quick,
  tank,
  unit,
} from '../../../../test/support/check-lists.ts';
import { checkList } from '../../../forces/checks/verdict.ts';
import { strikeForceLists } from './strike-force-lists.ts';

const rules = strikeForceLists();
const sf = (number) => judge(rules, `SF-${number}`);
const squad = (...groups) => [unit('Troops', { models: groups })];
const unknown = [quick('Rangers', 'Troops', 5)];

test('SF-1: the limit is from 300 to 500, and 400 by default', () => {
  expect([299, 300, 500, 501].map((points) => sf(1)([], { points }))).toEqual([
    'broken',
    'fine',
    'fine',
    'broken',
  ]);
  expect([400, 401].map((points) => sf(1)([unit('HQ', { points })]))).toEqual(['fine', 'broken']);
});

test.each([
  [{}, 'fine'],
  [{ HQ: 1, Troops: 4, Elites: 1, 'Fast Attack': 1, 'Heavy Support': 1 }, 'fine'],
  [{ Troops: 3, Elites: 2 }, 'fine'],
  [{ 'Heavy Support': 2 }, 'fine'],
  [{ HQ: 2 }, 'broken'],
  [{ Elites: 3 }, 'broken'],
  [{ 'Heavy Support': 3 }, 'broken'],
  [{ 'Fast Attack': 2 }, 'broken'],
  [{ Troops: 5 }, 'broken'],
  [{ Troops: 4, Elites: 2 }, 'broken'],
  [{ Elites: 2, 'Heavy Support': 2 }, 'broken'],
])('SF-2: %o is %s', (counts, outcome) => {
  expect(sf(2)(choices(counts))).toBe(outcome);
});

test('SF-3: 3 models on 25 mm bases, or 2 on 40 mm', () => {
  expect(sf(3)(squad(models(3)))).toBe('fine');
  expect(sf(3)(squad(models(2)))).toBe('broken');
  expect(sf(3)(squad(models(2, { base: 39 })))).toBe('broken');
  expect(sf(3)(squad(models(2, { base: 40 })))).toBe('fine');
  expect(sf(3)(squad(models(2, { base: undefined })))).toBe('asked');
  expect(sf(3)(squad())).toBe('asked');
});

test('SF-3: characters, vehicles and monsters are exempt, and other lone models are asked about', () => {
  expect(sf(3)([unit('HQ', { models: [models(1)] })])).toBe('fine');
  expect(sf(3)(squad(tank(10, 10, 10)))).toBe('fine');
  expect(sf(3)(squad(models(1, { type: 'monstrous-creature' })))).toBe('fine');
  expect(sf(3)(squad(models(1, { base: 40 })))).toBe('asked');
});

test('SF-3: a retinue counts the character whom it escorts', () => {
  const pair = (as) =>
    sf(3)([unit('HQ'), unit(undefined, { models: [models(2)], partOf: { unit: 'u0', as } })]);
  expect(['retinue', 'squad'].map(pair)).toEqual(['fine', 'broken']);
});

test('SF-4: a unit costs 120 points at most, and its transport is a unit of its own', () => {
  const transport = (points) =>
    unit(undefined, { points, partOf: { unit: 'u0', as: 'transport' } });
  expect(sf(4)([unit('Troops', { points: 120 }), transport(120)])).toBe('fine');
  expect(sf(4)([unit('Troops', { points: 121 })])).toBe('broken');
  expect(sf(4)([unit('Troops'), transport(121)])).toBe('broken');
});

test('SF-4: the violation names the unit and the way out', () => {
  const { violations } = checkList(listOf([unit('Troops', { points: 135 })]), rules, {
    points: 400,
  });
  expect(violations).toContainEqual(
    expect.objectContaining({
      rule: 'SF-4',
      unit: 'Rangers',
      message: 'Rangers cost 135 points, 15 over the limit of 120. Drop models or upgrades.',
    }),
  );
});

test('SF-5: a unit has 10 models at most', () => {
  expect(sf(5)(squad(models(9), models(1)))).toBe('fine');
  expect(sf(5)(squad(models(10), models(1)))).toBe('broken');
  expect(sf(5)(squad())).toBe('asked');
});

test('SF-6: no bikes, jetbikes or squadrons', () => {
  expect(sf(6)(squad(models(3, { type: 'bike' })))).toBe('broken');
  expect(sf(6)(squad(models(3, { type: 'jetbike' })))).toBe('broken');
  expect(sf(6)(squad(models(3, { wargear: [{ name: 'Warbike' }] })))).toBe('asked');
  expect(sf(6)(squad(tank(10, 10, 10), models(2)))).toBe('fine');
  expect(sf(6)(squad(tank(10, 10, 10, 2)))).toBe('broken');
  expect(sf(6)(unknown)).toBe('asked');
});

test('SF-7: one vehicle at most has armour above 33', () => {
  const beside34 = (other) => sf(7)([...squad(tank(12, 12, 10)), other]);
  expect(beside34(...squad(tank(12, 11, 10)))).toBe('fine');
  expect(beside34(...squad(tank(12, 11, 11)))).toBe('broken');
  expect(beside34(quick('Walker', 'Elites', 1))).toBe('asked');
  expect(sf(7)([quick('Walker', 'Elites', 1)])).toBe('fine');
});

test('SF-8: no 2+ save, armour or invulnerable', () => {
  const saves = (profile) => sf(8)(squad(models(3, { profile })));
  expect([{ save: 3, invulnerable: 3 }, { save: 2 }, { invulnerable: 2 }].map(saves)).toEqual([
    'fine',
    'broken',
    'broken',
  ]);
  expect(sf(8)(unknown)).toBe('asked');
});

test('SF-8: a stat line that is typed in part, without its save, is asked about', () => {
  const saves = (profile) => sf(8)(squad(models(3, { profile })));
  expect(saves({ t: 4, w: 2 })).toBe('asked');
  expect(saves({ ws: 2, bs: 3, s: 2, t: 2, w: 1, i: 2, a: 1, ld: 5 })).toBe('fine');
});

test('SF-8: wargear that the profile may ignore is asked about', () => {
  const wearing = (item) => sf(8)(squad(models(3, { wargear: [item] })));
  expect(wearing({ name: 'Artificer Armour' })).toBe('asked');
  expect(wearing({ name: 'Plate', text: 'Grants an armour save of 2+.' })).toBe('asked');
  expect(wearing({ name: 'Venom', text: 'Wounds on a 2+.' })).toBe('fine');
});

test('SF-9: 2 Wounds at most', () => {
  expect([2, 3, undefined].map((w) => sf(9)(squad(models(3, { profile: { w } }))))).toEqual([
    'fine',
    'broken',
    'asked',
  ]);
  expect(sf(9)(squad(tank(10, 10, 10)))).toBe('fine');
});

test('SF-10: no special characters', () => {
  expect(
    [false, true, undefined].map((specialCharacter) => sf(10)([unit('HQ', { specialCharacter })])),
  ).toEqual(['fine', 'broken', 'asked']);
});

test('SF-11: no Ordnance or Large Blast weapons', () => {
  const armed = (line) => sf(11)(squad(models(3, { weapons: [{ name: 'Gun', ...line }] })));
  expect(armed({ kind: 'heavy', traits: ['blast'] })).toBe('fine');
  expect(armed({ kind: 'heavy', traits: ['large-blast'] })).toBe('broken');
  expect(armed({ kind: 'ordnance' })).toBe('broken');
  expect(armed({})).toBe('asked');
  expect(armed({ name: 'Chainsword' })).toBe('fine');
  expect(armed({ name: 'Hammerhead railgun' })).toBe('asked');
  expect(armed({ kind: 'heavy', unread: ['10" Blast'] })).toBe('asked');
  expect(armed({ kind: 'heavy', unread: ['Ignores Cover'] })).toBe('fine');
  expect(sf(11)(unknown)).toBe('asked');
});

test('a quick list faces one question for each rule, not one for each unit', () => {
  const units = ['Spears', 'Bows', 'Slings', 'Pikes'].map((name) => quick(name, 'Troops', 5));
  const { toConfirm } = checkList(listOf(units), rules, { points: 400 });
  expect(toConfirm.map(({ rule }) => rule)).toEqual(['SF-6', 'SF-8', 'SF-9', 'SF-10', 'SF-11']);
});

test('a transport under its own heading is asked only about its guns', () => {
  const list = listOf([quick('Carrier', 'Dedicated Transport', 1)]);
  expect(checkList(list, rules, { points: 400 }).toConfirm).toMatchObject([{ rule: 'SF-11' }]);
});

test('SF-11: a unit that is seen to have Ordnance is not also asked whether it has any', () => {
  const verdict = (...weapons) =>
    checkList(listOf(squad(models(5, { weapons }))), rules, { points: 400 });
  const counts = ({ violations, toConfirm }) =>
    [violations, toConfirm].map((all) => all.filter(({ rule }) => rule === 'SF-11').length);
  const unread = { name: 'Strange gun' };
  expect(counts(verdict(unread))).toEqual([0, 1]);
  expect(counts(verdict(unread, { name: 'Cannon', kind: 'ordnance' }))).toEqual([1, 0]);
});
