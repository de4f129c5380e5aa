import { expect, test } from 'vitest';
import {
  belt,
  carrier,
  drill,
  hero,
  placeOf,
  said,
  squad,
} from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';

const others = { models: trooper(), at: [60, 30] };
const reserved = (turn, dice, reds, rest) =>
  drill({ reds: { models: squad(2), reserve: 'edge', ...reds }, others }, { turn, dice, ...rest });
const arrives = (game) => game.whyNot('reds', 'move') === undefined;

test.each([
  [1, [], false],
  [2, [3], false],
  [2, [4], true],
  [3, [2], false],
  [3, [3], true],
  [4, [1], false],
  [4, [2], true],
  [5, [], true],
])('CORE-76: in turn %i a reserve that rolls %j arrives: %s', (turn, reserves, expected) => {
  expect(arrives(reserved(turn, { reserves }))).toBe(expected);
});

test('CORE-76: a reserve moves on from its own edge, and must', () => {
  const game = reserved(5, {}, { models: trooper() }).move('reds', [10, 20]);
  expect(placeOf(game, 'reds')[1]).toBeCloseTo(42, 0);
  expect(game.whyNot('reds', 'move')).toBeDefined();
  expect(placeOf(reserved(5, {}).done(), 'reds')[1]).toBeGreaterThanOrEqual(42);
});

test('CORE-76: one die brings on a transport, its riders and their character', () => {
  const game = drill(
    {
      reds: { models: carrier(), reserve: 'edge' },
      riders: { models: squad(3), aboard: 'reds' },
      lord: { models: hero(), joins: 'riders' },
    },
    { turn: 2, dice: { reserves: [4] } },
  );
  game.move('reds', [20, 43]).act({ do: 'disembark', unit: 'riders' });
  expect(placeOf(game, 'lord')[1]).toBeGreaterThan(35);
});

test('CORE-76: a reserve whose edge is shut waits', () => {
  const game = reserved(5, {}, {}, { terrain: [belt('impassable', 40, 48)] }).done();
  expect(game.unit('reds').where).toBe('reserve');
  expect(said(game)).toContain('reds had no room to arrive.');
});

test.each([
  [2, 6],
  [3, 66],
  [4, 66],
])('CORE-77: an outflanking roll of %i comes on by the short edge at x = %i', (die, x) => {
  const game = reserved(5, { outflank: [die] }, { models: trooper(), reserve: 'outflank' });
  expect(placeOf(game.move('reds', [36, 20]), 'reds')[0]).toBeCloseTo(x, 0);
});

test('CORE-77: on a 5 the owner chooses, and left is as the owner sees it', () => {
  const flanker = { models: trooper(), reserve: 'outflank' };
  const game = reserved(5, { outflank: [5] }, flanker);
  expect(placeOf(game.pick('The right').done(), 'reds')[0]).toBeGreaterThan(65);
  const across = drill({ others }, { turn: 5, blue: { blues: flanker } })
    .done()
    .done({ outflank: [1] });
  expect(placeOf(across.done(), 'blues')[0]).toBeGreaterThan(65);
});

const lateBy = (arrival, turn, dice, more) =>
  drill(
    {
      late: { models: trooper({}, 'scouts'), reserve: arrival },
      reds: { models: trooper(), at: [5, 40] },
    },
    { turn, dice, ...more },
  );

test.each([
  [3, 'not yet'],
  [4, 'it arrives'],
])('CORE-76: the log says of a %i for reserves in turn 2: %s', (face, result) => {
  expect(said(lateBy('edge', 2, { reserves: [face] })).at(-1)).toMatch(
    new RegExp(`^late rolled .*: ${result}`),
  );
});

test.each([
  [2, 'its left'],
  [3, 'its right'],
  [4, 'its right'],
  [5, 'either flank'],
])('CORE-77: the log says of a %i to outflank: %s', (face, result) => {
  expect(said(lateBy('outflank', 5, { outflank: [face] }))).toContain(
    `late rolled to outflank: ${result}.`,
  );
});

test('CORE-76: a unit that is not moved on comes 4" in at the middle of its edge', () => {
  expect(placeOf(lateBy('edge', 5).done(), 'late')).toEqual([36, 44]);
});

test('TABLE-14: a unit with no room along its edge does not arrive', () => {
  const game = lateBy('edge', 5, {}, { terrain: [belt('impassable', 41, 48)] }).move(
    'late',
    [36, 44],
  );
  expect([game.unit('late').where, game.marks('late')]).toEqual(['reserve', []]);
});
