import { expect, test } from 'vitest';
import { carrier, squad, tank } from '../../../test/support/footwork.ts';
import { endGameTurn } from '../../../test/support/pitched.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { seizeGround } from './seize-ground.ts';

const marker = (id, x) => ({ id, name: id, x, y: 24, radius: 3 });

function lastTurn(red, blue, rest) {
  const game = skirmish({
    mission: seizeGround,
    turn: 7,
    markers: [marker('Well', 30), marker('Gate', 50)],
    red,
    blue: { blues: { models: trooper(), at: [5, 5] }, ...blue },
    ...rest,
  });
  return endGameTurn(game);
}

/** With the edge of its base that far to the right or, if negative, to the left of the Well. */
const off = (inches, rest) => ({
  models: trooper(),
  at: [30 + inches + Math.sign(inches) * 0.492, 24],
  ...rest,
});

test.each([
  ['Troops at 3"', 1, { reds: off(3) }],
  ['Troops at 3.1"', 0, { reds: off(3.1) }],
  ['Elites', 0, { reds: off(1, { slot: 'Elites' }) }],
  ['a Troops swarm', 0, { reds: off(1, { models: trooper({}, 'swarms') }) }],
  ['a Troops vehicle', 0, { reds: off(2, { models: tank() }) }],
  [
    'Troops in a transport',
    1,
    { truck: off(2, { models: carrier() }), reds: { models: squad(2), aboard: 'truck' } },
  ],
  ['Troops with enemy Elites at 3"', 0, { reds: off(1) }, { foe: off(-3, { slot: 'Elites' }) }],
  ['Troops with an enemy at 3.1"', 1, { reds: off(1) }, { foe: off(-3.1) }],
  ['Troops with an enemy tank near', 0, { reds: off(2) }, { foe: off(-3, { models: tank() }) }],
])('CORE-103: %s hold %i', (_, held, red, blue = {}) => {
  expect(lastTurn(red, blue).battle.result).toMatchObject({
    score: [held, 0],
    winner: held ? 0 : null,
  });
});

test('CORE-102: an objective each is a draw', () => {
  const game = lastTurn({ reds: off(1) }, { foe: off(19) });
  expect(game.battle.result).toMatchObject({ score: [1, 1], winner: null });
});

test('CORE-103: at a real table the players say who holds each objective', () => {
  const game = lastTurn({ reds: { models: trooper() } }, {}, { table: { real: true } });
  game.pick('blue').pick('Nobody');
  expect(game.battle.result).toMatchObject({ score: [0, 1], winner: 1 });
});
