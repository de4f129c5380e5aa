import { expect, test } from 'vitest';
import { fromTheStart, teams } from '../../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { factsOf } from '../../../../battle/companion/commands.ts';
import { waysOf } from '../../../../battle/movement/pace.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import {
  bike,
  jetPack,
  jumpInfantry,
  seats,
  times,
  vehicle,
  walker,
} from '../../../../forces/samples/recruits.ts';
import { secureResources } from './secure-resources.ts';

const gun = assault(1)('Gun', [48, 3, 4]);
const LINE = [3, 3, 3, 3, 1, 3, 1, 7, 4];
const markers = [12, 24, 36].map((at, n) => ({
  id: `counter-${n + 1}`,
  name: `Counter ${n + 1}`,
  look: 'counter',
  radius: 0.5,
  x: at,
  y: at,
}));
const PICK_UP = 'pick-up-counter-2';

function raid(at, { models = trooper({}, gun), red, ...rest } = {}) {
  return teams('secure-resources', {
    markers,
    red: { porter: { models, at }, ...(red ?? { mate: { models: trooper(), at: [2, 2] } }) },
    blue: {
      guard: { models: trooper({}, gun), at: [24, 19] },
      rear: { models: trooper(), at: [46, 2] },
    },
    ...rest,
  });
}

const laden = (at, rest) => raid(at, { holds: { porter: 'counter-2' }, ...rest });

test.each([
  ['The bottom left', [15.5, 15.5], [32.5, 32.5]],
  ['The top left', [15.5, 32.5], [32.5, 15.5]],
])(
  'KT-22: with a team in "%s", the counters lie at the centre and 12" toward each empty corner',
  (quarter, one, other) => {
    const sides = { red: { a: { models: trooper() } }, blue: { b: { models: trooper() } } };
    const game = fromTheStart('secure-resources', { ...sides, dice: { 'roll-off': [4, 3] } }).pick(
      quarter,
    );
    const places = markers.map(({ id }) =>
      [game.marker(id).x, game.marker(id).y].map((inches) => +inches.toFixed(1)),
    );
    expect(places.sort()).toEqual([one, [24, 24], other]);
    expect(game.battle.sides[0].zone.clearOf).toEqual([{ x: 24, y: 24, radius: 9 }]);
    expect(game.done().done({ 'first turn': [1] }).battle.active).toBe(1);
  },
);

test('KT-23: a model picks up a counter by moving into contact, and neither shoots nor assaults', () => {
  expect(raid([24, 28]).move('porter', [24, 25.2]).offer('porter', PICK_UP)).toBeUndefined();
  const game = raid([24, 28]).move('porter', [24, 24.9]).special('porter', PICK_UP).done();
  expect(game.marker('counter-2').heldBy).toBe(game.unit('porter').id);
  expect(game.whyNot('porter', 'shoot').rule).toBe('KT-23');
  expect(game.whyNot('porter', 'run').rule).toBe('KT-23');
  const near = raid([24, 24.9], { red: { mate: { models: trooper(), at: [24, 16] } } });
  expect(near.special('porter', PICK_UP).done().done().whyNot('porter', 'assault').rule).toBe(
    'KT-23',
  );
  expect(game.endTurns(2).done().whyNot('porter', 'shoot', 'guard')).toBeUndefined();
});

test('KT-23: not once it has shot, nor if it is a vehicle, nor a second counter', () => {
  const barred = (game) => game.offer('porter', PICK_UP).barred;
  expect(
    barred(raid([24, 24.9], { phase: 'shooting' }).shoot('porter', 'guard', { hit: [1] })),
  ).toMatch(/has shot/);
  expect(
    barred(raid([24, 24.9], { models: walker('Strider', 40, [3, 3, 5, 10, 10, 10, 3, 1]) })),
  ).toMatch(/vehicle/);
  expect(barred(raid([24, 24.9], { holds: { porter: 'counter-1' } }))).toMatch(/already/);
});

test('KT-24: a carrier may run', () => {
  expect(
    laden([10, 30], { phase: 'shooting' })
      .run('porter', [10, 40], { run: [3] })
      .at('porter'),
  ).toEqual([10, 33]);
});

test('KT-24: it may not use a jump pack', () => {
  const models = jumpInfantry('Leaper', 20, LINE);
  expect(raid([10, 20], { models }).move('porter', [10, 40]).at('porter')).toEqual([10, 32]);
  expect(laden([10, 20], { models }).move('porter', [10, 40]).at('porter')).toEqual([10, 26]);
  const jetting = laden([24, 23], { models: jetPack('Drifter', 20, LINE), phase: 'assault' });
  expect(jetting.whyNot('porter', 'move').rule).toBe('KT-24');
});

test('KT-24: nor turbo-boost, embark or hand the counter on', () => {
  const ways = (game) => waysOf(game.field, game.unit('porter'));
  const models = bike('Rider', 20, LINE);
  expect([ways(raid([10, 20], { models })), ways(laden([10, 20], { models }))]).toEqual([
    ['turbo-boost'],
    [],
  ]);
  const red = {
    cart: { models: vehicle('Cart', 30, [3, 10, 10, 10], seats(2)), at: [10, 30] },
    mate: { models: trooper(), at: [24, 24.9] },
  };
  const game = laden([10, 32.5], { red });
  expect([game.whyNot('porter', 'embark', 'cart').rule, game.offer('mate', PICK_UP)]).toEqual([
    'KT-24',
    undefined,
  ]);
});

test('KT-25: a slain carrier drops the counter where it fell', () => {
  const game = raid([24, 30], { phase: 'shooting', holds: { guard: 'counter-1' } });
  game.shoot('porter', 'guard', { hit: [4], wound: [4] });
  expect(game.marker('counter-1')).toEqual({ ...markers[0], x: 24, y: 19 });
});

test('KT-25: one that slew it in close combat waits for its own next turn', () => {
  const game = raid([24, 22], {
    phase: 'assault',
    models: trooper({ i: 4 }),
    holds: { guard: 'counter-2' },
  });
  const dice = { hit: [4, 1], wound: [4], save: [1], consolidate: [1] };
  const rolled = { roll: (purpose) => dice[purpose].shift() };
  game.assault('porter', 'guard', rolled);
  if (!game.battle.choice) game.done(rolled);
  expect([game.unit('guard').where, game.offer('porter', PICK_UP)]).toEqual([
    'destroyed',
    undefined,
  ]);
  game.usual().endTurns().special('porter', PICK_UP);
  expect(game.marker('counter-2').side).toBe(0);
});

test.each([
  [[8.9, 44], [8.9, 48], 'away'],
  [[9.1, 44], [9.1, 48], 'table'],
  [[4, 39.1], [0, 39.1], 'away'],
  [[4, 38.9], [0, 38.9], 'table'],
  [[4, 44], [1, 47], 'table'],
  [[44, 6], [48, 6], 'table'],
])('KT-26: a carrier that goes from %j to %j is then %s', (from, to, where) => {
  const game = laden(from).move('porter', to);
  expect([game.unit('porter').where, game.field.rules.mission.score(game.field)]).toEqual([
    where,
    [Number(where === 'away'), 0],
  ]);
});

test('KT-26: a model with no counter stays', () => {
  expect(raid([4, 44]).move('porter', [4, 48]).unit('porter').where).toBe('table');
});

test('KT-26, KT-27: two counters win, and their carriers are no casualties', () => {
  const holds = { porter: 'counter-2', mate: 'counter-1' };
  const game = raid([4, 44], { holds, red: { mate: { models: trooper(), at: [7, 44] } } });
  expect(game.move('porter', [4, 48]).battle.result).toBeNull();
  const { result } = game.done().run('mate', [7, 48], { run: [4] }).battle;
  expect(result).toMatchObject({ winner: 0, rule: 'KT-27', report: { score: { p2: 0 } } });
  expect(result.report.units.p1.map(({ fate }) => fate)).toEqual(['intact', 'intact']);
});

test('KT-27: there are no break tests, but wiping out the enemy wins', () => {
  const blue = { squad: { models: times(4, trooper()), at: [24, 19], dead: 3 } };
  const game = raid([24, 30], { blue }).endTurns(2).done();
  game.shoot('porter', 'Trooper 1', { hit: [4], wound: [4] });
  expect(game.battle.result).toMatchObject({ winner: 0, because: 'by wiping out the enemy' });
});

test('KT-27: a team whose carrier has left is not wiped out, so its opponent still needs two', () => {
  const game = laden([4, 44], { red: {} }).move('porter', [4, 48]).endTurns(3);
  expect([game.battle.result, game.battle.turn]).toEqual([null, 2]);
});

test('KT-27: a game that neither can win is a draw', () => {
  const blue = { guard: { models: trooper(), at: [24, 19] } };
  const { result } = laden([4, 44], { red: {}, blue }).move('porter', [4, 48]).battle;
  expect(result).toMatchObject({ winner: null, rule: 'KT-27' });
});

test('KT-23 to KT-27: at a real table the players say what became of the counters', () => {
  const game = raid([0, 0], { table: { real: true } });
  game.tell('Counter 1', 'blue picks it up').pick('rear');
  expect(game.bulletins()).toContain('rear has Counter 1 to carry off');
  game.command({ type: 'lost', unit: game.unit('rear').id }, {}, 'p1');
  expect(game.marker('counter-1')).toEqual(markers[0]);
  game.tell('Counter 1', 'red picks it up').pick('porter').tell('Counter 2', 'red picks it up');
  game.tell('Counter 1', 'porter carries it off').tell('Counter 2', 'mate carries it off');
  expect(game.battle.result.winner).toBe(0);
});

test('KT-22, KT-26: the counters are numbered, and each team’s way out is marked at its own corner', () => {
  const sides = { red: { a: { models: trooper() } }, blue: { b: { models: trooper() } } };
  const start = (table) =>
    fromTheStart('secure-resources', { ...sides, table, dice: { 'roll-off': [4, 3] } }).pick(
      'The top right',
    );
  const game = start();
  expect(game.battle.markers).toMatchObject([
    ...[1, 2, 3].map((number) => ({ name: `Counter ${number}`, radius: 0.5 })),
    { name: 'Way out for red', x: 48, y: 0, radius: 9 },
    { name: 'Way out for blue', x: 0, y: 48, radius: 9 },
  ]);
  expect(game.marker('counter-1').x).toBeCloseTo(game.marker('counter-1').y);
  expect([game.bulletins(), factsOf(game.field)]).toEqual([[], []]);
  expect(start({ real: true }).battle.choice.title).toMatch('Put Counter 2 at the centre');
});

test('KT-23, KT-26: the log tells of a counter that is picked up, and of one that leaves the table', () => {
  expect(raid([24, 25]).special('porter', PICK_UP).said()).toContain('porter picked up Counter 2.');
  const game = laden([4, 45]).move('porter', [0, 45]).done();
  expect(game.said()).toContain('porter left the table with Counter 2, which is secured.');
  expect(game.marker('counter-2')).toBeUndefined();
});

test('KT-25: the log tells of a counter that is dropped', () => {
  const game = laden([24, 30])
    .endTurns()
    .done()
    .shoot('guard', 'porter', { hit: [4], wound: [4] });
  expect(game.said()).toContain('porter dropped Counter 2.');
});

test('KT-26: a carrier’s goal is the nearer edge by its own corner', () => {
  const wayOf = (at) => secureResources.goals(laden(at).field, 0)[1];
  expect([wayOf([2, 30]), wayOf([20, 46])]).toMatchObject([
    { to: 'leave', by: 'left' },
    { to: 'leave', by: 'bottom' },
  ]);
  expect(wayOf([2, 30]).at.y).toBeGreaterThan(39);
});

test('KT-26: a carrier whose move is adjusted to reach its edge leaves by it', () => {
  const game = laden([4, 45]).move('porter', [2, 45]);
  const poses = [{ model: game.models('porter')[0].id, x: 0.5, y: 45, facing: 0 }];
  expect(game.answer({ do: 'adjust', poses }).unit('porter').where).toBe('away');
});
