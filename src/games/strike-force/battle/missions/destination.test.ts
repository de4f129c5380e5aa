import { expect, test } from 'vitest';
import { said, takeDefaults } from '../../../../../test/support/briefings.ts';
import { BASE, playTo, squad } from '../../../../../test/support/footwork.ts';
import { endGameTurn, fits } from '../../../../../test/support/pitched.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  chief,
  options,
  order,
  REAL,
  resultOf,
  setUp,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';
import { distance } from '../../../../battle/geometry/point.ts';

const mission = 'destination';
const ARROW = { scatter: [3], direction: [360], distance: [2, 3, 5], 'roll-off': [4, 3] };
const march = (rest) =>
  strike({
    mission,
    markers: [{ id: 'destination', name: 'The destination', radius: 0.8, x: 20, y: 20 }],
    red: { chief: chief([16, 20], 'infiltrate'), reds: { models: trooper(), at: [20, 24] } },
    ...rest,
  });
const TOUCHING = [20 - 0.8 - BASE / 2, 20];
const afterTwoTurns = (game) => resultOf(endGameTurn(endGameTurn(game)));

test('SF-33: the winner of a roll-off picks a role', () => {
  const game = setUp(mission, { dice: { 'roll-off': [3, 4] } });
  expect([game.battle.choice.side, options(game)]).toEqual([1, ['Attack', 'Defend']]);
  expect(bulletins(game.pick('Defend', ARROW))).toMatch(/^red's leader must reach/);
  expect(bulletins(setUp(mission).pick('Defend', ARROW))).toMatch(/^blue's leader must reach/);
});

test.each([
  [3, 46],
  [2, 41],
])('SF-34: the marker scatters 3D6" from the centre, or half on a hit (a %i)', (face, x) => {
  const game = setUp(mission).pick('Attack', { ...ARROW, scatter: [face] });
  expect(game.battle.markers).toMatchObject([{ x, y: 24 }]);
});

test('SF-34: the defender may deploy one unit within 6" of it, before the rest', () => {
  const asked = () => setUp(mission).pick('Attack', ARROW).pick('Yes').usual();
  expect(asked().pick('None').unit('boss').where).toBe('waiting');
  const game = asked().pick('boss');
  expect([
    fits(game, 'boss', [46, 30.1 + BASE / 2]),
    fits(game, 'boss', [46, 29.9 + BASE / 2]),
  ]).toEqual([false, true]);
  expect([game.prompt.kind, game.unit('chief').where]).toEqual(['deploy', 'waiting']);
});

test("SF-35: the attacker's leader wins by touching it at the end of two game turns in a row", () => {
  const game = endGameTurn(march().move('chief', TOUCHING));
  expect(resultOf(playTo(game, 'movement:2:1'))).toBeNull();
  expect(resultOf(endGameTurn(game))).toBe('red SF-35');
  expect(afterTwoTurns(march().move('chief', [TOUCHING[0] - 0.1, 20]))).toBeNull();
  expect(afterTwoTurns(march().move('reds', [20, 20]))).toBeNull();
});

test('SF-35: leaving it in between starts the count again', () => {
  const game = endGameTurn(march().move('chief', TOUCHING));
  game
    .move('chief', [16, 20])
    .done()
    .run('chief', TOUCHING, { run: [6] });
  expect(resultOf(endGameTurn(game))).toBeNull();
  expect(resultOf(endGameTurn(game))).toBe('red SF-35');
});

test.each([{}, REAL])('SF-24, SF-35: a leader who hides is not at the marker (%j)', (table) => {
  const game = march(table);
  if (table.table) tell(game, "red's leader: At the marker");
  else game.move('chief', TOUCHING);
  expect(afterTwoTurns(order(endGameTurn(game), 'chief', 'silent-strike'))).toBeNull();
});

test('SF-35: at a real table the players say where the leader is, and the defender wins at once if it is lost', () => {
  const real = () =>
    march({ ...REAL, red: { chief: { commands: true }, reds: {} }, blue: { blues: {} } });
  const game = endGameTurn(tell(real(), "red's leader: At the marker"));
  expect(bulletins(game)).toMatch(/has stayed 1 of the 2 turns/);
  expect(resultOf(endGameTurn(game))).toBe('red SF-35');
  expect(resultOf(tell(real(), "Leader slain: red's"))).toBe('blue SF-35');
});

test('SF-34: the defender’s guard, by default the largest unit, is set down within 6" of the marker', () => {
  const game = setUp(mission, { blue: { boss: chief(), mob: { models: squad(3) } } }).pick(
    'Attack',
    ARROW,
  );
  expect(said(game)).toMatch('to scatter the destination: 10"');
  takeDefaults(game);
  const [marker] = game.battle.markers;
  expect([game.unit('boss').where, game.unit('mob').where]).toEqual(['waiting', 'table']);
  for (const model of game.models('mob')) expect(distance(model, marker)).toBeLessThan(7.5);
});

test('SF-35: the log says once that the leader has reached the marker, and when it leaves', () => {
  const game = endGameTurn(march().move('chief', TOUCHING)).move('chief', [14, 20]).done();
  expect(said(game).match(/\w+(?= the destination\.)/g)).toEqual(['reached', 'left']);
});
