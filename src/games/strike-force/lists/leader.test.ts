import { expect, test } from 'vitest';
import { judge, listOf, models, quick, tank, unit } from '../../../../test/support/check-lists.ts';
import { findLeader } from './find-leader.ts';
import { strikeForceLists } from './strike-force-lists.ts';

const sf = (number) => judge(strikeForceLists(), `SF-${number}`);
const units = [
  unit('HQ', { name: "Shas'él", models: [models(1)] }),
  unit('Troops', {
    name: 'Scout Squad',
    models: [models(4), models(1, { name: 'Sergeant', leader: true })],
  }),
  quick('Scout Bikers', 'Troops', 5),
  unit('Troops', { name: 'Boyz' }),
];
const led = (unit, group, army) => ({ leader: { unit, group }, army });

test('SF-12: an HQ or a unit leader is named', () => {
  expect(sf(12)(units)).toBe('broken');
  expect(sf(12)(units, led('gone', 0))).toBe('broken');
  expect(sf(12)(units, led('u0', 0))).toBe('fine');
  expect(sf(12)(units, led('u1', 1))).toBe('fine');
  expect(sf(12)(units, led('u1', 0))).toBe('broken');
  expect(sf(12)(units, led('u2', 0))).toBe('asked');
});

test('SF-53: any model with the Necron rule may lead, and no other', () => {
  const warriors = unit('Troops', { rules: [{ name: 'Necron', rule: 'necron' }] });
  const force = [warriors, unit('HQ', { models: [tank(11, 11, 11)] }), unit('Elites')];
  const outcomes = (id) => [12, 53].map((number) => sf(number)(force, led(id, 0, 'Necrons')));
  expect(outcomes('u0')).toEqual(['fine', 'fine']);
  expect(outcomes('u1')).toEqual(['fine', 'broken']);
  expect(outcomes('u2')).toEqual(['fine', 'asked']);
});

test.each(['Nob', 'Mekboy', 'Runtherd'])('SF-55: a %s is a unit leader', (name) => {
  expect(sf(12)([unit('Troops', { models: [models(5), models(1, { name })] })], led('u0', 1))).toBe(
    'fine',
  );
});

test('a leader is found as a person would type it', () => {
  const find = (typed) => findLeader(listOf(units), typed);
  expect(find('shasel')).toEqual({ unit: 'u0', group: 0 });
  for (const typed of [' SCOUT  squad', 'sergeant', 'scouts squ']) {
    expect(find(typed)).toEqual({ unit: 'u1', group: 1 });
  }
  expect(() => find('scout')).toThrow('could mean Scout Squad or Scout Bikers');
  expect(() => find('Bob')).toThrow("The units are Shas'él, Scout Squad, Scout Bikers and Boyz.");
});

test('SF-12: a model that cannot lead is still found by its name, for the check to object to', () => {
  expect(findLeader(listOf([unit('Troops')]), 'Rangers')).toEqual({ unit: 'u0', group: 0 });
});

test('SF-12: a name that fits nobody is answered with the units that there are', () => {
  expect(() => findLeader(listOf([unit('HQ')]), 'Boss')).toThrow('The units are Rangers.');
});
