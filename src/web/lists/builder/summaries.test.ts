import { expect, test } from 'vitest';
import { bySlot, matches, range } from './summaries.ts';

test("slots come in the chart's order, then the book's own, then none", () => {
  const units = [{}, { slot: 'Unique' }, { slot: 'Troops' }, { slot: 'HQ' }, { slot: 'Troops' }];
  expect(bySlot(units).map(([slot, { length }]) => `${slot} ${length}`)).toEqual([
    'HQ 1',
    'Troops 2',
    'Unique 1',
    'No slot 1',
  ]);
});

test('search ignores case, accents, apostrophes and word order', () => {
  expect(matches("Duke's Élite Pikes", ' pikes dukes elite')).toBe(true);
  expect(matches("Duke's Élite Pikes", 'pikes earl')).toBe(false);
});

test('a range says only what limits the player', () => {
  const ranges = [
    [0, 200],
    [2, 200],
    [0, 3],
    [2, 5],
    [4, 4],
  ].map(([min, max]) => range({ min, max }));
  expect(ranges).toEqual(['', 'at least 2', 'up to 3', '2 to 5', 'exactly 4']);
});
