import { expect, test } from 'vitest';
import { extra } from '../../../../test/support/briefings.ts';
import { hull } from '../../../../test/support/firing-range.ts';
import { skirmish, trooper } from '../../../../test/support/skirmish.ts';
import { times } from '../../../forces/samples/recruits.ts';
import { REGISTRY } from '../../battle.ts';
import { takeTheSector } from './mission.ts';

const ON_IT = [36, 27];
const squad = (at, more) => ({ models: times(4, trooper()), at, slot: 'Elites', ...more });

/** The last turn is played out with nobody doing anything. */
function ending({ red, blue, ...rest }) {
  const game = skirmish({
    registry: REGISTRY,
    mission: takeTheSector,
    turn: 7,
    extraRules: [extra('CORE-112')],
    red: { reds: squad([5, 44]), ...red },
    blue: { blues: squad([60, 4]), ...blue },
    ...rest,
  });
  while (!game.battle.result && !game.battle.choice) game.done({ roll: () => 1 });
  return game;
}
const lost = (points) => ({ models: trooper(), destroyed: true, points });

test('MAP-16: there is one objective, at the centre of the table', () => {
  const one = { models: trooper() };
  const game = skirmish({
    ...{
      registry: REGISTRY,
      mission: takeTheSector,
      fromStart: true,
      red: { one },
      blue: { other: one },
    },
    dice: { deployment: [1], 'roll-off': [6, 1] },
  });
  expect(game.battle.markers).toMatchObject([{ x: 36, y: 24 }]);
});

test.each([
  ['three of four', squad(ON_IT, { wounds: [1, 1, 1, 0] }), 0],
  ['two of four', squad(ON_IT, { wounds: [1, 1, 0, 0] }), null],
  ['a squad over 3" away', squad([36, 27.6]), null],
  ['a mobile tank', { models: hull(), at: ON_IT }, 0],
  [
    'an immobilised tank',
    { models: hull(), at: ON_IT, marks: [{ id: 'immobilised', until: 'battle-end' }] },
    null,
  ],
])('MAP-18: whether the objective is held by %s', (_, holder, winner) => {
  const { result } = ending({ red: { holder } }).battle;
  expect(result.winner).toBe(winner);
  expect(result.report.units.p1.map(({ objective }) => objective)).toEqual([false, winner === 0]);
});

test('MAP-18: any enemy on it, however weak, keeps it from being held', () => {
  const spoiler = squad([36, 21], { wounds: [1, 0, 0, 0] });
  expect(
    ending({ red: { holder: squad(ON_IT) }, blue: { spoiler } }).battle.result.winner,
  ).toBeNull();
});

test.each([
  [200, undefined, 1],
  [199, undefined, null],
  [200, 250, null],
])('MAP-17: a lead of %i, with a margin of %s', (points, margin, winner) => {
  const extraRules = [extra('MAP-17', undefined, margin && { margin })];
  expect(ending({ red: { gone: lost(points) }, extraRules }).battle.result).toMatchObject({
    winner,
    rule: 'MAP-17',
  });
});

test('MAP-17: where each meets one condition, the objective decides', () => {
  const { result } = ending({ red: { holder: squad(ON_IT), gone: lost(900) } }).battle;
  expect(result).toMatchObject({ winner: 0, rule: 'MAP-18' });
});

test('MAP-18: at a real table the players are asked who holds it, among those who can', () => {
  const game = ending({
    table: { real: true },
    red: { weak: squad(ON_IT, { wounds: [1, 0, 0, 0] }) },
  });
  expect(game.battle.choice.options.map(({ label }) => label)).toEqual(['None', 'reds', 'blues']);
  expect(game.pick('blues').battle.result).toMatchObject({ winner: 1, rule: 'MAP-18' });
});
