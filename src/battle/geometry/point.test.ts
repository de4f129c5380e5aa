import fc from 'fast-check';
import { expect, test } from 'vitest';
import { along, distance, heading, isWithin, middle, rounded } from './point.ts';

test('CORE-6: "within" includes the limit, and forgives only rounding', () => {
  expect([12, 12.002, 12.02].map((gap) => isWithin(gap, 12))).toEqual([true, true, false]);
});

test('positions keep to a thousandth of an inch, and survive JSON', () => {
  expect([1.23449, 1.2346, -0.0001].map(rounded)).toEqual([1.234, 1.235, 0]);
});

test('headings run clockwise from the right', () => {
  const to = (x, y) => heading({ x: 0, y: 0 }, { x, y });
  expect([to(1, 0), to(0, 1), to(-1, 0), to(0, -1)]).toEqual([0, 90, 180, 270]);
});

test('going along the heading to a point, for the distance to it, arrives there', () => {
  const point = fc.record({ x: fc.nat(240), y: fc.nat(240) });
  fc.assert(
    fc.property(point, point, (a, b) => {
      expect(distance(along(a, heading(a, b), distance(a, b)), b)).toBeLessThan(1e-9);
      expect(distance(a, middle([a, b]))).toBeCloseTo(distance(a, b) / 2);
    }),
  );
});
