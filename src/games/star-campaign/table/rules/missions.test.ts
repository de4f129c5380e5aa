import { expect, test } from 'vitest';
import { skirmish, trooper } from '../../../../../test/support/skirmish.ts';
import { ARMIES } from '../../../../../test/support/star-front.ts';
import { meeting, starSkirmish } from '../../../../../test/support/star-table.ts';
import { distance } from '../../../../battle/geometry/point.ts';
import { whyNotBy } from '../../../../battle/set-up/restrictions.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import { REGISTRY } from '../../../battle.ts';
import { judgeVictory } from '../../battles/victory.ts';

const red = { raider: { models: trooper(), at: [30, 40] } };
const blue = { guard: { models: trooper(), at: [30, 5] } };
const green = { rover: { models: trooper(), at: [60, 20] } };

/** Red has won the roll-off and goes first, and blue is asked where red deploys. */
function march(mission, port) {
  const war = { port, faces: { mission } };
  const dice = { 'roll-off': [6, 1] };
  return starSkirmish({ fromStart: true, deployment: 'pitched-battle', war, red, blue, dice }).pick(
    'Yes',
  );
}

test("STAR-31: first turn is rolled for, but the defender picks the attacker's edge", () => {
  const game = march(6);
  expect(game.battle.choice).toMatchObject({ side: 1, title: 'Where does red deploy?' });
  game.pick('The top');
  expect(game.battle.sides.map(({ edge }) => edge)).toEqual(['top', 'bottom']);
  expect(game.battle.order).toEqual([0, 1]);
});

test('STAR-31: the defender may move the terrain before anything is rolled', () => {
  const game = meeting(ARMIES.slice(0, 2)).bout(1);
  while (!game.match.state.choice) game.step();
  expect(game.match.state.choice).toMatchObject({ side: 1, rule: 'STAR-31', type: 'pick' });
});

test('STAR-31: an objective goes as near to a facility as the mission allows', () => {
  const game = march(1, { facilities: { shrine: 1 } }).pick('The bottom');
  game.answer({ x: 50, y: 3 }, { objectives: [1], 'roll-off': [6, 1] });
  expect(() => game.answer({ x: 20, y: 30 })).toThrow();
  game.usual();
  // It must be over 12" from the edge, and so 9" from the shrine.
  expect(distance(game.battle.markers[0], { x: 50, y: 3 })).toBeLessThan(10);
});

function toTheEnd(game) {
  while (game.prompt?.kind === 'phase') game.done();
  return game;
}

test('STAR-32: a tie on the table goes to the defender', () => {
  const game = toTheEnd(starSkirmish({ red, blue, settings: { turns: 1 } }));
  expect(game.battle.result).toMatchObject({ winner: 1, score: [0, 0], rule: 'STAR-32' });
  expect(game.war.hear(game.battle).campaign.sites.port.controller).toBe('p2');
});

test('STAR-37: three sides play in the order that the campaign rolled, with no roll-off', () => {
  const war = { faces: { mission: 6, 'order of play': 2 } };
  const game = starSkirmish({ fromStart: true, war, red, blue, green });
  expect(game.battle.order).toEqual([1, 2, 0]);
  expect(game.battle.choice.side).toBe(2);
});

const throng = (sides, more) =>
  meeting(Array(sides).fill(ARMIES[0]), { port: { size: 'small' }, ...more });

test.each([5, 8])('STAR-37, CORE-104: %i sides each have a zone and an objective', (sides) => {
  const bout = throng(sides, { faces: { mission: 4 } }).bout(1);
  while (bout.match.state.turn < 1) bout.step();
  const { markers, units, ...battle } = bout.match.state;
  expect(new Set(battle.sides.map(({ zone }) => JSON.stringify(zone.inside))).size).toBe(sides);
  expect(markers).toHaveLength(sides);
  const deployed = units.filter(({ where }) => where === 'table');
  expect(new Set(deployed.map(({ side }) => side)).size).toBe(sides);
});

test('STAR-37: nine sides are told to play without a table, and bots are not left to try', () => {
  const war = throng(9);
  expect(() => war.setUp()).toThrow('A table takes 8 sides');
  expect(() => war.run({ type: 'order-bots', battle: 'b1' })).toThrow('A table takes 8 sides');
});

test('CLUB-27: an organiser cannot have bots start their own battle afresh', () => {
  const war = meeting(ARMIES.slice(0, 2));
  war.campaign.seats.p1.person = 'organiser';
  war.run({ type: 'open-table', battle: 'b1', game: 'table', real: false });
  expect(() => war.run({ type: 'order-bots', battle: 'b1' })).toThrow('Finish it there');
});

test('STAR-37: the sole highest score wins, and a tie between attackers goes to the defender', () => {
  const gunner = (at) => ({ models: trooper({}, assault(1)('Gun', [48, 3, 1])), at });
  const kill = { hit: [4], wound: [4] };
  const begin = () =>
    starSkirmish({
      ...{ phase: 'shooting', settings: { turns: 1 } },
      red: { raider: gunner([30, 40]) },
      blue: { guard: gunner([30, 5]) },
      green: Object.fromEntries(
        [10, 20, 30].map((y) => [`at-${y}`, { models: trooper(), at: [60, y] }]),
      ),
    }).shoot('raider', 'at-10', kill);

  expect(toTheEnd(begin()).battle.result.winner).toBe(0);
  const tied = begin();
  while (tied.battle.active === 0 || tied.battle.phase !== 'shooting') tied.done();
  toTheEnd(tied.shoot('guard', 'at-20', kill));
  expect(tied.war.hear(tied.battle).campaign.battles.b1.result).toMatchObject({
    winner: 'p3',
    score: { p1: 1, p2: 1, p3: 0 },
  });
});

test('STAR-37: a combat waits out the Assault phase of a side that is not in it', () => {
  const game = starSkirmish({
    phase: 'shooting',
    red,
    blue: { guard: { models: trooper(), at: [60, 20.98], foes: ['rover'] } },
    green,
  });
  game.done({ hit: [1, 1, 1, 1] });
  const struck = game.events.filter(
    ({ type, what }) => type === 'turn-began' || what?.includes('hit'),
  );
  const moments = struck.map(({ type, side }) => (type === 'rolled' ? 'blow' : side));
  expect(moments).toEqual([0, 1, 'blow', 'blow', 2, 'blow', 'blow', 0]);
});

test('STAR-30: a planetstrike is Planetfall, and a shield generator can cancel its firestorm', () => {
  const war = { planetstrike: true, port: { facilities: { 'shield-generator': 1 } } };
  const game = starSkirmish({ fromStart: true, war, red, blue });
  while (game.prompt.kind === 'choice') game.usual();
  game
    .done()
    .done({ firestorm: [1] })
    .usual({ shield: [4] });
  expect(game.battle.mission).toBe('planetfall');
  expect(game.battle.choice.title).toBe('Aim firestorm strike 2 of 4');
  expect(game.events.some(({ type }) => type === 'burst')).toBe(false);
});

test('STAR-30, STAR-37: rivals who both make a planetstrike each have a firestorm, and may deep strike', () => {
  const game = starSkirmish({
    war: { planetstrike: true },
    red,
    blue,
    green,
    dice: { firestorm: [1] },
  });
  const miss = { scatter: [3], direction: [180], 'scatter distance': [6, 6] };
  expect(game.battle.choice).toMatchObject({ side: 0, title: 'Aim firestorm strike 1 of 1' });
  game.usual({ ...miss, firestorm: [2] });
  expect(game.battle.choice).toMatchObject({ side: 1, title: 'Aim firestorm strike 1 of 2' });
  const mayDrop = (name) => !whyNotBy(game.field, game.unit(name), 'deep-strike');
  expect(['raider', 'guard', 'rover'].map(mayDrop)).toEqual([true, true, false]);
});

test('STAR-36: allies fight as one side, and desperate ones keep an eye on each other', () => {
  const before = (war) =>
    war
      .run({ type: 'ally', seat: 'p1', other: 'p2' })
      .run({ type: 'ally', seat: 'p2', other: 'p1' });
  const bout = meeting(ARMIES, { races: ['dark-eldar', 'orks', 'tau'], before }).bout(1);
  const rolls = [];
  while (bout.match.state.turn < 3) rolls.push(...bout.step().map(({ event }) => event.rule));
  expect(bout.match.state.seats.map(({ side }) => side)).toEqual([0, 0, 1]);
  expect(rolls).toContain('CORE-116');
});

test.each([
  ['red', 'red', 0],
  ['red', 'blue', 1],
])(
  'STAR-38: when the sides say that %s and %s met the terms of a boarding, side %i wins',
  (one, other, winner) => {
    const war = meeting([ARMIES[0], ARMIES[1]]);
    const [attacker, defender] = ['p1', 'p2'].map((seat) => ({ seat, army: 'primary' }));
    war.run({ type: 'decide', battle: 'b1', ruling: { how: 'unfought' } });
    war.run({
      type: 'stage-battle',
      title: 'a boarding',
      terms: 'Take the bridge.',
      attacker,
      defender,
    });
    const { extraRules } = war.setUp('rush', 'b2').setup;
    const game = toTheEnd(
      skirmish({ registry: REGISTRY, extraRules, settings: { turns: 1 }, red, blue }).usual(),
    );
    expect(game.pick(one).pick(other).battle.result.winner).toBe(winner);
  },
);

test.each([
  ['STAR-29', { p1: 2, p2: 1 }, 'p1'],
  ['STAR-32', { p1: 1, p2: 1 }, 'p2'],
  ['STAR-37', { p1: 2, p2: 1, p3: 0 }, 'p1'],
  ['STAR-37', { p1: 1, p2: 1, p3: 0 }, 'p3'],
])('%s is the rule given where scores of %j make %s the winner', (rule, scores, winner) => {
  const { battle } = meeting(ARMIES.slice(0, Object.keys(scores).length));
  expect(judgeVictory(battle, scores)).toMatchObject({ rule, winner });
});
