import fc from 'fast-check';
import { expect, test } from 'vitest';
import { monster, tank, trooper } from '../../../test/support/tabletop.ts';
import { cornersOf, gap, gapBetween, isInRange } from './footprint.ts';
import { isWithin, rounded } from './point.ts';

test("a hull's corners run clockwise from the front left", () => {
  const corners = cornersOf({ x: 10, y: 10, facing: 90 }, { length: 6, width: 4 });
  expect(corners.map(({ x, y }) => `${rounded(x)},${rounded(y)}`)).toEqual([
    '12,13',
    '8,13',
    '8,7',
    '12,7',
  ]);
});

test('CORE-6: distance is between the nearest edges of bases and hulls', () => {
  expect(gap(trooper(0, 0), monster(3, 4))).toBe(3.5);
  expect(gap(trooper(10, 0), tank(0, 0))).toBeCloseTo(6.5);
  expect(gap(trooper(10, 0), tank(0, 0, 90))).toBeCloseTo(7.5);
  expect(gap(tank(0, 0), trooper(6, 6))).toBeCloseTo(4.5);
  expect(gap(tank(0, 0), tank(10, 0, 90))).toBeCloseTo(5);
});

test('tanks nose to tail touch, and any nearer they overlap', () => {
  expect(gap(tank(0, 0), tank(6, 0))).toBeCloseTo(0);
  expect(gap(tank(0, 0), tank(5, 0))).toBeLessThan(-0.1);
});

test('the quick ways to measure agree with measuring every pair', () => {
  const model = fc
    .tuple(fc.constantFrom(trooper, monster, tank), fc.nat(40), fc.nat(40), fc.nat(359))
    .map(([make, ...pose]) => make(...pose));
  const group = fc.array(model, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(group, group, fc.nat(24), (some, others, inches) => {
      const gaps = some.flatMap((one) => others.map((other) => gap(other, one)));
      expect(Math.max(0, gapBetween(some, others))).toBeCloseTo(Math.max(0, Math.min(...gaps)));
      expect(isInRange(some[0], others[0], inches)).toBe(isWithin(gaps[0], inches));
    }),
  );
});
