import { expect, test } from 'vitest';
import { boutOf } from '../../../../test/support/bot-games.ts';
import { teams } from '../../../../test/support/kill-team-game.ts';
import { row, trooper } from '../../../../test/support/skirmish.ts';
import { assault } from '../../../forces/samples/armoury.ts';
import { times } from '../../../forces/samples/recruits.ts';
import { fieldOf } from '../../battle.ts';
import { platoonOrders } from './orders.ts';

const blue = { foe: { models: trooper(), at: [40, 5] } };
const marked = (game, id) =>
  game.battle.units
    .filter(({ marks }) => marks.some((mark) => mark.id === id))
    .map(({ name }) => name);

/** Twelve troopers stand within 6" of the officer, and `near` and `far` just inside and outside it. */
function platoon(more = {}, rest = {}) {
  return teams('kill-team', {
    phase: 'shooting',
    red: {
      officer: { models: trooper({}, 'platoon-orders'), at: [20, 30] },
      squad: { models: times(12, trooper()), at: [...row([16, 28], 6), ...row([16, 32], 6)] },
      near: { models: trooper(), at: [26.9, 30] },
      far: { models: trooper(), at: [12.9, 30] },
      ...more,
    },
    blue,
    ...rest,
  });
}

test('KT-13: an order affects up to ten models within range, on one roll for all', () => {
  const game = platoon().special('officer', 'take-cover');
  const labels = game.battle.choice.options.map(({ label }) => label);
  expect([labels.includes('near'), labels.includes('far')]).toEqual([true, false]);
  game.pick('The first 10', { leadership: [3, 4] });
  expect(marked(game, 'gone-to-ground')).toHaveLength(10);
  expect(game.offer('officer', 'take-cover')).toBeUndefined();
});

test('KT-13: its player may pick the models, and a failure fails them all', () => {
  const order = (leadership) =>
    platoon()
      .special('officer', 'take-cover')
      .pick('near')
      .pick('Trooper 3')
      .pick('Nobody else', { leadership });
  expect(marked(order([3, 4]), 'gone-to-ground')).toEqual(['Trooper 3', 'near']);
  expect(marked(order([4, 4]), 'gone-to-ground')).toEqual([]);
});

test.each([
  [36.9, { 'leadership again': [3, 4] }, 10],
  [37.1, {}, 0],
])('KT-13: a vox-caster in range gives a re-roll (at %d")', (y, again, obeying) => {
  const game = platoon({ vox: { models: trooper({}, 'vox-caster'), at: [20, y] } });
  game.special('officer', 'take-cover').pick('The first 10', { leadership: [4, 4], ...again });
  expect(marked(game, 'gone-to-ground')).toHaveLength(obeying);
});

test("KT-13: only the officer's own platoon hears, and a command squad has one officer", () => {
  const { cost: _, ...model } = trooper();
  const squad = (id, more) => ({
    id,
    name: id,
    points: 20,
    models: [{ ...model, name: id, count: 2 }],
    ...more,
  });
  const partOf = { unit: 'Platoon', as: 'squad' };
  const units = [
    { id: 'Platoon', name: 'Platoon', points: 0, modelless: true },
    squad('Command', { partOf, rules: [{ name: 'Orders', rule: 'platoon-orders' }] }),
    squad('Rifle', { partOf }),
    squad('Veteran'),
  ];
  const bout = boutOf('kill-team', 0, { lists: [{ name: 'Guard', units }], table: { real: true } });
  while (bout.match.state.phase !== 'movement') bout.step();
  const field = fieldOf({ ...bout.match.state, phase: 'shooting' });
  const heardBy = ({ id }) =>
    platoonOrders
      .offers(field, field.battle.units[id])?.[0]
      .begin()
      .locals.listening.map((each) => field.battle.units[each].name);
  expect(field.battle.units.slice(0, 2).map(heardBy)).toEqual([
    ['Command 1', 'Command 2', 'Rifle 1', 'Rifle 2'],
    undefined,
  ]);
});

test.each([
  ['penal-legion', [1, 5], 'gunslingers', 'knife-fighters'],
  ['possessed', [4, 6], 'rending-claws', 'power-claws'],
])('KT-14: %s roll once for each unit that they were bought in', (rule, gift, first, second) => {
  const models = times(2, trooper({}, rule));
  const red = { one: { models, at: [5, 40] }, other: { models, at: [5, 44] } };
  const game = teams('kill-team', { red, blue, dice: { gift } });
  expect([marked(game, first), marked(game, second)]).toEqual([
    ['Trooper 1', 'Trooper 2'],
    ['Trooper 3', 'Trooper 4'],
  ]);
});

test('KT-15: each Tyranid outside synapse range tests its instincts by itself', () => {
  const brood = {
    models: times(3, trooper({}, 'lurk')),
    at: [
      [17.9, 40],
      [18.1, 38.9],
      [19.6, 40],
    ],
  };
  const red = { mind: { models: trooper({}, 'synapse'), at: [5, 40] }, brood };
  const game = teams('kill-team', { red, blue, dice: { leadership: [4, 4, 3, 4] } });
  expect(marked(game, 'lurking')).toEqual(['Trooper 2']);
});

test('KT-15: a real table is asked once who has strayed, and only they test', () => {
  const brood = { models: times(4, trooper({}, 'lurk')) };
  const red = { mind: { models: trooper({}, 'synapse') }, brood };
  const asked = () => teams('kill-team', { red, blue, table: { real: true } });
  expect(asked().pick('Nobody').prompt.kind).toBe('phase');
  const one = asked()
    .pick('Trooper 3', { leadership: [4, 4] })
    .pick('Nobody else');
  expect([marked(one, 'lurking'), one.prompt.kind]).toEqual([['Trooper 3'], 'phase']);
  const all = asked().pick('All of them', { leadership: [4, 4, 3, 4, 3, 4, 4, 4] });
  expect([marked(all, 'lurking'), all.prompt.kind]).toEqual([['Trooper 1', 'Trooper 4'], 'phase']);
});

test('KT-16: Necrons do not phase out, and take break tests like anyone else', () => {
  const game = teams('kill-team', {
    red: { foe: { models: trooper(), at: [5, 40] } },
    blue: { phalanx: { models: times(8, trooper({ ld: 10 }, 'necron')), at: [20, 5], dead: 7 } },
  });
  game.endTurns(1, { 'break test': [5, 5] });
  expect([game.battle.result, game.unit('Trooper 1').where]).toEqual([null, 'table']);
  game.endTurns(2, { 'break test': [5, 5] });
  expect(game.battle.result).toMatchObject({ winner: 0, rule: 'CORE-111' });
});

test('KT-16: a Necron that stands up is its own unit again, and counts before the test', () => {
  const game = teams('kill-team', {
    phase: 'shooting',
    red: { foe: { models: trooper({}, assault(1)('Gun', [24, 3, 4])), at: [20, 20] } },
    blue: { phalanx: { models: times(2, trooper({}, 'necron')), at: [20, 5] } },
  });
  game.shoot('foe', 'Trooper 1', { hit: [4], wound: [4] }).endTurns(1, { repair: [4] });
  expect(
    ['Trooper 1', 'Trooper 2'].map((name) => [
      game.unit(name).where,
      game.unit(name).models.length,
    ]),
  ).toEqual([
    ['table', 1],
    ['table', 1],
  ]);
});

const labelsOf = (game) => game.battle.choice.options.map(({ label }) => label);
const troopers = (count, at, profile) => ({ models: times(count, trooper(profile)), at });

test('KT-13: those who take an order are picked by squad or singly, nearest first, up to ten', () => {
  const game = platoon({
    squad: troopers(8, [...row([17, 28], 4), ...row([17, 33], 4)]),
    pair: troopers(2, [17, 31.5]),
  });
  game.special('officer', 'take-cover');
  expect(game.battle.choice.title).toMatch('Up to 10 models within 6" of officer');
  const [groups, last] = [labelsOf(game).slice(0, 3), labelsOf(game).at(-1)];
  expect([groups, last]).toEqual([['The first 10', 'The 8 of squad', 'The 2 of pair'], 'near']);
  game.pick('near');
  expect(game.battle.choice.title).toBe('1 so far. Who else takes the order?');
  expect(labelsOf(game).slice(0, 2)).toEqual(['Nobody else', 'The first 9']);
  game.pick('The 8 of squad');
  expect(labelsOf(game).slice(0, 2)).toEqual(['Nobody else', 'The first 1']);
  game.pick('Nobody else', { leadership: [3, 4] });
  expect(game.said().join()).toMatch('for all 9');
  expect(marked(game, '_ordered')).toHaveLength(9);
});

test('KT-13: ten models can all take one order', () => {
  const game = platoon({ squad: troopers(8, [...row([17, 28], 4), ...row([17, 32], 4)]) });
  expect(labelsOf(game.special('officer', 'take-cover'))[0]).toBe('All 10');
});

test('KT-13: an order is tested on the best Leadership among those who take it', () => {
  const game = platoon({ squad: troopers(1, [20, 28]), near: troopers(1, [26, 30], { ld: 9 }) });
  game.special('officer', 'take-cover').pick('All 3', { leadership: [4, 5] });
  expect(marked(game, 'gone-to-ground')).toEqual(['officer', 'squad', 'near']);
});

test.each([
  [[1, 1], true],
  [[1, 2], false],
  [[6, 6], false],
])('CORE-97: after an order on %j, a free one follows: %s', (leadership, isFree) => {
  const game = platoon()
    .special('officer', 'take-cover')
    .pick('near')
    .pick('Nobody else', { leadership });
  expect(game.offer('officer', 'take-cover') !== undefined).toBe(isFree);
  expect(marked(game, '_bungled')).toEqual(leadership[0] === 6 ? ['officer'] : []);
  expect(game.said().join()).not.toMatch('for all');
});

test('CORE-97: the free order after a double 1 is not tested', () => {
  const game = platoon()
    .special('officer', 'take-cover')
    .pick('near')
    .pick('Nobody else', { leadership: [1, 1] });
  expect(
    marked(game.special('officer', 'take-cover').pick('The first'), 'gone-to-ground'),
  ).toHaveLength(11);
});

test('KT-13: an officer’s own vox-caster gives the re-roll', () => {
  const officer = { models: trooper({}, 'platoon-orders', 'vox-caster'), at: [20, 30] };
  const game = platoon({ officer }).special('officer', 'take-cover');
  game.pick('The first', { leadership: [4, 4], 'leadership again': [3, 4] });
  expect(marked(game, 'gone-to-ground')).toHaveLength(10);
});
