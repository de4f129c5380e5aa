import { expect, test } from 'vitest';
import { carrier, hero, squad } from '../../../test/support/footwork.ts';
import { endGameTurn, isAllowed, opening } from '../../../test/support/pitched.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { captureAndControl } from './capture-and-control.ts';
import { seizeGround } from './seize-ground.ts';
import { STANDARD_MISSIONS } from './standard.ts';

const puts = (game, x, y) => isAllowed(() => game.answer({ x, y }));

test('CORE-101: the standard missions are played on 72" by 48"', () => {
  for (const { table } of STANDARD_MISSIONS) expect(table).toMatchObject({ width: 72, depth: 48 });
});

test.each([
  [1, 'seize-ground', { objectives: [1] }],
  [2, 'seize-ground', { objectives: [1] }],
  [3, 'capture-and-control'],
  [4, 'capture-and-control'],
  [5, 'annihilation'],
  [6, 'annihilation'],
])('CORE-102: a %i for the mission is %s', (face, id, more = {}) => {
  const dice = { mission: [face], ...more, 'roll-off': [4, 3] };
  expect(opening({ mission: STANDARD_MISSIONS[0], dice }).battle.mission).toBe(id);
});

const seizing = (face) =>
  opening({ mission: seizeGround, dice: { objectives: [face], 'roll-off': [3, 4] } });

test.each([
  [2, [1, 0, 1]],
  [3, [1, 0, 1, 0]],
  [5, [1, 0, 1, 0, 1]],
])('CORE-102: on a %i, D3+2 objectives are placed in turn before sides are chosen', (face, by) => {
  const game = seizing(face);
  const placers = by.map((_, at) => {
    const { side } = game.battle.choice;
    game.usual(at === by.length - 1 ? { 'roll-off': [4, 3] } : {});
    return side;
  });
  expect(placers).toEqual(by);
  expect(game.battle.markers).toHaveLength(by.length);
  expect(game.prompt.title).toMatch(/go first/);
});

test('CORE-102: a Seize Ground objective is over 12" from the edges and from the others', () => {
  const game = seizing(1);
  const refused = [puts(game, 12, 20), puts(game, 60, 20), puts(game, 20, 12), puts(game, 20, 36)];
  expect(refused).toEqual([false, false, false, false]);
  expect(puts(game, 12.1, 20)).toBe(true);
  expect(puts(game, 24, 20)).toBe(false);
  expect(puts(game, 24.2, 20)).toBe(true);
});

test('CORE-102: in Capture and Control each puts one in their own zone, over 24" apart', () => {
  const game = opening({ mission: captureAndControl, deployment: 'dawn-of-war' });
  game.pick('Yes').pick('The bottom');
  expect(puts(game, 30, 23.9)).toBe(false);
  expect(puts(game, 30, 30)).toBe(true);
  expect(puts(game, 65, 30)).toBe(false);
  expect(puts(game, 30, 6.1)).toBe(false);
  expect(puts(game, 30, 5.9)).toBe(true);
  expect(game.prompt.kind).toBe('deploy');
});

function annihilated(red, blue) {
  const game = skirmish({
    turn: 7,
    red: { reds: { models: trooper(), at: [5, 40] }, ...red },
    blue: { blues: { models: trooper(), at: [5, 5] }, ...blue },
  });
  return endGameTurn(game).battle.result;
}

test('CORE-102: a character and a transport are a kill point each, and the most wins', () => {
  const result = annihilated(
    { lost: { models: trooper(), at: [20, 40], destroyed: true } },
    {
      riders: { models: squad(2), aboard: 'truck', destroyed: true },
      lord: { models: hero(), joins: 'riders' },
      truck: { models: carrier(), at: [30, 10], carries: 'riders', destroyed: true },
    },
  );
  expect(result).toMatchObject({ winner: 0, score: [3, 1] });
});

test('CORE-102: equal kill points are a draw, and a mauled unit gives none', () => {
  const result = annihilated({ mauled: { models: squad(3), at: [20, 40], wounds: [0, 0] } });
  expect(result).toMatchObject({ winner: null, score: [0, 0] });
});

test('CORE-102: the objectives are numbered from 1, as they are placed', () => {
  const game = seizing(1)
    .usual()
    .usual()
    .usual({ 'roll-off': [4, 3] });
  expect(game.battle.markers.map(({ name }) => name)).toEqual([
    'Objective 1',
    'Objective 2',
    'Objective 3',
  ]);
});
