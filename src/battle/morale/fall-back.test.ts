import { expect, test } from 'vitest';
import {
  BASE,
  belt,
  drill,
  placeOf,
  playTo,
  posed,
  rifle,
  said,
  squad,
} from '../../../test/support/footwork.ts';
import { row, trooper } from '../../../test/support/skirmish.ts';
import { prohibition } from '../forbidding.ts';

const others = { models: trooper(), at: [60, 30] };
const fleeing = (dice, reds, rest) =>
  drill(
    { reds: { models: squad(4, rifle), at: [10, 30], fallingBack: true, ...reds }, others },
    { dice, ...rest },
  );
const FLEES = { 'fall back': [2, 3] };
const FAILS = { leadership: [4, 4], ...FLEES };
const PASSES = { leadership: [3, 4] };
const foe = (at) => ({ blue: { blues: { models: trooper(), at } } });

test('CORE-53: a unit falls back straight to its own edge, unslowed, in each of its Movement phases', () => {
  const game = fleeing(FAILS, {}, { terrain: [belt('difficult', 20, 48)] });
  expect(placeOf(game, 'reds')).toEqual([10, 35]);
  expect(game.whyNot('reds', 'move')).toBeDefined();
  expect(placeOf(playTo(game, 'shooting:1:1').done(FAILS), 'reds')).toEqual([10, 40]);
});

test.each([
  [42.4, 'table'],
  [42.6, 'destroyed'],
])('CORE-53: 5" from y = %d, the unit is %s', (y, where) => {
  const game = fleeing(FAILS, {
    at: [
      [10, 41],
      [11.5, 41],
      [13, 41],
      [14.5, y],
    ],
  });
  expect(game.unit('reds')).toMatchObject({ where, fled: where === 'destroyed' });
});

test('CORE-53: a unit that is boxed in is destroyed', () => {
  const wall = (left, right) => ({
    ...belt('impassable', 29, 31),
    id: `${left}`,
    outline: [
      [left, 29],
      [right, 29],
      [right, 31],
      [left, 31],
    ].map(([x, y]) => ({ x, y })),
  });
  const terrain = [
    belt('impassable', 28, 29),
    belt('impassable', 31, 32),
    wall(8, 9),
    wall(11, 12),
  ];
  expect(fleeing(FAILS, { models: trooper() }, { terrain }).unit('reds').where).toBe('destroyed');
});

test('CORE-12, CORE-53: dangerous terrain is tested on the way', () => {
  const game = fleeing(
    { ...FAILS, dangerous: [2, 1, 2, 2] },
    {},
    { terrain: [belt('dangerous', 32, 33)] },
  );
  expect(game.models('reds')).toHaveLength(3);
});

test('CORE-54: it shoots as moving, runs only toward its edge, and does not assault', () => {
  expect(
    fleeing(FLEES, {}, foe([10, 24]))
      .done()
      .whyNot('reds', 'shoot', 'blues'),
  ).toBeUndefined();
  expect(
    fleeing(FAILS, {}, foe([10, 20]))
      .done()
      .whyNot('reds', 'shoot', 'blues'),
  ).toBeDefined();
  expect(
    placeOf(
      fleeing(FAILS)
        .done()
        .run('reds', [10, 2], { run: [3] }),
      'reds',
    ),
  ).toEqual([10, 38]);
  const red = {
    reds: { models: trooper(), at: [10, 30], fallingBack: true },
    others: { ...others, at: [14, 27] },
  };
  expect(
    drill(red, { phase: 'assault', ...foe([10, 27]) }).whyNot('reds', 'assault', 'blues').rule,
  ).toBe('CORE-54');
});

test.each([
  [[3, 4], 'table'],
  [[4, 4], 'destroyed'],
])('CORE-54: assaulted under half strength, a roll of %j leaves it %s', (leadership, where) => {
  const blues = { models: squad(3), at: [10, 26], wounds: [0, 0], fallingBack: true };
  const game = drill(
    { reds: { models: trooper(), at: [13, 30] } },
    { phase: 'assault', blue: { blues, others } },
  );
  game.assault('reds', 'blues', { leadership, consolidate: where === 'table' ? [] : [1] });
  expect(game.unit('blues')).toMatchObject({ where, fallingBack: false });
});

test.each([
  ['at half strength', { wounds: [0, 0] }, undefined, PASSES],
  ['under half strength', { models: squad(5), wounds: [0, 0, 0] }, undefined, FLEES],
  ['in coherency', { at: row([10, 30], 4, BASE + 2) }, undefined, PASSES],
  ['out of coherency', { at: row([10, 30], 4, BASE + 2.05) }, undefined, FLEES],
  ['over 6" from an enemy', {}, foe([10, 23.95 - BASE]), PASSES],
  ['6" from an enemy', {}, foe([10, 24 - BASE]), FLEES],
])('CORE-55: whether a unit %s may test to regroup', (_, reds, rest, dice) => {
  expect(fleeing(dice, reds, rest).unit('reds').fallingBack).toBe(dice === FLEES);
});

test('CORE-55: having regrouped it moves 3" at most, and may shoot and assault', () => {
  const game = fleeing(PASSES, {}, foe([10, 22])).move('reds', [12.25, 2]);
  expect(placeOf(game, 'reds')).toEqual([10, 27]);
  expect(game.done().whyNot('reds', 'shoot', 'blues')).toBeUndefined();
  expect(game.done().whyNot('reds', 'assault', 'blues')).toBeUndefined();
});

test('CORE-55: it counts as moving even if it stays put', () => {
  expect(
    fleeing(PASSES, {}, foe([10, 15]))
      .done()
      .whyNot('reds', 'shoot', 'blues'),
  ).toBeDefined();
});

test('CORE-53, CORE-55: at a real table the player is asked about each condition, and the route', () => {
  const game = fleeing({}, {}, { table: { real: true } })
    .pick('Yes')
    .pick('No', FAILS);
  expect(game.pick('At the table edge').unit('reds').fled).toBe(true);
});

const broken = (reds, dice, rest) =>
  drill(
    { reds: { fallingBack: true, ...reds }, more: { models: trooper(), at: [60, 40] } },
    { dice, ...rest },
  );

test('CORE-53, CORE-55: the log says why a unit cannot regroup, and that it has left the table', () => {
  const blue = { blues: { models: trooper(), at: [10, 42] } };
  const lines = said(
    broken({ models: trooper(), at: [10, 46] }, { 'fall back': [1, 1] }, { blue }),
  ).join('\n');
  expect(lines).toMatch(/reds .*regroup.*enemy/);
  expect(lines).toMatch(/reds .*(table|edge)/);
});

test('CORE-54: a unit that is falling back runs toward its own edge, wherever it is sent', () => {
  const game = broken({ models: trooper(), at: [10, 20] }, {}, { phase: 'shooting' });
  expect(placeOf(game.run('reds', [10, 5], { run: [3] }), 'reds')).toEqual([10, 23]);
});

test.each([
  [{ marks: [{ id: 'gone-to-ground', until: 'next-turn-end' }] }, 'it already has'],
  [{ foes: ['blues'] }, 'locked in combat'],
])('CORE-23: a unit with %o cannot go to ground', (plight, why) => {
  const game = drill({
    reds: { models: trooper(), at: [69, 2], ...plight },
    more: { models: trooper(), at: [5, 5] },
  });
  expect(prohibition(game.field, game.unit('reds'), 'go-to-ground').message).toMatch(why);
});

test('CORE-53: a player who has asked to do so places the models that fall back, no further than the roll', () => {
  const game = fleeing(FAILS, { models: trooper() }, { asks: ['fall-back'] });
  expect(game.prompt.title).toBe('reds must fall back 5"');
  expect(() => game.answer(posed(game, 'reds', [[10, 35.5]]))).toThrow('too far');
  expect(placeOf(game.answer(posed(game, 'reds', [[10.3, 34.98]])), 'reds')).toEqual([10.3, 35]);
});
