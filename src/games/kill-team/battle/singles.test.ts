import { expect, test } from 'vitest';
import { boutOf } from '../../../../test/support/bot-games.ts';
import { ODD_TEAMS } from '../../../../test/support/kill-team-bots.ts';
import { teams } from '../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../test/support/skirmish.ts';
import { gap } from '../../../battle/geometry/footprint.ts';
import { firstKit } from '../../../battle/units.ts';
import { checkList, varied } from '../../../forces/checks/verdict.ts';
import { assault } from '../../../forces/samples/armoury.ts';
import { ironVigil } from '../../../forces/samples/iron-vigil.ts';
import { seats, times, vehicle } from '../../../forces/samples/recruits.ts';
import { SAMPLE_ARMIES } from '../../../forces/samples/sample-armies.ts';
import { LIST_RULES } from '../../list-rules.ts';
import { vehicleLeadership } from './vehicle-leadership.ts';

const band = ironVigil.lists[200];
const blue = { foe: { models: trooper(), at: [20, 10] } };

function setUp(list) {
  const bout = boutOf('kill-team', 0, { lists: [list], table: { coverage: 0 } });
  while (bout.match.state.stage === 'mustering') bout.step();
  return bout.match.state;
}

test('CORE-109: each model is its own unit, with a name, a share of the cost and its squad', () => {
  const game = teams('kill-team', {
    red: {
      First: { models: times(3, trooper()), at: [5, 40], points: 32 },
      Second: { models: times(2, trooper()), at: [5, 44], points: 20 },
    },
    blue,
  });
  const own = game.battle.units.filter(({ side }) => side === 0);
  expect(
    own.map(({ name, bought, points, models }) => [name, bought.squad, points, models.length]),
  ).toEqual([
    ['Trooper 1', 'First', 11, 1],
    ['Trooper 2', 'First', 11, 1],
    ['Trooper 3', 'First', 10, 1],
    ['Trooper 4', 'Second', 10, 1],
    ['Trooper 5', 'Second', 10, 1],
  ]);
  game.move('Trooper 2', [6.5, 34]).endTurns();
  expect([game.at('Trooper 1'), game.at('Trooper 2')]).toEqual([
    [5, 40],
    [6.5, 34],
  ]);
});

test("CORE-109: the list's specialists have their rules, and their squadmates do not", () => {
  const specialists = [
    { unit: 'unit-1', group: 1, rule: 'fleet' },
    { unit: 'unit-1', group: 1, rule: 'slow-and-purposeful' },
    { unit: 'unit-2', group: 2, rule: 'feel-no-pain' },
  ];
  const battle = setUp({ ...band, specialists });
  const having = (rule) =>
    battle.units
      .filter((unit) => !unit.side && firstKit(battle, unit).rules.includes(rule))
      .map(({ name }) => name);
  expect(having('fleet')).toEqual(['Warden 1 (Fleet)']);
  expect(having('relentless')).toEqual(['Warden 2 (Slow and Purposeful)']);
  expect(having('feel-no-pain')).toEqual(['Breaker (Feel No Pain)']);
});

test('CORE-109 †: a variant can ask for all three specialists, and allow two alike', () => {
  const fleet = { unit: 'unit-1', group: 1, rule: 'fleet' };
  const faults = (specialists, limits) =>
    checkList({ ...band, specialists }, varied(LIST_RULES['kill-team'], limits), { points: 200 })
      .violations.length;
  expect([faults([fleet], {}), faults([fleet], { 'three-specialists': true })]).toEqual([0, 1]);
  expect([
    faults([fleet, fleet], {}),
    faults([fleet, fleet], { 'specialists-alike': true }),
  ]).toEqual([1, 0]);
});

test.each(SAMPLE_ARMIES)(
  'CORE-108: the sample team of $name is legal, and is fielded whole',
  ({ lists }) => {
    expect(checkList(lists[200], LIST_RULES['kill-team'], { points: 200 }).violations).toEqual([]);
    const own = setUp(lists[200]).units.filter(({ side }) => side === 0);
    const total = (units) => units.reduce((sum, { points }) => sum + points, 0);
    expect(total(own)).toBe(total(lists[200].units));
    expect(own.filter(({ name }) => name.endsWith(')'))).toHaveLength(3);
    expect(new Set(own.map(({ name }) => name)).size).toBe(own.length);
  },
);

test.each([
  ['Space Marines', 8],
  ['Imperial Guard', 7],
  ['Imperial Agents', 8],
  ['Grey Knights', 8],
  ['Battle Sisters', 8],
  ['Chaos Space Marines', 9],
  ['Eldar', 8],
  ['Dark Eldar', 8],
  ['Orks', 7],
  ['Tau', 8],
  ['Necrons', 10],
  ['Space Wolves', 8],
  ['Death Guard', 9],
  ['Death Korps of Krieg', 7],
  ['Iron Vigil', 8],
])('KT-11: a vehicle of %s has Leadership %i', (army, ld) => {
  const cart = { models: vehicle('Cart', 30, [3, 10, 10, 10]), at: [5, 40] };
  const game = teams('kill-team', { red: { cart }, blue, armies: { red: army } });
  expect(firstKit(game.battle, game.unit('cart')).profile.ld).toBe(ld);
});

test("KT-11: Killa Kans have Leadership 5, and an ally's vehicle has its own army's", () => {
  expect(vehicleLeadership('Orks', 'Killa Kan')).toBe(5);
  const { cost: _, ...cart } = vehicle('Cart', 30, [3, 10, 10, 10]);
  const ally = { id: 'cart', name: 'Cart', points: 30, models: [cart], alliedFrom: 'Necrons' };
  const battle = setUp({ ...band, units: [...band.units, ally] });
  expect(
    firstKit(
      battle,
      battle.units.find(({ name }) => name.startsWith('Cart')),
    ).profile.ld,
  ).toBe(10);
});

test('CORE-109: single models share a transport up to its seats, and all get out of its wreck', () => {
  const game = teams('kill-team', {
    red: {
      cart: { models: vehicle('Cart', 30, [3, 10, 10, 10], seats(2), 'open-topped'), at: [20, 30] },
      squad: { models: times(3, trooper()), at: [18.5, 32.5] },
    },
    blue: { foe: { models: trooper({}, assault(1)('Lance', [36, 10, 3])), at: [20, 10] } },
  });
  for (const unit of ['Trooper 1', 'Trooper 2']) game.act({ do: 'embark', unit, target: 'cart' });
  expect(game.whyNot('Trooper 3', 'embark', 'cart').message).toMatch(/holds 2 models/);
  game.endTurns().done();
  game.shoot('foe', 'cart', { hit: [4], penetration: [1], damage: [4], leadership: [1, 1, 1, 1] });
  expect(['cart', 'Trooper 1', 'Trooper 2'].map((name) => game.unit(name).where)).toEqual([
    'destroyed',
    'table',
    'table',
  ]);
});

/** One side's models, as "Arrange for me" leaves them. */
function arranged(list) {
  const bout = boutOf('kill-team', 0, { lists: [list], table: { coverage: 0 } });
  while (bout.match.state.stage !== 'playing') bout.step();
  return bout.match.state.units.filter(({ side }) => side === 0);
}

test('CORE-109: a whole squad is arranged aboard its transport', () => {
  const riders = arranged(ODD_TEAMS[0]).filter(({ bought }) => bought.squad.startsWith('riders'));
  expect(riders.map(({ where }) => where)).toEqual(Array(4).fill('aboard'));
});

test('CORE-110: a large team is arranged in ranks, and not shoulder to shoulder', () => {
  const models = arranged(ODD_TEAMS[2]).flatMap((unit) => unit.models);
  const isCrowded = (one) => models.some((other) => other !== one && gap(one, other) < 0.5);
  expect(models.length).toBeGreaterThan(20);
  expect(models.filter(isCrowded).length).toBeLessThan(models.length / 4);
});
