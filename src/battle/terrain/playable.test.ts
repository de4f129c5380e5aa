import { expect, test } from 'vitest';
import { rock, wood } from '../../../test/support/tabletop.ts';
import { coverageOf, whyUnplayable } from './playable.ts';

const table = (...terrain) => ({ width: 72, depth: 48, terrain });
const why = (...terrain) => whyUnplayable(table(...terrain));

test('coverage counts overlapping ground once, and none that is off the table', () => {
  expect(coverageOf(table())).toBe(0);
  expect(coverageOf(table(wood(-9, 0, 27, 24), wood(18, 0, 36, 24)))).toBeCloseTo(0.25, 3);
});

test('TABLE-1: pieces are wholly on the table, and their outlines do not cross', () => {
  expect(why(wood(0, 0, 72, 48))).toBeUndefined();
  expect(why(wood(60, 40, 72.1, 45))).toBe('Wood must be wholly on the table.');
  const [a, b, c, d] = wood(5, 5, 9, 9).outline;
  expect(why(wood(5, 5, 9, 9, { outline: [a, c, b, d] }))).toMatch('crosses itself');
});

test('TABLE-1: a base can stand at the centre', () => {
  expect(why(rock(36.5, 20, 40, 28))).toBeUndefined();
  expect(why(rock(36.4, 20, 40, 28))).toMatch("table's centre");
});

test('TABLE-1: half of every edge and quarter is left to deploy in', () => {
  expect(why(rock(0, 12, 12, 34))).toBeUndefined();
  expect(why(rock(0, 10, 12, 38))).toMatch('along the left edge');
  expect(why(rock(40, 25, 64, 45))).toMatch('in the bottom right quarter');
});

test('TABLE-1: a way 4" wide joins the edges', () => {
  const gate = (top, width) => why(rock(20, 0, 21, top), rock(20, top + width, 21, 48));
  for (const top of [10, 10.1, 10.25, 10.4]) {
    expect(gate(top, 4)).toBeUndefined();
    expect(gate(top, 3)).toMatch('A tank needs a way');
  }
  expect(why(rock(20, 3, 21, 45))).toMatch('A tank needs a way');
  expect(why(rock(20, 4, 21, 48))).toBeUndefined();
});

test('TABLE-1: no ground is sealed off, however thin the wall', () => {
  const corner = (end) => why(rock(10.2, 0, 10.3, 10.3), rock(0, 10.2, end, 10.3));
  expect(corner(10.3)).toMatch('seals off');
  expect(corner(8.5)).toBeUndefined();
});
