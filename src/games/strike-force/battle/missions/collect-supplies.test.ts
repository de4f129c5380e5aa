import { expect, test } from 'vitest';
import { BASE, belt, playTo, said, tank } from '../../../../../test/support/footwork.ts';
import { isAllowed } from '../../../../../test/support/pitched.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  lose,
  muddleThrough,
  REAL,
  resultOf,
  setUp,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';
import { collectSupplies } from './collect-supplies.ts';

const mission = 'collect-supplies';
/** The first is at [20, 20], and red holds `held` of the rest. */
const counters = (held = 0) =>
  Array.from({ length: 9 }, (_, at) => ({
    ...{
      id: `counter-${at + 1}`,
      name: `Counter ${at + 1}`,
      radius: 0.5,
      x: 20 + 5 * at,
      y: at ? 40 : 20,
    },
    ...(at > 0 && at <= held && { side: 0 }),
  }));
const foraging = (rest) =>
  strike({
    mission,
    markers: counters(),
    red: { reds: { models: trooper(), at: [16, 20], slot: 'Elites' } },
    blue: { blues: { models: trooper(), at: [20, 15] } },
    ...rest,
  });
const holder = (game) => game.battle.markers[0].side;
const TOUCHING = 20 - 0.5 - BASE / 2;

test('SF-26: one counter is at the centre, and the players place four each in turns, clear of zones and counters', () => {
  const game = setUp(mission).pick('Yes').usual();
  expect(game.battle.markers).toMatchObject([{ x: 36, y: 24 }]);
  const may = (x, y) => isAllowed(() => game.answer({ x, y }));
  expect([may(11.9, 5), may(60.1, 5), may(47.9, 24), may(48.1, 24), may(12.1, 5)]).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  const sides = [];
  while (game.battle.choice?.type === 'point') sides.push(game.battle.choice.side) && game.usual();
  expect([sides, game.battle.markers.length]).toEqual([[0, 1, 0, 1, 0, 1], 9]);
});

test('SF-16: a counter that has no legal place is not placed', () => {
  const terrain = [belt('impassable', -1, 23), belt('impassable', 25, 49)].map((piece) => ({
    ...piece,
    outline: piece.outline.map(({ x, y }) => ({ x: Math.min(Math.max(x, 12), 60), y })),
  }));
  const game = setUp(mission, { terrain });
  muddleThrough(game);
  expect(game.battle.markers).toHaveLength(3);
  expect(said(game).filter((line) => /nowhere|no room/i.test(line))).toHaveLength(6);
});

test('SF-14, SF-27: any unit but a vehicle claims a counter by ending its move touching it', () => {
  expect(holder(foraging().move('reds', [TOUCHING, 20]))).toBe(0);
  expect(holder(foraging().move('reds', [TOUCHING - 0.1, 20]))).toBeUndefined();
  expect(holder(foraging().move('reds', [22, 20]))).toBeUndefined();
  expect(
    holder(foraging({ red: { reds: { models: tank(), at: [12, 20] } } }).move('reds', [20, 20])),
  ).toBeUndefined();
});

test('SF-27: it stays claimed until an enemy does the same', () => {
  const game = foraging()
    .move('reds', [TOUCHING, 20])
    .done()
    .run('reds', [2, 20], { run: [6] });
  expect(holder(playTo(game, 'movement:1:1'))).toBe(0);
  expect(holder(game.move('blues', [20, 20]))).toBe(1);
});

test('SF-27: the sixth counter wins at once', () => {
  const claiming = (held) => foraging({ markers: counters(held) }).move('reds', [20, 20]);
  expect([resultOf(claiming(4)), resultOf(claiming(5))]).toEqual([null, 'red SF-27']);
});

test('SF-27: at a real table the players say who claims what', () => {
  const game = foraging({ ...REAL, markers: counters(4), red: { reds: {} }, blue: { blues: {} } });
  tell(tell(game, 'Counter 1: red'), 'Counter 2: blue');
  expect(bulletins(game)).toMatch(/red holds 4 of the 6 .*\nblue holds 1 of/);
  expect(resultOf(tell(tell(game, 'Counter 8: red'), 'Counter 9: red'))).toBe('red SF-27');
});

test('SF-16: a side that is wiped out loses, whatever it holds', () => {
  expect(resultOf(lose(foraging({ ...REAL, markers: counters(5) }), 'reds'))).toBe('blue SF-16');
});

test('SF-27: the briefing never asks for more counters than a variant has', () => {
  expect(collectSupplies.text).toContain('hold 6 of the 9 at once');
  expect(collectSupplies.textWith({ 'counters-each': 2 })).toContain('hold all 5 at once');
});

test('CORE-7, SF-25: a stalemate with no turn limit comes back to the players in turn 20', () => {
  const marks = [{ id: 'immobilised', until: 'battle-end' }];
  const game = foraging({
    red: { reds: { models: tank(), at: [10, 40], marks } },
    blue: { blues: { models: tank(), at: [40, 5], marks } },
  });
  expect(game.prompt.id).toBe('movement:20:0');
});

test('SF-26: left to themselves, players answer each other across the centre, and counters are an inch across', () => {
  const game = setUp(mission).pick('Yes').usual();
  while (game.battle.choice?.type === 'point') game.usual();
  const [, ...placed] = game.battle.markers.map(({ x, y }) => [x - 36, y - 24]);
  expect(placed).toEqual([
    [-14, 0],
    [14, 0],
    [0, -14],
    [0, 14],
    [-14, -14],
    [14, 14],
    [-14, 14],
    [14, -14],
  ]);
  expect(game.battle.markers.every(({ radius }) => radius === 0.5)).toBe(true);
});

test('SF-27: the log says who claims a counter, and a unit that is falling back claims none', () => {
  expect(said(foraging().move('reds', [TOUCHING, 20]))).toContain('red claimed Counter 1.');
  const red = { reds: { models: trooper(), at: [20, 17], fallingBack: true } };
  const game = foraging({ red, dice: { 'fall back': [1, 2] } });
  expect([game.models('reds')[0].y, holder(game)]).toEqual([expect.closeTo(20), undefined]);
});

test('SF-27, CORE-12: a model that dangerous terrain kills on its way to a counter does not claim it', () => {
  const holderAfter = (roll) =>
    holder(
      foraging({ terrain: [belt('dangerous', 19, 21)] }).move('reds', [TOUCHING, 20], {
        difficult: [6, 6],
        dangerous: [roll],
      }),
    );
  expect([holderAfter(1), holderAfter(2)]).toEqual([undefined, 0]);
});
