import { expect, test } from 'vitest';
import { judge, models, tank, unit } from '../../../test/support/check-lists.ts';
import { noSpecialCharacters } from './special-characters.ts';

const rule = judge({ defaultPoints: 100, rules: [noSpecialCharacters('TEST-1')] }, 'TEST-1');
const unmarked = (slot, ...groups) =>
  rule([unit(slot, { specialCharacter: undefined, models: groups })]);

test('where the list does not say, only units that could hold one are asked about', () => {
  expect(unmarked('HQ', models(5))).toBe('asked');
  expect(unmarked('Elites', models(1))).toBe('asked');
  expect(unmarked('Troops', models(4), models(1, { name: 'Sergeant Vane', leader: true }))).toBe(
    'asked',
  );
  expect(unmarked('Troops', models(4), models(1, { name: 'Scout Sergeant', leader: true }))).toBe(
    'fine',
  );
  expect(unmarked('Heavy Support', tank(10, 10, 10))).toBe('fine');
});
