import { expect, test } from 'vitest';
import { rock, wood } from '../../../test/support/tabletop.ts';
import { KINDS } from './kinds.ts';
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

test.each([
  ['along the top edge', (inches) => rock(0, 0, 72, inches), 5.5, 6.5],
  ['along the left edge', (inches) => rock(0, 0, inches, 48), 5.5, 6.5],
  ['along the right edge', (inches) => rock(72 - inches, 0, 72, 48), 5.5, 6.5],
  ['along the bottom edge', (inches) => rock(0, 48 - inches, 72, 48), 5.5, 6.5],
  ['in the bottom right quarter', (inches) => rock(37, 25, 37 + inches, 43), 24, 26],
])('TABLE-1: no more than half the ground %s is impassable', (where, slab, under, over) => {
  expect(why(slab(under)) ?? '').not.toMatch('too little room');
  expect(why(slab(over + 0.25))).toMatch(`too little room to deploy ${where}`);
});

test.each([
  ['by the top edge', (gap) => [rock(20, gap, 21, 48)]],
  ['by the bottom edge', (gap) => [rock(20, 0, 21, 48 - gap)]],
  ['by the left edge', (gap) => [rock(gap, 15, 72, 16)]],
  ['by the right edge', (gap) => [rock(0, 15, 72 - gap, 16)]],
  ['between two walls', (gap) => [rock(20, 0, 21, 20), rock(20, 20 + gap, 21, 48)]],
])('TABLE-1: a way 4" wide %s joins the edges, and one of 3" does not', (_, walls) => {
  expect([why(...walls(4)), why(...walls(3))]).toEqual([
    undefined,
    expect.stringContaining('A tank needs a way'),
  ]);
});

test.each([
  [2, true],
  [1.5, false],
])('TABLE-1: a walled yard %d" across is sealed off: %s', (across, isSealed) => {
  const far = 11 + across;
  const walls = [
    rock(10, 10, far + 1, 11),
    rock(10, far, far + 1, far + 1),
    rock(10, 10, 11, far),
    rock(far, 10, far + 1, far),
  ];
  expect(why(...walls)).toBe(
    isSealed ? 'Impassable terrain seals off part of the table.' : undefined,
  );
});

test('TABLE-1: a 1" base can stand at the centre', () => {
  expect([why(rock(36.5, 20, 40, 28)), why(rock(30, 24.5, 40, 28))]).toEqual([
    undefined,
    undefined,
  ]);
  expect(why(rock(36.4, 23, 40, 25))).toMatch("cannot cover the table's centre");
});

test('coverage follows slanting sides, and leaves out a piece’s hollows', () => {
  const shaped = (...corners) =>
    table({ ...wood(0, 0, 1, 1), outline: corners.map(([x, y]) => ({ x, y })) });
  expect(coverageOf(shaped([10, 12], [46, 12], [30, 36]))).toBeCloseTo(1 / 8, 3);
  expect(coverageOf(shaped([0, 0], [18, 24], [36, 0], [36, 24], [0, 24]))).toBeCloseTo(1 / 8, 3);
});

test.each([
  [6, ['wire']],
  [5, ['grass', 'reeds', 'hedge']],
  [3, ['redoubt']],
  [undefined, ['water', 'bog', 'lava']],
])('CORE-21: a cover save of %s is given by %j, and all other terrain gives 4+', (save, kinds) => {
  const giving = (cover) => Object.keys(KINDS).filter((kind) => KINDS[kind].cover === cover);
  expect([giving(save), giving(4).length]).toEqual([kinds, Object.keys(KINDS).length - 8]);
});
