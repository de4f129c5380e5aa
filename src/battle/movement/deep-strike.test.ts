import { expect, test } from 'vitest';
import {
  BASE,
  belt,
  drill,
  placeOf,
  rifle,
  said,
  squad,
  tank,
} from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';

const blue = { blues: { models: trooper(), at: [30, 20] } };
const falling = (models = trooper(), rest = {}) =>
  drill(
    { reds: { models, reserve: 'deep-strike' }, others: { models: trooper(), at: [34, 20] } },
    { turn: 5, blue, ...rest },
  );
const HIT = { scatter: [2] };

test('CORE-3, CORE-78: a hit lands on the spot, and an arrow scatters 2D6"', () => {
  expect(placeOf(falling().move('reds', [10, 10], HIT), 'reds')).toEqual([10, 10]);
  const arrow = { scatter: [3], direction: [90], 'scatter distance': [3, 4] };
  expect(placeOf(falling().move('reds', [10, 10], arrow), 'reds')).toEqual([10, 17]);
});

test('CORE-78: the rest are packed round the first', () => {
  const models = falling(squad(7)).move('reds', [10, 10], HIT).models('reds');
  const fromCentre = models.map(({ x, y }) => Math.round(Math.hypot(x - 10, y - 10)));
  expect(fromCentre.sort()).toEqual([0, 1, 1, 1, 1, 1, 1]);
});

test('CORE-78: difficult terrain is dangerous', () => {
  const game = falling(squad(2), { terrain: [belt('difficult', 5, 15)] });
  expect(game.move('reds', [10, 10], { ...HIT, dangerous: [1, 2] }).models('reds')).toHaveLength(1);
});

test('CORE-78: it may shoot as moving, or run, but not move or assault', () => {
  const game = falling(trooper({}, rifle)).move('reds', [30, 24], HIT);
  expect(game.whyNot('reds', 'move')).toBeDefined();
  game.done();
  expect([game.whyNot('reds', 'shoot', 'blues'), game.whyNot('reds', 'run')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(game.done().whyNot('reds', 'assault', 'blues').rule).toBe('CORE-78');
  const far = falling(trooper({}, rifle)).move('reds', [30, 35], HIT).done();
  expect(far.whyNot('reds', 'shoot', 'blues')).toBeDefined();
});

test.each([
  [[], false],
  [['fast'], true],
])('CORE-78: a vehicle with %j shoots as if cruising', (rules, shoots) => {
  const game = falling(tank(heavy(1)('Cannon', [48, 8]), ...rules))
    .move('reds', [30, 35], HIT)
    .done();
  expect(game.whyNot('reds', 'shoot', 'blues') === undefined).toBe(shoots);
});

test('CORE-78: it must aim at the table, and left alone it aims for clear ground', () => {
  expect(() => falling().move('reds', [-5, 10])).toThrow(/on the table/);
  const twin = { models: squad(3), reserve: 'deep-strike' };
  const game = drill({ reds: twin, more: twin }, { turn: 5 }).done({ scatter: [1, 1] });
  expect([game.unit('reds').where, game.unit('more').where]).toEqual(['table', 'table']);
});

test.each([
  ['off the table', [0.3, 10]],
  ['on impassable terrain', [10, 41]],
  ['on a friend', [34, 20.9]],
  ['within 1" of an enemy', [30, 20.95 + BASE]],
])('CORE-79: landing %s is a mishap, which on a 2 destroys the unit', (_, at) => {
  const game = falling(trooper(), { terrain: [belt('impassable', 40, 42)] });
  expect(game.move('reds', at, { ...HIT, mishap: [2] }).unit('reds').where).toBe('destroyed');
});

test('CORE-79: landing just over 1" from an enemy is none', () => {
  expect(
    falling()
      .move('reds', [30, 21.05 + BASE], HIT)
      .unit('reds').where,
  ).toBe('table');
});

test.each([3, 4])(
  'CORE-79: on a %i the opponent places it, and terrain is still dangerous',
  (die) => {
    const game = falling(trooper({ w: 2 }), { terrain: [belt('difficult', 40, 48)] });
    game.move('reds', [30, 20], { ...HIT, mishap: [die] });
    expect(game.prompt.seats).toEqual(['p2']);
    game.answer({ to: { x: 60, y: 44 } }, { dangerous: [1] });
    expect(placeOf(game, 'reds')).toEqual([60, 44]);
    expect(game.models('reds')[0].wounds).toBe(1);
  },
);

test('CORE-79: on a 5 it goes back into reserve, until its next turn', () => {
  const game = falling().move('reds', [30, 20], { ...HIT, mishap: [5] });
  expect(game.whyNot('reds', 'move').message).toMatch(/in reserve/);
  expect(game.done().unit('reds').where).toBe('reserve');
});

test('CORE-79: at a real table the player says whether there is a mishap', () => {
  const game = falling(trooper(), { table: { real: true } }).move('reds', [0, 0], HIT);
  expect(
    game
      .pick('Yes', { mishap: [3] })
      .pick('Open')
      .unit('reds').where,
  ).toBe('table');
});

test.each([
  [2, 'it is lost'],
  [3, 'the enemy places it'],
  [4, 'the enemy places it'],
  [5, 'back into reserve'],
])('CORE-79: the log says of a mishap on a %i that %s', (face, result) => {
  const lines = said(falling().move('reds', [30, 20], { ...HIT, mishap: [face] }));
  expect(lines.join('\n')).toMatch(
    new RegExp(`to deep strike: .*\n.*for a deep strike mishap: ${result}`),
  );
});

test('CORE-79: the next enemy to play places it, as near as 1" from their own', () => {
  const game = falling(trooper(), { green: { greens: { models: trooper(), at: [60, 40] } } });
  expect(game.move('reds', [30, 20], { ...HIT, mishap: [3] }).battle.choice.side).toBe(1);
  game.answer({ to: { x: 30, y: 22.1 } });
  expect([placeOf(game, 'reds'), said(game).at(-1)]).toEqual([[30, 22.1], 'reds arrived.']);
});

test.each([
  [[0, 0], true],
  [[72, 48], true],
  [[-0.5, 9], false],
  [[9, -0.5], false],
])('CORE-78: %j is on the table to aim for: %s', (place, may) => {
  const aim = expect(() => falling().move('reds', place, { ...HIT, mishap: [5] }));
  (may ? aim.not : aim).toThrow('must aim for a place on the table');
});

test('CORE-76: a reserve that is not placed drops 12" in from its own edge, or as near as is safe', () => {
  const landing = (terrain) => placeOf(falling(trooper(), { terrain }).done(HIT), 'reds');
  expect([landing([]), landing([belt('impassable', 35, 37)])]).toEqual([
    [36, 36],
    [36, 40],
  ]);
});

test('CORE-78: a vehicle that lands in difficult terrain is immobilised on a 1', () => {
  const game = falling(tank(), { terrain: [belt('difficult', 5, 15)] }).move('reds', [10, 10], {
    ...HIT,
    dangerous: [1],
  });
  expect(game.marks('reds')).toContain('immobilised');
});
