import { expect, test } from 'vitest';
import { belt, playTo, said } from '../../../../../test/support/footwork.ts';
import { endGameTurn } from '../../../../../test/support/pitched.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  carbine,
  facts,
  lose,
  offer,
  order,
  resultOf,
  SQUARE,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';

const line = (name, count, y) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `${name}${at + 1}`,
      { models: trooper({}, carbine), at: [5 + 5 * at, y] },
    ]),
  );
const patrol = (rest) =>
  strike({
    mission: 'recon',
    table: SQUARE,
    red: line('red', 3, 4),
    blue: line('blue', 3, 14),
    ...rest,
  });
const real = (reds, blues) =>
  patrol({ table: { ...SQUARE, real: true }, red: line('red', reds), blue: line('blue', blues) });
const through = (game, name) =>
  tell(game, `${name.slice(0, -1)}: left by the enemy's edge: ${name}`);
const endTurn = (game) => game.done().done().done();

test('SF-31: it is night in every turn', () => {
  const roll = (purpose) => (purpose === 'hit' ? expect.unreachable() : 1);
  const game = patrol({ turn: 9, phase: 'shooting' }).shoot('red1', 'blue1', { roll });
  expect(game.log.at(-1).text).toBe('red1 could not make out blue1.');
});

test("SF-31: a unit may leave by the opponent's edge, and by no other", () => {
  const game = patrol().move('red1', [0, 4]);
  expect(game.battle.choice).toBeNull();
  expect(game.move('red2', [10, 0]).pick('Yes').unit('red2').where).toBe('away');
  expect(game.move('red3', [15, 0]).pick('No').unit('red3').where).toBe('table');
  expect(offer(playTo(game, 'movement:2:0'), 'red1', 'leave')).toBeUndefined();
  expect(order(game, 'red3', 'leave', {}).unit('red3').where).toBe('away');
  expect(resultOf(game)).toBeNull();
  expect(resultOf(game.done().done())).toBe('red SF-32');
});

test('SF-32: it ends with the player turn in which an army has a third or fewer of its units on the table', () => {
  const game = real(6, 3);
  for (const name of ['red1', 'red2', 'red3']) lose(game, name);
  expect(resultOf(endTurn(through(game, 'blue1')))).toBeNull();
  expect(bulletins(lose(game, 'red4'))).toMatch(
    /red has 0 units .* 2 on the table, so the game ends/,
  );
  expect(resultOf(game.done().done())).toBeNull();
  expect(resultOf(game.done())).toBe('blue SF-32');
});

test('SF-32: an empty table is no defeat, and equal numbers are a draw', () => {
  expect(resultOf(endGameTurn(lose(through(real(2, 3), 'red1'), 'red2')))).toBe('red SF-32');
  expect(resultOf(lose(real(1, 3), 'red1'))).toBe('draw SF-32');
  expect(resultOf(endTurn(through(through(real(1, 3), 'red1'), 'blue1')))).toBe('draw SF-32');
});

test('SF-31: only a unit on the table can be said to have left, and the log tells of it', () => {
  const game = through(real(6, 6), 'red1');
  expect(said(game).at(-1)).toBe("red1 left by the enemy's edge.");
  expect(facts(game).filter((fact) => /edge: red[12]/.test(fact))).toEqual([
    "red: left by the enemy's edge: red2",
  ]);
  expect(offer(game, 'red2', 'leave')).toBeUndefined();
});

test('SF-31: a unit that leaves is out of its combat', () => {
  const red = { ...line('red', 6), red1: { models: trooper(), foes: ['blue1'] } };
  const game = patrol({ table: { ...SQUARE, real: true }, red, blue: line('blue', 6) });
  expect(through(game, 'red1').unit('blue1').foes).toEqual([]);
});

test('SF-31, CORE-12: a unit that dies in dangerous terrain at the edge has not got through', () => {
  const game = patrol({ terrain: [belt('dangerous', 0, 2)] });
  game.move('red1', [5, 0], { difficult: [6, 6], dangerous: [1] });
  expect([game.unit('red1').where, game.battle.choice]).toEqual(['destroyed', null]);
  game.move('red2', [10, 0], { difficult: [6, 6], dangerous: [2] });
  expect(game.battle.choice.title).toMatch("red2 has reached the enemy's edge");
});
