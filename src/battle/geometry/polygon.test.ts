import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaOf,
  betweenPolygons,
  contains,
  crossingsAt,
  meetsOutline,
  nearestOnOutline,
  nearsPolygon,
  rectangle,
  segmentNearsOutline,
  segmentsCross,
  segmentToPolygon,
  toPolygon,
  toSegment,
} from './polygon.ts';

const at = (x, y) => ({ x, y });
const square = rectangle(0, 0, 4, 4);
const ell = [at(0, 0), at(6, 0), at(6, 2), at(2, 2), at(2, 6), at(0, 6)];

test('the crook of a concave outline is outside it', () => {
  expect([at(1, 5), at(5, 1), at(4, 4)].map((p) => contains(ell, p))).toEqual([true, true, false]);
  expect([toPolygon(at(5, 4), ell), toPolygon(at(5, 1.5), ell)]).toEqual([2, -0.5]);
  expect(nearestOnOutline(at(5, 4), ell)).toEqual(at(5, 2));
  expect([areaOf(ell), areaOf(ell.toReversed())]).toEqual([20, 20]);
});

test('a segment is measured to its side or its end, even if it has no length', () => {
  expect(toSegment(at(2, 3), at(0, 0), at(4, 0))).toBe(3);
  expect(toSegment(at(7, 4), at(0, 0), at(4, 0))).toBe(5);
  expect(toSegment(at(3, 4), at(0, 0), at(0, 0))).toBe(5);
});

test('segments that only touch do not cross', () => {
  expect(segmentsCross(at(0, 0), at(4, 0), at(2, -1), at(2, 1))).toBe(true);
  expect(segmentsCross(at(0, 0), at(4, 0), at(2, 0), at(2, 1))).toBe(false);
});

test('a line from corner to corner meets the outline, and one that stops short does not', () => {
  expect(meetsOutline(at(-1, -1), at(5, 5), square)).toBe(true);
  expect(meetsOutline(at(-3, 0), at(-1, 0), square)).toBe(false);
  expect(segmentToPolygon(at(-1, -1), at(5, 5), square)).toBe(0);
  expect(segmentToPolygon(at(-9, 6), at(9, 6), square)).toBe(2);
  expect(segmentToPolygon(at(1, 1), at(2, 2), square)).toBe(0);
});

test('outlines overlap when laid across each other, in a column, or exactly on top', () => {
  for (const other of [rectangle(-1, 1, 9, 2), rectangle(3, 0, 7, 4), square]) {
    expect(betweenPolygons(square, other)).toBeLessThan(-0.1);
  }
  expect(betweenPolygons(square, rectangle(4, 0, 8, 4))).toBeCloseTo(0);
});

test('boxes are as far apart as their sides say', () => {
  const size = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(fc.nat(12), fc.nat(12), size, size, (left, top, width, depth) => {
      const dx = Math.max(left - 9, 5 - left - width);
      const dy = Math.max(top - 9, 5 - top - depth);
      const gap = betweenPolygons(
        rectangle(5, 5, 9, 9),
        rectangle(left, top, left + width, top + depth),
      );
      if (dx < 0 && dy < 0) expect(gap).toBeLessThan(0);
      else expect(gap).toBeCloseTo(Math.hypot(Math.max(0, dx), Math.max(0, dy)));
    }),
    { numRuns: 3000 },
  );
});

const SLANTED = [
  { x: 2, y: 1 },
  { x: 10, y: 7 },
  { x: 2, y: 7 },
];

test.each([
  [
    { x: 9, y: 0 },
    { x: 6, y: 4 },
  ],
  [
    { x: 0, y: 4 },
    { x: 2, y: 4 },
  ],
  [
    { x: 12, y: 9 },
    { x: 10, y: 7 },
  ],
])('the nearest point of an outline to %o is %o', (point, { x, y }) => {
  expect(nearestOnOutline(point, SLANTED)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
});

test('a slanting side divides inside from outside', () => {
  expect([5.9, 6.1].map((x) => contains(SLANTED, { x, y: 4 }))).toEqual([true, false]);
});

test.each([
  ['cuts through it', { x: 0, y: 4 }, { x: 12, y: 4 }, 0],
  ['ends short of its last side', { x: -5, y: 4 }, { x: 0, y: 4 }, 2],
  ['ends short of its middle side', { x: 6, y: 12 }, { x: 6, y: 10 }, 3],
])('a segment that %s', (_, from, to, gap) => {
  expect(segmentToPolygon(from, to, SLANTED)).toBeCloseTo(gap);
});

test('two bars that cross overlap, though no corner of either is inside the other', () => {
  expect(betweenPolygons(rectangle(0, 4, 10, 6), rectangle(4, 0, 6, 10))).toBeLessThan(0);
});

const thousandths = (least, most) =>
  fc.integer({ min: 1000 * least, max: 1000 * most }).map((count) => count / 1000 + 1e-5);
const somewhere = fc.record({ x: thousandths(-2, 8), y: thousandths(-2, 8) });

test('the quick tests of nearness agree with measuring', () => {
  fc.assert(
    fc.property(somewhere, somewhere, thousandths(0, 2), (from, to, figure) => {
      const inches = figure + 3e-5;
      expect(nearsPolygon(from, ell, inches)).toBe(toPolygon(from, ell) < inches);
      expect(nearsPolygon(from, ell, -inches)).toBe(toPolygon(from, ell) < -inches);
      if (contains(ell, from)) return;
      const isNear = segmentToPolygon(from, to, ell) < inches;
      expect(segmentNearsOutline(from, to, ell, inches)).toBe(isNear);
    }),
    { numRuns: 1000 },
  );
});

test('a level line crosses an outline in pairs, from the left', () => {
  const cup = [at(0, 0), at(1, 0), at(1, 3), at(5, 3), at(5, 0), at(6, 0), at(6, 4), at(0, 4)];
  expect([1, 3.5, 5].map((y) => crossingsAt(cup, y))).toEqual([[0, 1, 5, 6], [0, 6], []]);
});
