import { describe, expect, test } from 'vitest';
import { ironVigil } from '../../forces/samples/iron-vigil.ts';
import { rustborn } from '../../forces/samples/rustborn.ts';
import { battle, REGISTRY } from '../../games/battle.ts';
import { seededDice } from '../../kernel/dice.ts';
import { Match } from '../../kernel/match.ts';
import { rectangle } from '../geometry/polygon.ts';
import { coverageOf } from '../terrain/playable.ts';
import { battleSetupSchema, foundBattle, termsOf } from './founding.ts';
import { peopleIn, viewerOf } from './seats.ts';

const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => ({ id: name.toLowerCase(), name }));
const olive = { id: 'olive', name: 'Olive', owner: true };
const small = rustborn.lists[200];
const DUEL = [
  { list: ironVigil.lists[1500], seats: [{ founder: true }] },
  { list: small, seats: [{}] },
];
const ROCK = {
  ...{ id: 'rock', name: 'Rock', look: 'rock', height: 'solid', going: 'impassable' },
  outline: rectangle(10, 10, 16, 12),
};

const found = (setup) => foundBattle(REGISTRY, { sides: DUEL, ...setup }, ann, false);

function lobby(setup = {}) {
  const { match } = Match.found(battle, { table: { terrain: [ROCK] }, sides: DUEL, ...setup }, ann);
  const dice = seededDice('lobby');
  const run = (person, type, args = {}) => match.run({ type, ...args }, { person, dice, now: 0 });
  const promptOf = (seat) => match.openPrompts().find(({ seats }) => seats.includes(seat));
  const ready = (person, seat) => run(person, 'answer', { prompt: promptOf(seat).id, answer: {} });
  return { state: match.state, run, promptOf, ready };
}

describe('founding', () => {
  test('CORE-101: the table is 72" by 48" unless the founder says otherwise', () => {
    expect(found({}).table).toMatchObject({ width: 72, depth: 48, real: false });
    const { table } = found({ table: { width: 36, depth: 36, theme: 'city', coverage: 0.4 } });
    expect(table).toMatchObject({ width: 36, depth: 36, theme: 'city' });
    expect(coverageOf(table)).toBeCloseTo(0.4, 1);
    expect(found({ table: { real: true } }).table.terrain).toEqual([]);
  });

  test('seats are numbered across the sides, and a seat commands the list that it brought', () => {
    const sides = [
      { name: 'Allies', list: small, seats: [{ founder: true }, { bot: 'rush', list: small }] },
      { seats: [{ founder: true }, {}] },
    ];
    const terms = found({ sides, table: { buildings: 2 } });

    expect(terms.sides.map(({ name }) => name)).toEqual(['Allies', 'Ann (2)']);
    expect(terms.seats).toEqual([
      { id: 'p1', name: 'Ann', side: 0, person: 'ann', asks: [] },
      { id: 'p2', name: 'Rush bot', side: 0, person: null, bot: 'rush', asks: [] },
      { id: 'p3', name: 'Ann (2)', side: 1, person: 'ann', asks: [] },
      { id: 'p4', name: 'Open seat', side: 1, person: null, asks: [] },
    ]);
    expect(terms.forces.units.map(({ side, seat }) => `${side} ${seat}`)).toEqual([
      ...small.units.map(() => '0 undefined'),
      ...small.units.map(() => '0 p2'),
      ...['null undefined', 'null undefined'],
    ]);
    expect(terms.forces.kits.at(-1)).toMatchObject({ type: 'building', rules: ['transport'] });
  });

  test('a parsed set-up gives the same terms, which survive being stored', () => {
    const terms = termsOf(REGISTRY, battleSetupSchema.parse({ sides: DUEL }), ann, false);
    expect(JSON.parse(JSON.stringify(terms))).toEqual(found({}));
  });

  test.each([
    [{ mission: 'picnic' }, 'no mission called "picnic"'],
    [{ deployment: 'huddle' }, 'no deployment called "huddle"'],
    [{ sides: [DUEL[0]] }, 'sides'],
    [{ sides: [DUEL[0], { seats: [{ founder: true, bot: 'rush' }] }] }, 'cannot be both'],
    [{ table: { width: 241 } }, 'width'],
    [{ table: { terrain: [ROCK, ROCK] } }, 'an id of its own'],
    [{ table: { terrain: [{ ...ROCK, outline: rectangle(0, 20, 72, 22) }] } }, 'A tank needs'],
    [{ extraRules: [{ rule: 'MAP-1', seat: 'p9', title: 'Fog', text: '' }] }, 'seat p9'],
  ])('%# is refused', (setup, why) => {
    expect(() => found(setup)).toThrow(why);
  });
});

describe('seats', () => {
  test('the owner organises a battle only while holding no seat in it', () => {
    const { state, run } = lobby();
    expect([ann, bob, olive].map((person) => viewerOf(state, person).organiser)).toEqual([
      false,
      false,
      true,
    ]);

    run(olive, 'sit-down', { seat: 'p2' });
    expect(viewerOf(state, olive)).toEqual({ seats: ['p2'], organiser: false, seesSecrets: false });
    run(olive, 'seat-bot', { seat: 'p2', bot: 'rush' });
    expect(viewerOf(state, olive)).toEqual({ seats: [], organiser: false, seesSecrets: false });
  });

  test('a member sits down and stands up, and the side goes by their name', () => {
    const { state, run } = lobby();
    run(bob, 'sit-down', { seat: 'p2' });
    expect([state.sides[1].name, peopleIn(state)]).toEqual(['Bob', ['ann', 'bob']]);
    expect(() => run(cy, 'sit-down', { seat: 'p2' })).toThrow('Bob has that seat');

    run(bob, 'stand-up', { seat: 'p2' });
    expect([state.sides[1].name, peopleIn(state)]).toEqual(['Open seat', ['ann']]);
  });

  test('after the start a seat can go to a bot and back, and ask for more, but not be left', () => {
    const { state, run, ready } = lobby();
    run(bob, 'sit-down', { seat: 'p2' });
    ready(ann, 'p1');
    ready(bob, 'p2');
    expect(state.stage).toBe('setting-up');

    run(bob, 'set-asks', { seat: 'p2', asks: ['allocation'] });
    run(bob, 'seat-bot', { seat: 'p2', bot: 'rush' });
    expect(() => run(ann, 'seat-bot', { seat: 'p2' })).toThrow('That is for Bob to do');
    run(bob, 'seat-bot', { seat: 'p2' });
    expect(state.seats[1]).toEqual({
      id: 'p2',
      name: 'Bob',
      side: 1,
      person: 'bob',
      asks: ['allocation'],
    });
    for (const [type, args] of Object.entries({
      'stand-up': { seat: 'p2' },
      'enter-list': { seat: 'p2', list: small },
      'remove-piece': { piece: 'rock' },
    })) {
      expect(() => run(bob, type, args), type).toThrow('has begun');
    }
  });
});

describe('armies', () => {
  test('changing one list leaves the other army as it was, under ids that close up', () => {
    const { state, run } = lobby({ sides: DUEL.toReversed() });
    const portrait = () =>
      state.units
        .filter(({ side }) => side === 1)
        .map(({ name, carries, models }) => [
          [name, state.units[carries]?.name],
          models.map(({ kit, home }) => [state.kits[kit], state.units[home].name]),
        ]);
    const before = portrait();

    run(ann, 'enter-list', { seat: 'p1', sample: { army: 'chitin-tide', points: 500 } });

    expect(portrait()).toEqual(before);
    expect(state.sides[0].army).toBe('Chitin Tide');
    expect(state.units.map(({ id }) => id)).toEqual([...state.units.keys()]);
    const models = state.units.flatMap((unit) => unit.models);
    expect(models.map(({ id }) => id)).toEqual([...models.keys()]);
    expect(new Set(models.map(({ kit }) => kit)).size).toBe(state.kits.length);
  });

  test('a team-mate is asked to be ready once they have an army, their own or a shared one', () => {
    const sides = [{ seats: [{ founder: true, list: small }, {}] }, DUEL[1]];
    const { state, run, promptOf } = lobby({ sides });
    run(bob, 'sit-down', { seat: 'p2' });
    expect(promptOf('p2')).toBeUndefined();

    run(bob, 'enter-list', { seat: 'p2', list: small, shared: true });
    expect(promptOf('p2').kind).toBe('ready');
    expect(state.units.filter(({ seat }) => seat === 'p1')).toHaveLength(small.units.length);
    expect(new Set(state.units.map(({ name }) => name)).size).toBe(3 * small.units.length);
  });
});

describe('terrain', () => {
  test('a piece turns clockwise about its middle', () => {
    const { state, run } = lobby();
    run(ann, 'move-piece', { piece: 'rock', to: { x: 20, y: 30 }, turn: 90 });
    expect(state.table.terrain[0].outline.map(({ x, y }) => [x, y])).toEqual([
      [21, 27],
      [21, 33],
      [19, 33],
      [19, 27],
    ]);
  });

  test('TABLE-1: a change that leaves the table unplayable is refused', () => {
    const { state, run } = lobby();
    const wall = { ...ROCK, id: 'wall', outline: rectangle(0, 20, 72, 22) };
    expect(() => run(ann, 'move-piece', { piece: 'rock', to: { x: 1, y: 1 } })).toThrow(
      'wholly on',
    );
    expect(() => run(ann, 'add-piece', { piece: wall })).toThrow('A tank needs');
    expect(() => run(ann, 'add-piece', { piece: ROCK })).toThrow('has that id');
    expect(state.table.terrain).toEqual([ROCK]);
  });
});

test.each(
  Object.entries({
    'move-piece': { piece: 'rock', turn: 15 },
    'add-piece': { piece: { ...ROCK, id: 'more', outline: rectangle(50, 30, 54, 34) } },
    'remove-piece': { piece: 'rock' },
    'generate-terrain': { theme: 'swamp', coverage: 0.2 },
    'enter-list': { seat: 'p2', sample: { army: 'rustborn', points: 1500 } },
  }),
)('after %s nobody is ready, nor can be for what they last saw', (type, args) => {
  const { state, run, ready, promptOf } = lobby();
  run(bob, 'sit-down', { seat: 'p2' });
  const seen = promptOf('p1').id;
  ready(ann, 'p1');
  expect(() => run(cy, type, args)).toThrow(/Only the players|for Bob to do/);

  run(bob, type, args);

  expect(state.ready).toEqual([]);
  expect(() => run(ann, 'answer', { prompt: seen })).toThrow('moved on');
});
