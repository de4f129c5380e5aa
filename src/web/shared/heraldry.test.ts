import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { expect, test } from 'vitest';
import { armsFor } from './heraldry.ts';

const arms = Array.from({ length: 100 }, (_, colour) => armsFor(colour));

test('100 players differ with no colour at all, and every charge shows on its field', () => {
  expect(new Set(arms.map(({ field, charge }) => field + charge)).size).toBe(100);
  for (const { colour, ink } of arms) expect(wcagContrast(colour, ink)).toBeGreaterThan(4.5);
});

test.each([
  ['protanopia', filterDeficiencyProt(1)],
  ['deuteranopia', filterDeficiencyDeuter(1)],
  ['tritanopia', filterDeficiencyTrit(1)],
])('the first eight colours are far apart with %s', (_name, see) => {
  const seen = arms.slice(0, 8).map(({ colour }) => see(colour));
  const gaps = seen.flatMap((a, at) => seen.slice(0, at).map((b) => differenceCiede2000()(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(12);
});
