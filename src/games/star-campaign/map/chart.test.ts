import { expect, test } from 'vitest';
import { farthestFrom, turnsFrom } from './chart.ts';

/** Each planet with the turns to its neighbours. */
const chartWith = (routes, places = {}) => ({
  planets: Object.fromEntries(
    Object.entries(routes).map(([id, to]) => [id, { id, x: 0, y: 0, routes: to, ...places[id] }]),
  ),
});

test('STAR-24: a journey takes the fewest turns, by however many routes', () => {
  const chart = chartWith({ a: { b: 1, d: 5 }, b: { c: 1 }, c: { d: 1 }, d: {}, e: {} });
  expect(Object.fromEntries(turnsFrom(chart, ['a']))).toEqual({ a: 0, b: 1, c: 2, d: 3 });
});

test('STAR-72: the farthest planet goes by turns, and then as the crow flies', () => {
  const places = {
    a: { x: 10, y: 10 },
    b: { x: 10, y: 14 },
    c: { x: 7, y: 6 },
    d: { x: 14, y: 10 },
  };
  const farthest = (routes) =>
    farthestFrom(chartWith({ a: routes, b: {}, c: {}, d: {} }, places), ['a']).id;
  expect([farthest({ b: 1, c: 1, d: 1 }), farthest({ b: 2, c: 1, d: 1 })]).toEqual(['c', 'b']);
});
