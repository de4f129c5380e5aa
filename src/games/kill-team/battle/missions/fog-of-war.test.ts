import { expect, test } from 'vitest';
import { fromTheStart } from '../../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import { times } from '../../../../forces/samples/recruits.ts';

const scout = { models: trooper({}, assault(1)('Gun', [24, 3, 4]), 'infiltrate') };

function fog(dice, rest = {}) {
  const blue = { guard: { models: trooper() } };
  return fromTheStart('fog-of-war', {
    red: { scout },
    blue,
    dice: { 'roll-off': [4, 3], ...dice },
    ...rest,
  });
}

const arriving = (game) =>
  game.battle.units
    .filter((unit) => game.marks(unit.name).includes('arriving'))
    .map(({ name }) => name);

test('KT-18: every model starts in reserve, and each rolls in its own turn, on a 4+ in turn 1', () => {
  const red = { scout, squad: { models: times(2, trooper()) } };
  const game = fog({ reserves: [3, 4, 3], edge: [2] }, { red });
  expect(game.battle.units.map(({ where }) => where)).toEqual(Array(4).fill('reserve'));
  expect(arriving(game)).toEqual(['Trooper 1']);
});

test.each([
  [2, [3, 3, 3]],
  [3, [3, 3, 2, 2, 2]],
  [4, [3, 3, 2, 2, 1, 1]],
])(
  'KT-18, KT-21: it is one easier each turn, and an empty table loses nobody the game (turn %i)',
  (turn, reserves) => {
    const game = fog({ reserves, edge: [2] });
    expect([game.battle.turn, arriving(game), game.battle.result]).toEqual([turn, ['scout'], null]);
  },
);

test.each([
  [2, [24, 6]],
  [3, [42, 24]],
  [4, [24, 42]],
  [5, [6, 24]],
])('KT-19, KT-20: on a %i it moves on from the edge with that number', (face, [x, y]) => {
  const game = fog({ reserves: [4], edge: [face] }).move('scout', [24, 24]);
  expect(Math.hypot(game.at('scout')[0] - x, game.at('scout')[1] - y)).toBeLessThan(0.6);
  const edge = game.marker(`edge-${face}`);
  expect(Math.hypot(edge.x - x, edge.y - y)).toBe(6);
});

test('KT-18, KT-19: models that are alike roll as one handful, with a die each', () => {
  const red = { squad: { models: times(5, trooper()) } };
  const game = fog({ reserves: [4, 3, 6, 1, 5], edge: [2, 4, 2] }, { red });
  const rolls = game.events.filter(({ type, rule }) => type === 'rolled' && /KT-1[89]/.test(rule));
  expect(rolls.slice(2).map(({ dice }) => dice.length)).toEqual([5, 3]);
  expect(arriving(game)).toEqual(['Trooper 1', 'Trooper 3', 'Trooper 5']);
  expect(game.move('Trooper 3', [24, 24]).at('Trooper 3')[1]).toBeGreaterThan(41);
});

test('KT-19: the edges can be numbered otherwise', () => {
  const game = fog({ reserves: [4], edge: [2] }, { figures: { 'top-edge': 4 } });
  expect(game.move('scout', [24, 24]).at('scout')[1]).toBeGreaterThan(41);
});

test.each([
  [6, 'p1'],
  [1, 'p2'],
])('KT-19: on a %i, %s chooses among all four', (face, seat) => {
  const game = fog({ reserves: [4], edge: [face] });
  expect([game.prompt.seats, game.battle.choice.options.length]).toEqual([[seat], 4]);
  expect(game.pick('Edge 5').move('scout', [24, 24]).at('scout')[0]).toBeLessThan(7);
});

test('KT-20: it may shoot and assault in the turn that it arrives', () => {
  const game = fog({ 'roll-off': [3, 4], reserves: [4], edge: [2] }).move('guard', [24, 4]);
  game
    .endTurns(1, { reserves: [4], edge: [2] })
    .move('scout', [28, 4])
    .done();
  game.shoot('scout', 'guard', { hit: [1] });
  if (game.battle.phase === 'shooting') game.done();
  expect([game.battle.phase, game.whyNot('scout', 'assault', 'guard')]).toEqual([
    'assault',
    undefined,
  ]);
});

test.each([
  ['count as alive', 2, {}],
  ['lend their Leadership', 1, { 'break test': [5, 5] }],
])('KT-21: models in reserve %s', (_, waiting, tested) => {
  const blue = {
    guard: { models: trooper() },
    late: { models: times(waiting, trooper({ ld: 10 })) },
  };
  const stay = Array(waiting).fill(1);
  const game = fog({ 'roll-off': [3, 4], reserves: [4, ...stay], edge: [2] }, { blue });
  game
    .move('guard', [24, 4])
    .endTurns(1, { reserves: [4], edge: [2] })
    .move('scout', [34, 4])
    .done();
  const dice = { hit: [4], wound: [4], reserves: [3, ...stay.slice(1)], edge: [2], ...tested };
  const rolled = { roll: (purpose) => dice[purpose].shift() };
  game.shoot('scout', 'guard', rolled);
  while (game.battle.active === 0) game.done(rolled);
  expect([game.battle.result, Object.values(dice).flat()]).toEqual([null, []]);
});

test('KT-19: a real table is told who comes by which edge', () => {
  const game = fog({ 'roll-off': [] }, { table: { real: true } });
  game.pick('Done', { 'roll-off': [4, 3], reserves: [4], edge: [3] });
  expect(game.bulletins()).toContain('Arriving by edge 3: scout');
});
