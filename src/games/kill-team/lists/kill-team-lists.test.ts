import { expect, test } from 'vitest';
import { choices, judge, models, unit } from '../../../../test/support/check-lists.ts';
import { killTeamLists } from './kill-team-lists.ts';

const rule = (id, options) => judge(killTeamLists(options), id);
const team = [unit('Troops', { models: [models(4), models(1, { name: 'Sergeant' })] })];
const named = (rules, group = 0) => ({
  specialists: rules.map((rule) => ({ unit: 'u0', group, rule })),
});
const three = ['fleet', 'stealth', 'rage'];

test('CORE-108: 200 points', () => {
  expect([200, 201].map((points) => rule('CORE-108')([unit('Troops', { points })]))).toEqual([
    'fine',
    'broken',
  ]);
});

test('CORE-108: a team that uses a higher limit is asked whether that was agreed', () => {
  const costing = (points) => rule('CORE-108')([unit('Troops', { points })], { points: 250 });
  expect([200, 201, 250, 251].map(costing)).toEqual(['fine', 'asked', 'asked', 'broken']);
});

test.each([
  ['HQ', 0],
  ['Troops', 2],
  ['Elites', 1],
  ['Fast Attack', 1],
  ['Heavy Support', 0],
])('CORE-108: %s choices number %i at most', (slot, most) => {
  expect([most, most + 1].map((count) => rule('CORE-108')(choices({ [slot]: count })))).toEqual([
    'fine',
    'broken',
  ]);
});

test('CORE-108: a squad smaller than most books allow is asked about', () => {
  const sized = ([slot, count]) => rule('CORE-108')([unit(slot, { models: [models(count)] })]);
  expect(
    [
      ['Troops', 4],
      ['Troops', 5],
      ['Elites', 2],
      ['Elites', 3],
    ].map(sized),
  ).toEqual(['asked', 'fine', 'asked', 'fine']);
});

test('KT-1: no special characters', () => {
  expect(
    [false, true].map((specialCharacter) => rule('KT-1')([unit('Elites', { specialCharacter })])),
  ).toEqual(['fine', 'broken']);
});

test('KT-2: up to three models of the list, each with one universal special rule', () => {
  const specialists = (changes) => rule('KT-2')(team, changes);
  expect(specialists(named(three))).toBe('fine');
  expect(specialists(named([...three, 'scouts']))).toBe('broken');
  expect(specialists(named(['synapse']))).toBe('broken');
  expect(specialists(named(['fleet'], 1))).toBe('fine');
  expect(specialists(named(['fleet', 'rage'], 1))).toBe('broken');
  expect(specialists(named(['fleet'], 2))).toBe('broken');
});

test('CORE-109: no two alike, and fewer than three will do, unless the organiser says otherwise', () => {
  expect(rule('CORE-109')(team, named(['fleet', 'fleet']))).toBe('broken');
  expect(rule('CORE-109', { alike: true })(team, named(['fleet', 'fleet']))).toBe('fine');
  expect(rule('CORE-109')(team, named(['fleet', 'rage']))).toBe('fine');
  expect(rule('CORE-109', { exactlyThree: true })(team, named(['fleet', 'rage']))).toBe('broken');
  expect(rule('CORE-109', { exactlyThree: true })(team, named(three))).toBe('fine');
});

test('CORE-108: a small unit is queried, unless it was bought as part of another', () => {
  const pair = (changes) =>
    rule('CORE-108')([...team, unit('Troops', { models: [models(2)], ...changes })]);
  expect([pair({}), pair({ partOf: { unit: 'u0', as: 'squad' } })]).toEqual(['asked', 'fine']);
});
