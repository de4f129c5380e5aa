import { expect, test } from 'vitest';
import { said } from '../../../../../test/support/briefings.ts';
import { BASE, belt, placeOf, squad } from '../../../../../test/support/footwork.ts';
import { endGameTurn, fits } from '../../../../../test/support/pitched.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  chief,
  lose,
  options,
  order,
  REAL,
  resultOf,
  SQUARE,
  sergeant,
  setUp,
  strike,
} from '../../../../../test/support/strike-force.ts';

const mission = 'ambush';
/** Red is about to deploy round blue's bait. */
const baited = (blue, rest) => {
  const game = setUp(mission, { table: SQUARE, blue: { bait: chief(), ...blue }, ...rest });
  return game.pick('Attack').pick('bait');
};
const lone = (...kit) => ({ models: trooper({}, ...kit) });
const sprung = (blue, dice) => {
  const game = baited(blue);
  fits(game, 'chief', [24, 46]);
  return game.done(dice);
};

test('SF-37: one defender stands at the centre, and the attacker deploys over 18" away, or over 12" unseen', () => {
  const terrain = [{ ...belt('impassable', 19, 20), height: 'tall' }];
  const game = baited({ other: lone() }, { terrain });
  expect(placeOf(game, 'bait')).toEqual([24, 24]);
  const at = (inches) => fits(game, 'chief', [24, 24 + Math.sign(inches) * BASE + inches]);
  expect([17.9, 18.1, -11.9, -12.1].map(at)).toEqual([false, true, false, true]);
  expect(() => game.act({ do: 'reserve', unit: 'chief', arrival: 'edge' })).toThrow(
    /everything is deployed/,
  );
});

test.each([
  [5, []],
  [4, ['scouts']],
])('SF-38: on a %i, with %j, a defender goes within 4" of another', (face, kit) => {
  const game = sprung({ other: lone(...kit) }, { ambush: [face] });
  expect([4.1, 3.9].map((inches) => fits(game, 'other', [24, 24 + BASE + inches]))).toEqual([
    false,
    true,
  ]);
  expect(game.battle.order).toEqual([0, 1]);
});

test.each([
  [6, []],
  [5, ['scouts']],
])('SF-38: on a %i, with %j, it goes anywhere, as close as 1" to the enemy', (face, kit) => {
  const game = sprung({ other: lone(...kit) }, { ambush: [face] });
  const at = (inches, dice) =>
    game.answer(
      { poses: [{ model: game.models('other')[0].id, x: 24, y: 46 - BASE - inches, facing: 0 }] },
      dice,
    );
  expect(() => at(0.9)).toThrow(/enemy/);
  expect(at(1.05, { 'first turn': [1] }).unit('other').where).toBe('table');
});

test.each([
  [[2, 4], 1],
  [[2, 3], 0],
])('SF-39: each freely placed unit earns a die, and on %j side %i starts', (faces, first) => {
  const game = sprung({ one: lone(), two: lone(), three: lone() });
  game
    .pick('one', { ambush: [6] })
    .usual()
    .pick('two', { ambush: [5] })
    .usual({ ambush: [6] });
  expect(game.usual({ 'first turn': faces }).battle).toMatchObject({ turn: 1, active: first });
});

test('SF-38: with no list, the phone asks about Scouts, and says where the unit goes', () => {
  const game = setUp(mission, {
    ...REAL,
    dice: {},
    red: { reds: {} },
    blue: { bait: { commands: true }, other: {} },
  });
  game
    .pick('Done', { 'roll-off': [4, 3] })
    .pick('Attack')
    .pick('bait')
    .pick('Done')
    .done();
  expect(game.pick('Yes', { ambush: [5] }).prompt.title).toBe(
    'Deploy other anywhere over 1" from the enemy',
  );
});

const lastTurn = (rest) => {
  const blue = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((name) => [name, { models: sergeant('infiltrate') }]),
  );
  return strike({ ...REAL, mission, turn: 6, red: { reds: lone() }, blue, ...rest });
};

test.each([
  ['ab', 'blue SF-40'],
  ['abc', 'draw SF-40'],
  ['abcd', 'red SF-40'],
])('SF-40: with %s of four defenders lost, the result is %s', (lost, result) => {
  const game = lastTurn();
  for (const name of lost) lose(game, name);
  expect(resultOf(endGameTurn(game))).toBe(result);
});

test('SF-24, SF-40: a defender that is hiding at the end is not left', () => {
  const game = lose(lose(lastTurn(), 'a'), 'b').done().done().done();
  expect(resultOf(endGameTurn(order(game, 'c', 'silent-strike')))).toBe('draw SF-40');
});

test('SF-37: the largest unit is offered first as the bait, and the log gives the roles', () => {
  const game = setUp(mission, {
    table: SQUARE,
    blue: { boss: chief(), mob: { models: squad(3) } },
  }).pick('Attack');
  expect([options(game), bulletins(game)]).toEqual([['mob', 'boss'], '']);
  expect(said(game)).toMatch('red attacks, and blue defends.');
});
