import { expect, test } from 'vitest';
import { squareMap } from './squares.ts';
import { byId } from './steps.ts';

test('MAP-1: squares border along their sides, and the outer ones are the edge', () => {
  const { sectors } = squareMap(4, 3);
  expect(byId(sectors).get('B2').neighbours).toEqual(['B1', 'A2', 'C2', 'B3']);
  expect(byId(sectors).get('D1').neighbours).toEqual(['C1', 'D2']);
  expect(sectors.filter(({ edge }) => !edge).map(({ name }) => name)).toEqual(['B2', 'C2']);
});

test('columns go on from Z to AA', () => {
  const ids = squareMap(28, 1).sectors.map(({ id }) => id);
  expect(ids.slice(-3)).toEqual(['Z1', 'AA1', 'AB1']);
});

test.each([
  [1, 1],
  [-2, -2],
  [2.5, 2],
  [100, 100],
])('a grid of %d by %d is refused', (columns, rows) => {
  expect(() => squareMap(columns, rows)).toThrow('2 to 5000 squares');
});

test('MAP-1: a square is drawn in its own column and row, with its name in the middle', () => {
  const { sectors, width } = squareMap(3, 3);
  const side = width / 3;
  const { centre, outline } = sectors.find(({ name }) => name === 'C2');
  const inSquares = (point) => point.map((axis) => axis / side);
  expect([centre, ...outline].map(inSquares)).toEqual([
    [2.5, 1.5],
    [2, 1],
    [3, 1],
    [3, 2],
    [2, 2],
  ]);
});
