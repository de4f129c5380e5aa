import { expect, test } from 'vitest';
import { listOf, unit } from '../../../test/support/check-lists.ts';
import { counted, possessive, titles } from './wording.ts';

test.each([
  ['Ada', "Ada's"],
  ['Meridian Fusiliers', "Meridian Fusiliers'"],
  ['Tess', "Tess's"],
  ['Marcus', "Marcus's"],
])('what %s has is %s', (name, owned) => expect(possessive(name)).toBe(owned));

test('units of one name are counted together, and large figures have separators', () => {
  const units = ['Rangers', 'Scouts', 'Rangers'].map((name) => unit('Troops', { name }));
  expect(titles(listOf(units).units)).toBe('Rangers ×2 and Scouts');
  expect([counted(1, 'point'), counted(999, 'point'), counted(1000, 'point')]).toEqual([
    '1 point',
    '999 points',
    '1,000 points',
  ]);
});
