import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boutOf } from '../../../../../test/support/bot-games.ts';
import { fromTheStart, teams } from '../../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { battleSetupSchema } from '../../../../battle/lobby/setup.ts';
import { Bout } from '../../../../bots/battle/bout.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import { times, vehicle } from '../../../../forces/samples/recruits.ts';
import { SPECTATOR } from '../../../../kernel/audience.ts';
import { seededDice } from '../../../../kernel/dice.ts';

const pair = {
  red: { scout: { models: trooper({}, 'deep-strike') } },
  blue: { guard: { models: trooper() } },
};
const opened = () => fromTheStart('kill-team', { ...pair, dice: { 'roll-off': [3, 4] } });

test('no file of the base game names Kill Team', () => {
  const root = new URL('../../../../battle/', import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const naming = (file) =>
    /kill.?team|\bKT-\d|mutant/i.test(`${file} ${readFileSync(new URL(file, root))}`);
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter(naming)).toEqual([]);
});

test('CORE-110: the table is 48" square with dense terrain, or 36" if the players like', () => {
  const { table } = boutOf('kill-team', 1).match.state;
  const usual = boutOf('annihilation', 1, { table: { width: 48 } }).match.state.table;
  expect([table.width, table.depth]).toEqual([48, 48]);
  expect(table.terrain.length).toBeGreaterThan(usual.terrain.length);
  const small = boutOf('kill-team', 1, { table: { width: 36, depth: 36 } });
  while (small.match.state.turn === 0) small.step();
  expect(small.match.state.units.filter(({ where }) => where !== 'table')).toEqual([]);
});

test('CORE-110: the roll-off winner picks a quarter and deploys first, and the other opposite', () => {
  const game = opened();
  expect([game.prompt.seats, game.battle.choice.options.length]).toEqual([['p2'], 4]);
  game.pick('The top left');
  expect([game.prompt.kind, game.prompt.seats]).toEqual(['deploy', ['p2']]);
  const place = (unit, x, y) => () =>
    game.act({
      do: 'deploy',
      unit,
      aim: { poses: [{ model: game.models(unit)[0].id, x, y, facing: 0 }] },
    });
  expect(place('guard', 23, 14.7)).toThrow();
  place('guard', 23, 14.4)();
  game.done();
  expect(place('scout', 10, 40)).toThrow();
  expect(place('scout', 25, 33.3)).toThrow();
  place('scout', 25, 33.6)();
});

test('CORE-110: there are no reserves', () => {
  const game = opened().usual().done();
  for (const arrival of ['edge', 'deep-strike'])
    expect(() => game.act({ do: 'reserve', unit: 'scout', arrival })).toThrow(/no reserves/);
});

test.each([
  [2, 1],
  [1, 0],
])('CORE-110: on a %i for the first deployer, side %i starts', (face, side) => {
  const game = opened()
    .usual()
    .done()
    .done({ 'first turn': [face] });
  expect([game.battle.turn, game.battle.active]).toEqual([1, side]);
});

/** Blue's turn is next. */
function thinned(models, dead, rest = {}) {
  const red = { scout: { models: trooper({}, assault(1)('Gun', [48, 3, 4])), at: [5, 40] } };
  return teams('kill-team', {
    red,
    blue: { squad: { models, at: [30, 5], dead, points: 60 } },
    ...rest,
  });
}

test.each([
  [6, 2, false],
  [6, 3, true],
  [5, 2, false],
  [5, 3, true],
])('KT-17, CORE-111: a team of %i that has lost %i tests: %s', (size, dead, tests) => {
  const game = thinned(times(size, trooper()), dead).endTurns(
    1,
    tests ? { 'break test': [4, 4] } : {},
  );
  expect(game.battle.result?.winner).toBe(tests ? 0 : undefined);
});

test('CORE-111: it tests its highest surviving Leadership', () => {
  const models = [trooper(), trooper({ ld: 9 }), trooper({ ld: 10 }), trooper()];
  expect(thinned(models, 2).endTurns(1, { 'break test': [4, 5] }).battle.result).toBeNull();
  const { result } = thinned(models, 2).endTurns(1, { 'break test': [5, 5] }).battle;
  expect(result).toMatchObject({ winner: 0, report: { score: { p1: 30, p2: 0 } } });
});

test('CORE-111: each test is at -1 for every earlier one, and only in its own turn', () => {
  const game = thinned(times(2, trooper()), 1)
    .endTurns(1, { 'break test': [3, 4] })
    .endTurns(1);
  expect(game.bulletins()).toContain('blue: 1 of 2 left; break test on Ld 6');
  expect(game.endTurns(1, { 'break test': [3, 3] }).battle.result).toBeNull();
  expect(game.endTurns(2, { 'break test': [3, 3] }).battle.result.winner).toBe(0);
});

test('CORE-111 †: without the penalty it can pass for ever, since there is no turn limit', () => {
  const game = thinned(times(2, trooper()), 1, { figures: { 'break-tests-worsen': 0 } });
  game.endTurns(18, { 'break test': Array(9).fill([3, 4]).flat() });
  expect([game.battle.turn, game.battle.result]).toEqual([10, null]);
});

test('CORE-111: a team with no models loses at once', () => {
  const game = thinned(trooper(), 0, { phase: 'shooting' }).shoot('scout', 'squad', {
    hit: [4],
    wound: [4],
  });
  expect(game.battle.result).toMatchObject({ winner: 0, rule: 'CORE-111' });
});

test('CORE-111: a limit that the players agree ends in a draw', () => {
  const game = thinned(trooper(), 0, { settings: { turns: 2 } }).endTurns(3);
  expect(game.battle.result).toBeNull();
  expect(game.endTurns().battle.result.winner).toBeNull();
});

test('KT-11: a vehicle lends its Leadership to the test', () => {
  const blue = {
    cart: { models: vehicle('Cart', 30, [3, 10, 10, 10]), at: [30, 10] },
    guard: { models: trooper(), at: [30, 5], dead: 1 },
  };
  const tested = (dice) =>
    thinned(trooper(), 0, { blue, armies: { blue: 'Necrons' } }).endTurns(1, {
      'break test': dice,
    });
  expect([tested([5, 5]).battle.result, tested([5, 6]).battle.result.winner]).toEqual([null, 0]);
});

test('KT-12: Fearless models still take the test', () => {
  const game = thinned(times(2, trooper({}, 'fearless')), 1).endTurns(1, { 'break test': [4, 4] });
  expect(game.battle.result.winner).toBe(0);
});

test('CORE-111: a team with no list is asked how its test went, with the penalty', () => {
  const side = (...names) => ({
    blanks: names.map((name) => ({ name })),
    seats: [{ bot: 'rush' }],
  });
  const setup = {
    mission: 'kill-team',
    table: { real: true },
    sides: [side('Ann', 'Bo'), side('Cy', 'Di')],
  };
  const { match } = new Bout(battleSetupSchema.parse(setup), '1');
  const { state } = match;
  const host = { person: null, viewer: SPECTATOR, byHost: true, dice: seededDice('1'), now: 0 };
  const pass = () => match.run({ type: 'apply-default', prompt: match.openPrompts()[0].id }, host);
  while (state.turn === 0) pass();
  match.game.apply(state, { type: 'destroyed', unit: 0 });
  const asked = new Set();
  for (; state.turn < 5 && asked.size < 2; pass())
    if (state.choice?.rule === 'CORE-111') asked.add(state.choice.title);
  expect([...asked]).toEqual([
    expect.stringMatching(/highest Ld\. Does/),
    expect.stringMatching(/highest Ld, less 1\./),
  ]);
});

test.each([
  [2, 'they start'],
  [1, 'the enemy starts'],
])('CORE-110: the first to deploy rolls a %i for the first turn, and %s', (face, result) => {
  const sides = { red: { a: { models: trooper() } }, blue: { b: { models: trooper() } } };
  const game = fromTheStart('kill-team', { ...sides, dice: { 'roll-off': [4, 3] } }).pick(
    'The top right',
  );
  expect(game.bulletins()).toEqual([]);
  game.done().done({ 'first turn': [face] });
  expect(game.said()).toContain(`red rolled for the first turn: ${result}.`);
});
