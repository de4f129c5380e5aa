import { expect, test } from 'vitest';
import { rank } from './standings.ts';

test('equal rows share a place, and the next row skips it', () => {
  const rows = [
    [1, 5],
    [3, 0],
    [1, 5],
    [1, 6],
    [0, 9],
  ].map(([vp, won]) => ({ vp, won }));
  const ranked = rank(rows, [({ vp }) => vp, ({ won }) => won]);
  expect(ranked.map(({ place, vp, won }) => [place, vp, won])).toEqual([
    [1, 3, 0],
    [2, 1, 6],
    [3, 1, 5],
    [3, 1, 5],
    [5, 0, 9],
  ]);
});
