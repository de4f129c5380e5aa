import { expect, test } from 'vitest';
import { drill, squad, tank } from '../../../test/support/footwork.ts';
import { endGameTurn } from '../../../test/support/pitched.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { victoryPoints } from './victory-points.ts';

const reds = { models: trooper(), at: [5, 40] };
const token = (id) => ({ id, until: 'battle-end' });

test.each([
  ['a destroyed unit', 75, { models: trooper(), destroyed: true }],
  ['a unit falling back', 75, { models: squad(4), fallingBack: true }],
  ['a unit off the table', 75, { models: squad(4), reserve: 'edge' }],
  ['a unit that lost half its models', 37, { models: squad(4), wounds: [0, 0] }],
  ['a unit that lost fewer', 0, { models: squad(5), wounds: [0, 0] }],
  ['a model that lost half its Wounds', 37, { models: trooper({ w: 4 }), wounds: [2] }],
  ['a model that lost fewer', 0, { models: trooper({ w: 3 }), wounds: [2] }],
  ['an immobilised vehicle', 37, { models: tank(), marks: [token('immobilised')] }],
  ['a shaken vehicle', 0, { models: tank(), marks: [token('shaken')] }],
])('CORE-107: %s of 75 points gives %i', (_, points, unit) => {
  const game = drill({ reds, prize: { at: [30, 30], points: 75, ...unit } }, { phase: 'assault' });
  expect(victoryPoints(game.battle)).toEqual([0, points]);
});

test.each([
  [100, {}, 1],
  [99, {}, null],
  [99, { drawMargin: 5 }, 1],
  [100, { victoryPointsBreakTies: false }, null],
])(
  'CORE-107: a lead of %i in a 1,000-point battle, with %o, is won by %s',
  (lead, more, winner) => {
    const mauled = { models: squad(2), at: [30, 30], points: 2 * lead, wounds: [0] };
    const settings = { victoryPointsBreakTies: true, ...more };
    const game = drill({ reds, mauled }, { turn: 7, pointsLimit: 1000, settings });
    expect(endGameTurn(game).battle.result.winner).toBe(winner);
  },
);
