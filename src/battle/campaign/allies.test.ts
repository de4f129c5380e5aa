import { expect, test } from 'vitest';
import { extra } from '../../../test/support/briefings.ts';
import { hull } from '../../../test/support/firing-range.ts';
import { hero, placeOf } from '../../../test/support/footwork.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { seats, times } from '../../forces/samples/recruits.ts';
import { fieldOf, REGISTRY } from '../../games/battle.ts';
import { offersOf } from '../deeds.ts';
import { gap } from '../geometry/footprint.ts';
import { battleSetupSchema, termsOf } from '../lobby/founding.ts';
import { holderOf, mayClaim } from '../missions/objectives.ts';
import { beginBattle } from '../state/apply.ts';
import { allianceBetween } from './alliances.ts';

/** CORE-117: what each is to the Imperial Guard. */
const [BROTHERS, CONVENIENT, DESPERATE] = ['Space Marines', 'Eldar', 'Dark Eldar'];
const blue = { blues: { models: trooper(), at: [70, 2] } };
const withAllies = (red, rest) =>
  skirmish({ armies: { red: 'Imperial Guard' }, red, blue, ...rest });

test.each([
  [BROTHERS, 'joined'],
  [CONVENIENT, 'table'],
])('CORE-116: a character who ends a move beside allied %s is left %s', (ally, where) => {
  const game = withAllies({
    hero: { models: hero(), at: [20, 30] },
    squad: { models: times(2, trooper()), at: [22, 30], ally },
  });
  expect(game.done().unit('hero').where).toBe(where);
});

test('CORE-116: not even Battle Brothers share transports', () => {
  const game = withAllies({
    truck: { models: hull(seats(10)), at: [20, 30] },
    own: { models: trooper(), at: [20, 32.5] },
    guests: { models: trooper(), at: [20, 27.5], ally: BROTHERS },
  });
  expect(game.whyNot('own', 'embark', 'truck')).toBeUndefined();
  expect(game.whyNot('guests', 'embark', 'truck')).toMatchObject({ rule: 'CORE-116' });
});

test('CORE-116: within 6" of a desperate ally, a unit of either army loses its turn on a 1', () => {
  const red = {
    own: { models: trooper(), at: [20, 30] },
    guests: { models: trooper(), at: [26.9, 30], ally: DESPERATE },
    apart: { models: trooper(), at: [34, 30] },
  };
  const game = withAllies(red, { dice: { distrust: [1, 2] } });
  const idle = () =>
    ['own', 'guests', 'apart'].map(
      (name) => game.whyNot(name, game.battle.phase === 'movement' ? 'move' : 'run')?.rule,
    );
  expect(idle()).toEqual(['CORE-116', undefined, undefined]);
  game.done();
  expect(idle()).toEqual(['CORE-116', undefined, undefined]);
});

test.each([
  [CONVENIENT, [0, null]],
  [DESPERATE, [null, 1]],
])(
  'CORE-116: who holds an objective with allied %s alone on it, and one that they contest',
  (ally, holders) => {
    const markers = [20, 50].map((x) => ({ id: `${x}`, name: 'Objective', x, y: 20, radius: 3 }));
    const game = withAllies(
      {
        alone: { models: trooper(), at: [20, 20], ally },
        contesting: { models: trooper(), at: [48, 20], ally },
      },
      { markers, blue: { blues: { models: trooper(), at: [52, 20] } } },
    );
    expect(markers.map((marker) => holderOf(game.field, marker))).toEqual(holders);
  },
);

test('CORE-116: a briefing says how two seats of a side are allied, or a list and its detachment', () => {
  const unit = (name, alliedFrom) => ({
    id: name,
    name,
    points: 10,
    models: [trooper()],
    alliedFrom,
  });
  const seat = (...units) => ({ list: { name: 'List', units } });
  const setup = battleSetupSchema.parse({
    mission: 'seize-ground',
    table: { terrain: [] },
    sides: [
      { seats: [seat(unit('a'), unit('b', 'Pirates')), seat(unit('c'))] },
      { seats: [seat(unit('d'))] },
    ],
    extraRules: [
      extra('CORE-116', undefined, { alliance: 'desperate', one: 0, other: 1 }),
      extra('CORE-116', 'p1', { alliance: 'battle-brothers' }),
    ],
  });
  const battle = beginBattle(termsOf(REGISTRY, setup, { id: 'ann', name: 'Ann' }, false));
  const [first, ...rest] = battle.units;
  expect(rest.map((other) => allianceBetween(battle, first, other))).toEqual([
    'battle-brothers',
    'desperate',
    undefined,
  ]);
  expect(battle.units.map((each) => mayClaim(fieldOf(battle), each))).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

const BY_TRUST = [
  [BROTHERS, true],
  [CONVENIENT, false],
];

test.each(BY_TRUST)('CORE-116: whether a unit may stop within 1" of allied %s: %s', (ally, may) => {
  const game = withAllies({
    own: { models: trooper(), at: [20, 30] },
    guests: { models: trooper(), at: [25, 30], ally },
  });
  const [x] = placeOf(game.move('own', [23.5, 30]), 'own');
  const [mine, theirs] = ['own', 'guests'].map((name) => game.unit(name).models[0]);
  expect(x).toBeGreaterThan(22);
  expect(gap(mine, theirs) < 1).toBe(may);
});

test.each(BY_TRUST)('CORE-116, CORE-97: whether allied %s take an order: %s', (ally, may) => {
  const game = withAllies({
    officer: { models: trooper({}, 'platoon-orders'), at: [20, 30] },
    guests: { models: trooper(), at: [23, 30], ally },
  }).done();
  const { targets } = offersOf(game.field, game.unit('officer')).find(
    ({ id }) => id === 'take-cover',
  );
  expect(targets.includes(game.unit('guests').id)).toBe(may);
});

test.each([
  [BROTHERS, {}],
  [CONVENIENT, { leadership: [6, 6] }],
])('CORE-116, CORE-93: by a synapse creature of allied %s, instincts roll %j', (ally, dice) => {
  const red = {
    brood: { models: trooper({}, 'lurk'), at: [20, 30] },
    mind: { models: trooper({}, 'synapse'), at: [23, 30], ally },
  };
  expect(withAllies(red, { dice }).marks('brood').includes('lurking')).toBe('leadership' in dice);
});
