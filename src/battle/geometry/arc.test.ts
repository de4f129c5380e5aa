import { expect, test } from 'vitest';
import { gapToArc, isInArc } from './arc.ts';

const ARC = { x: 0, y: 0, facing: 0, spread: 90, radius: 6 };
const base = (x, y) => ({ x, y, facing: 0, radius: 0.5 });
const hull = (x, y) => ({
  x,
  y,
  facing: 0,
  radius: Math.hypot(2, 1),
  hull: { length: 4, width: 2 },
});

test.each([
  ['straight ahead', base(10, 0), 3.5],
  ['beside its edge', base(0, 4), 4 * Math.SQRT1_2 - 0.5],
  ['beside its other edge', base(0, -4), 4 * Math.SQRT1_2 - 0.5],
  ['behind it', base(-3, 0), 2.5],
  ['a hull straight ahead', hull(10, 0), 2],
  ['a hull off its corner', hull(5, 8), 7 - 6 * Math.SQRT1_2],
  ['a hull off its other corner', hull(5, -8), 7 - 6 * Math.SQRT1_2],
])('HERO-5: the gap from an arc to what is %s', (_, footprint, gap) => {
  expect(gapToArc(ARC, footprint)).toBeCloseTo(gap, 2);
});

test('HERO-5: any part of a base counts', () => {
  expect([0.7, 0.75].map((aside) => isInArc(ARC, base(3, 3 + aside)))).toEqual([true, false]);
});
