import { expect, test } from 'vitest';
import { distance, type Point } from '../../../battle/geometry/point.ts';
import { contains, rectangle } from '../../../battle/geometry/polygon.ts';
import { lined } from './scenery.ts';

const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));
const CORNER = points([0, 0], [9, 0], [9, 5], [8, 5], [8, 1], [0, 1]);

test.each([
  ['clockwise', CORNER],
  ['anticlockwise', [...CORNER].reverse()],
])('the bushes of a hedge that turns a corner stand on both its arms, drawn %s', (_, outline) => {
  const bushes = lined(outline, 1);
  expect(bushes.filter((bush) => !contains(outline, bush))).toEqual([]);
  for (const end of points([0.5, 0.5], [8.5, 4.5]))
    expect(Math.min(...bushes.map((bush) => distance(bush, end)))).toBeCloseTo(0);
});

test('a straight hedge has one row, down its middle', () => {
  const bushes = lined(rectangle(0, 0, 6, 1), 1);
  expect(bushes).toHaveLength(6);
  for (const { y } of bushes) expect(y).toBeCloseTo(0.5);
});
