import { expect, test } from 'vitest';
import { drill, rifle, squad } from '../../../test/support/footwork.ts';
import { endGameTurn } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { fateOf } from './ending.ts';
import { seizeGround } from './seize-ground.ts';

const reds = { models: trooper(), at: [5, 40] };

test.each([
  [4, undefined, 'playing'],
  [5, 2, 'finished'],
  [5, 3, 'playing'],
  [6, 3, 'finished'],
  [6, 4, 'playing'],
  [7, undefined, 'finished'],
])('CORE-106: after turn %i, with a roll of %s, the battle is %s', (turn, face, stage) => {
  const game = endGameTurn(drill({ reds }, { turn }), { 'play on': face ? [face] : [] });
  expect(game.battle.stage).toBe(stage);
});

test('CORE-106: a fixed number of turns takes the place of the rolls', () => {
  const after = (turn) => endGameTurn(drill({ reds }, { turn, settings: { turns: 6 } })).battle;
  expect([after(5).stage, after(6).stage]).toEqual(['playing', 'finished']);
});

test('CORE-106: units falling back or in reserve at the end count as destroyed', () => {
  const game = drill(
    {
      reds,
      running: { models: squad(2), at: [20, 20], fallingBack: true },
      late: { models: squad(2), reserve: 'edge' },
    },
    { turn: 7, phase: 'assault' },
  );
  expect(endGameTurn(game).battle.result).toMatchObject({ winner: 1, score: [0, 2] });
});

test('CORE-106: wiping out the enemy wins at once, whatever the objectives', () => {
  const game = drill(
    { reds: { models: trooper({}, rifle), at: [70, 20], slot: 'Elites' } },
    { mission: seizeGround, phase: 'shooting' },
  );
  game.shoot('reds', 'blues', { hit: [4], wound: [4], save: [3] });
  expect(game.battle.result).toMatchObject({ winner: 0, rule: 'CORE-106' });
  expect(game.prompt).toBeUndefined();
});

const concede = (game, side) => game.command({ type: 'concede', seat: game.battle.seats[side].id });

test('CLUB-12: a side may concede in the enemy turn, and loses', () => {
  const game = concede(drill({ reds }), 1);
  expect(game.battle.result).toMatchObject({ winner: 0, rule: 'CLUB-12' });
  expect(() => concede(game, 0)).toThrow('The battle is over.');
});

test('CLUB-12: of three sides two play on, and the units of the third leave', () => {
  const game = concede(drill({ reds }, { green: { greens: { ...reds, at: [40, 20] } } }), 0);
  expect(game.prompt.id).toBe('movement:1:1');
  expect(game.unit('reds').where).toBe('destroyed');
  expect(concede(game, 1).battle.result.winner).toBe(2);
});

test.each([
  [1, 'intact'],
  [2, 'half'],
  [3, 'under-half'],
])('CORE-107, CORE-114: a unit of four that has lost %i ends as %s', (lost, fate) => {
  const game = drill({ reds: { ...reds, models: squad(4), wounds: Array(lost).fill(0) } });
  expect(fateOf(game.battle, game.unit('reds'))).toBe(fate);
});
