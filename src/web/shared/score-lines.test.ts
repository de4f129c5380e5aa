import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spaceOut, ticksFor, tieShift } from './score-lines.ts';

test('an axis has round ticks that span the scores, even when all are nought', () => {
  expect(ticksFor(0, 13, 5)).toEqual([0, 5, 10, 15]);
  expect(ticksFor(-3, 4, 5)).toEqual([-4, -2, 0, 2, 4]);
  expect(ticksFor(0, 0, 5)).toEqual([0, 1]);
});

test('equal scores run side by side, and a lone one stays put', () => {
  const turn = { turn: 1, scores: { a: 2, b: 5, c: 2 } };
  expect(['a', 'b', 'c'].map((id) => tieShift(id, turn, 4, 20))).toEqual([-2, 0, 2]);
});

test('labels never overlap or leave the chart', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(300), { minLength: 1, maxLength: 30 }), (wanted) => {
      const placed = spaceOut(
        wanted.sort((a, b) => a - b),
        10,
        300,
      );
      expect(placed[0]).toBeGreaterThanOrEqual(0);
      expect(placed.at(-1)).toBeLessThanOrEqual(300);
      expect(placed.filter((y, at) => y - placed[at - 1] < 10)).toEqual([]);
    }),
  );
});
