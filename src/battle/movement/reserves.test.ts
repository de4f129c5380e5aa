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
