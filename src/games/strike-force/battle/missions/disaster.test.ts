import { mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { said } from '../../../../../test/support/briefings.ts';
import { BASE, belt, playTo, squad, tank } from '../../../../../test/support/footwork.ts';
import { endGameTurn, isAllowed } from '../../../../../test/support/pitched.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  chief,
  lose,
  muddleThrough,
  options,
  order,
  resultOf,
  SQUARE,
  sergeant,
  setUp,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';
import { boundsAround } from '../../../../battle/terrain/bounds.ts';
import { REGISTRY } from '../../../battle.ts';

const mission = 'disaster';
const area = (x, y) => ({ id: `disaster-${x}`, name: 'Disaster', radius: 3, x, y });
const lone = (at, models = trooper()) => ({ models, at });
/** So many inches to the right of the area's first rim. */
const off = (inches, models) => lone([13 + BASE / 2 + inches, 24], models);
const doom = (red, rest) =>
  strike({
    mission,
    table: SQUARE,
    markers: [area(10, 24)],
    red,
    blue: { blues: lone([40, 4]) },
    ...rest,
  });
const spare = lone([40, 44]);
const tokens = (face, rest, offs = [3, 4]) =>
  setUp(mission, { table: SQUARE, dice: { tokens: [face], 'roll-off': offs }, ...rest });

test.each([
  [2, [1, 0]],
  [3, [1, 0, 1]],
  [5, [1, 0, 1, 0]],
])('SF-42: on a %i, two players place D3+1 tokens in turns', (face, expected) => {
  const [game, sides] = [tokens(face), []];
  while (game.battle.choice.rule === 'SF-42') {
    if (game.battle.choice.type === 'point') sides.push(game.battle.choice.side);
    const last = game.battle.choice.type === 'point' && sides.length === expected.length;
    game.usual(last ? { 'roll-off': [4, 3] } : {});
  }
  expect(sides).toEqual(expected);
  expect(game.battle.markers.map(({ radius }) => radius)).toEqual(expected.map(() => 3));
});

test('SF-42: each is within 12" of an edge, over 3" from a zone and over 12" from another', () => {
  const game = tokens(5).pick('By the left');
  const may = ([x, y]) => isAllowed(() => game.answer({ x, y }));
  expect(
    [
      [12.1, 24],
      [5, 14.9],
      [5, 33.1],
      [11.9, 15.1],
    ].map(may),
  ).toEqual([false, false, false, true]);
  game.pick('By the left');
  expect(
    [
      [11.9, 27],
      [11.9, 27.2],
    ].map(may),
  ).toEqual([false, true]);
});

test('SF-41, SF-42: up to four play, from 12" squares in the corners, with a token more for each', () => {
  expect(REGISTRY.missions[mission].sides).toEqual({ least: 2, most: 4 });
  const game = tokens(1, { green: { third: chief() } }, [6, 5, 4]);
  muddleThrough(game);
  expect(game.battle.markers).toHaveLength(3);
  const corners = game.battle.sides.map(({ zone }) =>
    [zone.inside[0], zone.inside[2]].flatMap(({ x, y }) => [x, y]),
  );
  expect(corners).toEqual([
    [0, 36, 12, 48],
    [0, 0, 12, 12],
    [36, 0, 48, 12],
  ]);
});

test.each([
  [-0.1, 'destroyed'],
  [0.1, 'table'],
])(
  'SF-43: a model that ends its move %d" outside the rim is %s, whatever its Wounds and saves',
  (inches, where) => {
    const game = doom({ reds: off(3, trooper({ w: 2, invulnerable: 3 })), spare });
    expect(game.move('reds', off(inches).at).unit('reds').where).toBe(where);
  },
);

test('SF-43: only those inside die, a vehicle is destroyed, and passing through is safe', () => {
  const game = doom({
    reds: off(2, squad(2)),
    tank: lone([10, 33], tank()),
    spare: lone([7.5, 21]),
  });
  expect(game.move('reds', [13.5, 24]).models('reds')).toHaveLength(1);
  expect(game.move('tank', [10, 26]).unit('tank').where).toBe('destroyed');
  expect(game.move('spare', [12.5, 21]).unit('spare').where).toBe('table');
});

test('SF-44: from turn 2, each game turn opens with one D3 for every area', () => {
  const game = doom({ spare }, { markers: [area(10, 24), area(38, 24)] });
  const radii = () => game.battle.markers.map(({ radius }) => radius);
  playTo(game, 'movement:1:1');
  expect(radii()).toEqual([3, 3]);
  expect(bulletins(endGameTurn(game, { growth: [4] }))).toContain('The areas grow 2": radius 5"');
  endGameTurn(game, { growth: [5] });
  expect(radii()).toEqual([8, 8]);
});

test('SF-43: those that an area has grown over, hidden or not, die when the game turn ends, unless they get out', () => {
  const red = {
    reds: off(1),
    quick: lone([10, 29]),
    shadow: lone([10, 19], sergeant('infiltrate')),
    spare,
  };
  const game = endGameTurn(order(doom(red), 'shadow', 'silent-strike'), { growth: [6] }).move(
    'quick',
    [10, 35],
  );
  const places = () => ['reds', 'quick', 'shadow'].map((name) => game.unit(name).where);
  playTo(game, 'movement:2:1');
  expect(places()).toEqual(['table', 'table', 'away']);
  endGameTurn(game, { growth: [1] });
  expect(places()).toEqual(['destroyed', 'table', 'destroyed']);
});

test('SF-43, SF-46: the survivor wins, and if the last die together it is a draw', () => {
  const end = (rest) =>
    resultOf(endGameTurn(endGameTurn(doom({ reds: off(1) }, rest), { growth: [6] })));
  expect([end(), end({ blue: { blues: lone([10, 29]) } })]).toEqual(['blue SF-46', 'draw SF-46']);
});

test('SF-45: a piece of terrain is dangerous once an area touches it', () => {
  const game = doom({ spare }, { terrain: [belt('difficult', 28.9, 30), belt('open', 18, 18.9)] });
  const going = () => game.battle.table.terrain.map((piece) => piece.going);
  endGameTurn(game, { growth: [3] });
  expect(going()).toEqual(['dangerous', 'open']);
  endGameTurn(game, { growth: [1] });
  expect(going()).toEqual(['dangerous', 'dangerous']);
});

const real = (rest) =>
  doom({ reds: { models: squad(3) } }, { table: { ...SQUARE, real: true }, ...rest });

test('SF-46: with more players, it goes on until one is left', () => {
  const game = lose(real({ green: { greens: lone() } }), 'blues');
  expect([resultOf(game), resultOf(lose(game, 'reds'))]).toEqual([null, 'green SF-46']);
});

test('SF-43: at a real table the players say who is inside, and are asked when a game turn ends', () => {
  const game = tell(
    real({ turn: 2, blue: { blues: {} } }),
    'red: ended a move in a disaster area: reds',
  ).answer(2);
  expect(game.models('reds')).toHaveLength(1);
  game.done({ leadership: [1, 1] });
  expect(options(endGameTurn(game))).toEqual(['No', 'reds', 'blues']);
  expect(resultOf(game.pick('reds').pick('blues'))).toBe('draw SF-46');
});

test('SF-42: tokens go within 12" of an edge and over 3" from any zone, and the count is logged', () => {
  const stretchesOf = (game) =>
    game.battle.choice.options.map(({ area }) => mapValues(boundsAround(area.inside), Math.round));
  const [left, right] = [0, 36].map((from) => ({
    left: from,
    right: from + 12,
    top: 15,
    bottom: 33,
  }));
  const [top, bottom] = [0, 36].map((from) => ({
    top: from,
    bottom: from + 12,
    left: 15,
    right: 33,
  }));
  const game = tokens(1);
  expect(stretchesOf(game)).toMatchObject([right, left]);
  expect(game.battle.choice.options[0].area.inside[0].y).toBeGreaterThan(15);
  expect(said(game)).toMatch('D3+1 for the disaster tokens: 2.');
  expect(game.usual().usual().battle.markers).toMatchObject([{ name: 'Disaster 1' }]);
  const three = tokens(1, { green: { greens: chief() } }, [5, 4, 3]);
  expect(stretchesOf(three)).toMatchObject([top, right, bottom, left]);
});

test('SF-16: a token with no legal place is not placed', () => {
  const game = tokens(1, { table: { width: 24, depth: 24 } }, [3, 4, 4, 3]);
  expect([game.battle.markers, said(game)]).toEqual([
    [],
    expect.stringContaining('nowhere to put Disaster 1'),
  ]);
});

test('SF-42: at a real table a token is put on the diagram, and its player is told where it may go', () => {
  const game = setUp(mission, { table: { ...SQUARE, real: true }, dice: {} });
  const { battle } = game.usual({ tokens: [1], 'roll-off': [3, 4] });
  expect(battle.markers).toMatchObject([{ name: 'Disaster 1', radius: 3 }]);
  expect(battle.choice.title).toMatch(
    'places Disaster 1 within 12" of a table edge, over 3" from any zone',
  );
});

test('SF-43: an Eternal Warrior who ends a move in an area loses one Wound, and the log says so', () => {
  const game = doom({ hero: off(1, trooper({ w: 2 }, 'eternal-warrior')), spare }).move(
    'hero',
    [12, 24],
  );
  expect([game.models('hero')[0].wounds, bulletins(game)]).toEqual([
    1,
    expect.stringContaining('have radius 3"'),
  ]);
  expect(said(game)).toMatch('hero had 1 model caught in a disaster area.');
});

test('SF-44, SF-45: growth is logged, and makes terrain dangerous unless it is impassable', () => {
  const terrain = [belt('impassable', 19, 20), belt('difficult', 28, 29)];
  const game = endGameTurn(doom({ spare }, { terrain }), { growth: [3] });
  expect(game.battle.table.terrain.map(({ going }) => going)).toEqual(['impassable', 'dangerous']);
  expect(said(game)).toMatch(/D3 for the disaster areas.*dangerous/s);
});
