import { expect, test } from 'vitest';
import { playSeries } from '../../../../test/support/bot-games.ts';
import { said, takeDefaults } from '../../../../test/support/briefings.ts';
import { hull, piece } from '../../../../test/support/firing-range.ts';
import { BLANKS, realSetup, TablePhone } from '../../../../test/support/real-table.ts';
import { skirmish, trooper } from '../../../../test/support/skirmish.ts';
import { SAMPLE_ARMIES } from '../../../forces/samples/sample-armies.ts';
import { REGISTRY } from '../../../games/battle.ts';
import { scriptedDice } from '../../../kernel/dice.ts';
import { listTermsOf } from '../../lobby/list-checks.ts';
import { square } from '../works.ts';
import { planetfall } from './planetfall.ts';

const one = (more, ...kit) => ({ models: trooper({}, ...kit), ...more });
const variant = (figures) => ({
  format: 'warclerk-variant',
  version: 1,
  of: 'planetfall-attacker',
  name: 'Ours',
  limits: {},
  figures,
  orders: [],
});
const play = (rest) => skirmish({ registry: REGISTRY, mission: planetfall, ...rest });
const start = (rest) =>
  play({
    fromStart: true,
    red: { foot: one(), drop: one({}, 'deep-strike'), tank: { models: hull() } },
    blue: { guard: one() },
    ...rest,
  });
const NO_WORKS = { variant: variant({ 'free-fortifications': 0 }) };

test('CORE-121: the defender lays out the terrain, builds for nothing and names three objectives', () => {
  const game = start({ terrain: [piece('wood', 10, 10, 14, 14)] });
  expect(game.prompt.seats).toEqual(['p2']);
  game.pick('Wood').answer({ x: 50, y: 30 }).pick('No,');
  game.pick('Bastion').pick('Comms relay').usual().usual().pick('No more');
  takeDefaults(game, /drop zone/);
  expect(game.battle.table.terrain.map(({ name }) => name)).toEqual(['Wood', 'Comms relay']);
  expect(game.battle.table.terrain[0].outline[0]).toEqual({ x: 48, y: 28 });
  expect(game.unit('Bastion')).toMatchObject({ side: 1, where: 'table', points: 0 });
  expect(game.battle.markers).toHaveLength(3);

  expect(game.prompt.seats).toEqual(['p1']);
  game.pick('The left');
  expect(game.battle.sides.map(({ edge }) => edge)).toEqual(['left', 'right']);
  expect(game.usual().prompt).toMatchObject({ kind: 'deploy', seats: ['p2'] });
});

test.each([
  ['We will apply', ['Stratagems: Each side has 3 points to spend on any that your club uses.']],
  ['We will play without', []],
])('CORE-121, TABLE-28: the players are asked about stratagems, and say "%s"', (answer, kept) => {
  const { field } = takeDefaults(start(NO_WORKS), /^Stratagems.*3 points/).pick(answer);
  const notes = field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? []);
  expect(notes.map(({ text }) => text)).toEqual(kept);
});

test("CORE-121: each side's list is checked against its own chart", () => {
  const charts = [0, 1].map(
    (side) => listTermsOf(REGISTRY, { mission: 'planetfall' }, side).rules.id,
  );
  expect(charts).toEqual(['planetfall-attacker', 'planetfall-defender']);
});

test('CORE-122: the attacker starts wholly in reserve, and its infantry may deep strike but not its tanks', () => {
  const game = takeDefaults(start(NO_WORKS)).done();
  const declare = (unit, arrival) => () => game.act({ do: 'reserve', unit, arrival });
  expect(() => game.act({ do: 'deploy', unit: 'foot', aim: { to: { x: 9, y: 46 } } })).toThrow(
    'wholly from reserve',
  );
  expect(declare('tank', 'deep-strike')).toThrow('deep strike');
  declare('foot', 'deep-strike')();
  expect(['foot', 'drop', 'tank'].map((name) => game.unit(name).arrival)).toEqual([
    'deep-strike',
    'deep-strike',
    'edge',
  ]);
});

test.each([
  ['jump-infantry', true],
  ['jetbike', true],
  ['monstrous-creature', true],
  ['bike', false],
  ['beast', false],
])('CORE-122: whether an attacking %s may deep strike: %s', (type, may) => {
  const red = { unit: { models: { ...trooper(), type } } };
  const game = takeDefaults(start({ ...NO_WORKS, red })).done();
  const declare = () => game.act({ do: 'reserve', unit: 'unit', arrival: 'deep-strike' });
  if (may) expect(declare().unit('unit').arrival).toBe('deep-strike');
  else expect(declare).toThrow('deep strike');
});

test('CORE-122: the firestorm is D6 strikes and one for each objective, at S9 AP3; then reserves come on 3+', () => {
  const game = takeDefaults(
    start({ ...NO_WORKS, blue: { guard: { models: trooper({ t: 10, save: 3 }) }, rest: one() } }),
  );
  game.done().done({ firestorm: [2] });
  const { x, y } = game.models('guard')[0];
  for (let strikes = 0; strikes < 3; strikes++) game.answer({ x: 1, y: 1 }, { scatter: [1] });
  game.answer({ x, y }, { scatter: [1], wound: [4] });
  game.answer({ x, y }, { scatter: [1], wound: [5], reserves: [3, 2, 2] });
  expect(game.unit('guard').where).toBe('destroyed');
  expect(game.battle).toMatchObject({ turn: 1, active: 0 });
  expect(['foot', 'drop'].map((name) => game.marks(name))).toEqual([['arriving'], []]);
});

test.each([
  [2, { reserves: [1] }, []],
  [2, { reserves: [2] }, ['arriving']],
  [3, {}, ['arriving']],
])('CORE-122: in turn %i, a reserve with %j', (turn, dice, marks) => {
  const game = play({
    turn,
    dice,
    red: { late: one({ reserve: 'edge' }), foot: one({ at: [5, 40] }) },
    blue: { guard: one({ at: [60, 5] }) },
  });
  expect(game.marks('late')).toEqual(marks);
});

test("CORE-122: the defender's reserves use the same rolls, and a random edge", () => {
  const game = play({
    phase: 'shooting',
    red: { foot: one({ at: [5, 40] }) },
    blue: { late: one({ reserve: 'edge' }) },
  });
  game.done({ reserves: [3], edge: [6, 2] }).move('late', [36, 24]);
  expect(game.models('late')[0].x).toBeGreaterThanOrEqual(66);
});

test('CORE-122: only a unit with its own Deep Strike rule may assault as it lands', () => {
  const game = play({
    turn: 3,
    red: {
      foot: one({ reserve: 'deep-strike' }),
      drop: one({ reserve: 'deep-strike' }, 'deep-strike'),
    },
    blue: { guard: one({ at: [20, 20] }) },
  });
  game
    .move('foot', [20, 24], { scatter: [1] })
    .move('drop', [24, 20], { scatter: [1] })
    .done()
    .done();
  expect(game.whyNot('foot', 'assault', 'guard')).toMatchObject({ rule: 'CORE-78' });
  expect(game.whyNot('drop', 'assault', 'guard')).toBeUndefined();
});

test.each([
  [22.4, {}, [2, 1], 0],
  [22.6, {}, [1, 2], 1],
  [22.6, { 'defender-holds-rest': 0 }, [1, 0], 0],
])(
  'CORE-123: with a second attacker at y = %d and %j, objectives go %j',
  (y, figures, score, winner) => {
    const game = play({
      turn: 5,
      phase: 'shooting',
      variant: variant(figures),
      markers: [10, 30, 50].map((x) => ({ id: `${x}`, name: 'Objective', x, y: 20, radius: 2 })),
      red: {
        tank: { models: hull(), at: [10, 22], slot: 'Heavy Support' },
        foot: one({ at: [30, y] }),
      },
      blue: { guard: one({ at: [10, 18] }) },
    });
    while (!game.battle.result) game.done({ roll: () => 2 });
    expect(game.battle.result).toMatchObject({ score, winner, rule: 'CORE-123' });
  },
);

test('CORE-121 to CORE-123: the companion plays it through by its prompts', () => {
  const phone = new TablePhone(
    realSetup([BLANKS, BLANKS], { mission: 'planetfall', deployment: undefined }),
  );
  for (let taps = 0; taps < 500 && !phone.battle.result; taps++) {
    if (phone.battle.choice) phone.answer(phone.battle.choice.usual);
    else phone.goOn(true);
  }
  expect(phone.battle.result).toMatchObject({ winner: 1, score: [0, 3] });
});

test('bots play it to its end', () => {
  const lists = SAMPLE_ARMIES.map((army) => army.lists[500]);
  const [{ battle, events }] = playSeries('planetfall', { games: 1, lists }).played;
  expect(battle.turn).toBeGreaterThan(1);
  expect(events.filter(({ what }) => /scatter firestorm/.test(what)).length).toBeGreaterThan(3);
});

test('CORE-121: the defender builds as many fortifications as are free, and is told how many are left', () => {
  const game = start({ variant: variant({ 'free-fortifications': 2 }) });
  const offers = [];
  for (; !game.battle.choice.title.includes('drop zone'); game.usual())
    offers.push(...(game.battle.choice.title.match(/you may have [^.]*/) ?? []));
  expect(offers).toEqual(['you may have 2', 'you may have 1 more']);
  expect(said(game)).toMatch('red attacks, and blue defends.');
});

test('CORE-121: objectives are spread along the middle, and the defender’s edge faces the drop zone', () => {
  const game = takeDefaults(start(NO_WORKS), /drop zone/);
  expect(game.battle.markers).toMatchObject([18, 36, 54].map((x) => ({ x, y: 24, radius: 2 })));
  const { options } = game.battle.choice;
  expect(new Set(options.map(({ label }) => label)).size).toBe(4);
  game.answer(options[2].value);
  const [attacker, defender] = game.battle.sides.map(({ edge }) => edge);
  expect([attacker, defender].sort()).toEqual(['left', 'right']);
  expect(said(game)).toMatch(`The drop zone is the ${attacker} edge.`);
});

test('TABLE-1: a piece that the defender would move off the table stays', () => {
  const game = start({ terrain: [piece('wood', 10, 10, 14, 14)] }).pick('Wood');
  expect(game.battle.choice.shape).toEqual([square(4)]);
  expect(said(game.answer({ x: 0, y: 0 }))).toMatch(/^Wood stays\. .*\w\.$/m);
});

test('CORE-121: at a real table the defender is only told to lay out the terrain', () => {
  expect(said(start({ table: { real: true } }))).toMatch('The defender lays out all the terrain.');
});

test('CORE-122: a club may let the defender go first', () => {
  const game = start({ variant: variant({ 'free-fortifications': 0, 'attacker-first': 0 }) });
  expect(takeDefaults(game).battle.order).toEqual([1, 0]);
});

test('CORE-122: a defending reserve rolls for its edge, again on a 5 or 6', () => {
  const game = play({
    turn: 3,
    red: { foot: one({ at: [30, 30] }) },
    blue: { late: one({ reserve: 'edge' }), guard: one({ at: [5, 5] }) },
  });
  const { roll } = scriptedDice({ edge: [5, 4] });
  while (game.battle.active === 0) game.done({ roll });
  expect(said(game)).toMatch('late rolled for its way in: the left edge.');
});
