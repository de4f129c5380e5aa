import { expect, test } from 'vitest';
import { tank } from '../../../../../test/support/footwork.ts';
import { fromTheStart, teams } from '../../../../../test/support/kill-team-game.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { offersOf, targetsOf } from '../../../../battle/deeds.ts';
import { distance } from '../../../../battle/geometry/point.ts';
import { rectangle } from '../../../../battle/geometry/polygon.ts';
import { waysOf } from '../../../../battle/movement/pace.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import {
  bike,
  cavalry,
  jetbike,
  jumpInfantry,
  seats,
  times,
  vehicle,
  walker,
} from '../../../../forces/samples/recruits.ts';
import { MUTANT } from '../mutant/mutant.ts';
import { captureTheMutant } from './capture-the-mutant.ts';

const LINE = [3, 3, 3, 3, 1, 3, 1, 7, 4];
const gun = assault(1)('Gun', [48, 3, 4]);
const CATCH = 'catch-mutant';
/** So many inches to the right. */
const right = (inches) => ({ direction: [360], mutant: [inches] });

function hunt({ at = [24, 28], models = trooper({}, gun), mutant = [24, 24], red, ...rest } = {}) {
  return teams('capture-the-mutant', {
    markers: [{ ...MUTANT, x: mutant[0], y: mutant[1] }],
    red: { hunter: { models, at }, ...(red ?? { mate: { models: trooper(), at: [24, 20] } }) },
    blue: { guard: { models: trooper({}, gun), at: [44, 4] } },
    ...rest,
  });
}

const holding = (rest) => hunt({ holds: { hunter: 'mutant' }, ...rest });
const place = (game) => [game.marker('mutant').x, game.marker('mutant').y];
const near = ([x, y]) => [expect.closeTo(x, 0.9), expect.closeTo(y, 0.9)];
const holder = (game) => game.battle.units[game.marker('mutant').heldBy]?.name;
const grapple = (dice, rest) =>
  hunt({ phase: 'assault', ...rest })
    .special('hunter', CATCH)
    .done(dice);

test.each([
  [5, 1],
  [6, 0],
])(
  'KT-28, KT-29: teams deploy within 9" of opposite corners, and after a %i side %i goes first',
  (face, side) => {
    const sides = {
      red: { hunter: { models: trooper() } },
      blue: { guard: { models: trooper() } },
    };
    const game = fromTheStart('capture-the-mutant', { ...sides, dice: { 'roll-off': [3, 4] } });
    expect([game.prompt.seats, place(game)]).toEqual([['p2'], [24, 24]]);
    game.pick('The top left');
    const deploy = (unit, x, y) => () =>
      game.act({
        do: 'deploy',
        unit,
        aim: { poses: [{ model: game.models(unit)[0].id, x, y, facing: 0 }] },
      });
    expect(deploy('guard', 6.8, 6.8)).toThrow();
    deploy('guard', 6.6, 6.6)();
    game.done();
    expect(deploy('hunter', 2, 46)).toThrow();
    deploy('hunter', 46, 46)();
    expect(game.done().pick('Yes', { seize: [face] }).battle.active).toBe(side);
  },
);

test('KT-29: while free it moves D6" after both players\' turns, and not while held', () => {
  expect(place(hunt().endTurns().endTurns(1, right(4)))).toEqual([28, 24]);
  expect(holder(holding().endTurns(2))).toBe('hunter');
});

const rock = {
  id: 'rock',
  name: 'Rock',
  look: 'rock',
  outline: rectangle(27, 20, 29, 28),
  height: 'low',
  going: 'impassable',
};

test.each([
  ['a table edge', { mutant: [45, 24] }, 47.5],
  ['a model', { at: [28, 24] }, 27],
  ['impassable terrain', { terrain: [rock] }, 26.5],
])('KT-29: it stops at %s', (_, position, x) => {
  expect(place(hunt(position).endTurns(2, right(6)))).toEqual(near([x, 24]));
});

test('KT-29: nobody can stand on it', () => {
  const [x, y] = hunt().move('hunter', [24, 24]).at('hunter');
  expect(Math.hypot(x - 24, y - 24)).toBeGreaterThan(0.98);
});

test('KT-30: it cannot be shot at, and a blast that covers it does nothing to it', () => {
  const blue = {
    guard: { models: trooper(), at: [25, 24] },
    rear: { models: trooper(), at: [44, 4] },
  };
  const game = hunt({
    phase: 'shooting',
    at: [24, 34],
    models: trooper({}, assault(1)('Shell', [12, 10, 1], 'blast')),
    blue,
  });
  expect(targetsOf(game.field, game.unit('hunter'), 'shoot').map(({ name }) => name)).toEqual([
    'guard',
  ]);
  game.shoot('hunter', 'guard', { scatter: [1], wound: [2] });
  expect([game.unit('guard').where, place(game)]).toEqual(['destroyed', [24, 24]]);
});

test('KT-31: it is assaulted from within 6", by a model that could assault', () => {
  const offer = (position) => hunt({ phase: 'assault', ...position }).offer('hunter', CATCH);
  expect(offer({ at: [24, 30.9] })).toMatchObject({ barred: undefined });
  expect(offer({ at: [24, 31.1] })).toBeUndefined();
  expect(offer({ phase: 'movement' })).toBeUndefined();
  const ran = hunt({ phase: 'shooting' })
    .run('hunter', [24, 27], { run: [1] })
    .done();
  expect(ran.offer('hunter', CATCH).barred).toMatch(/it ran/);
  const shot = hunt({ phase: 'shooting' })
    .shoot('hunter', 'guard', { hit: [1] })
    .done();
  expect(shot.offer('hunter', CATCH).barred).toMatch(/shot at/);
});

test.each([
  vehicle('Cart', 30, [3, 10, 10, 10]),
  walker('Strider', 40, [3, 3, 5, 10, 10, 10, 3, 1]),
])('KT-31: a $type cannot catch it', (models) => {
  expect(() => hunt({ phase: 'assault', models }).special('hunter', CATCH)).toThrow(
    /cannot (catch|do that)/,
  );
});

test('KT-31: an assault through difficult terrain can fall short', () => {
  const wood = { ...rock, look: 'wood', outline: rectangle(10, 25, 38, 27), going: 'difficult' };
  const game = hunt({ phase: 'assault', terrain: [wood] }).special('hunter', CATCH, {
    difficult: [2, 2],
  });
  expect([game.at('hunter'), holder(game.done())]).toEqual([[24, 28], undefined]);
});

test.each([
  ['misses on a 3', {}, [], { 'mutant hit': [3], subdue: [4] }, 'table'],
  ['is Strength 4', {}, [], { 'mutant hit': [4], wound: [2], subdue: [4] }, 'table'],
  [
    'allows no armour save',
    { save: 2 },
    [],
    { 'mutant hit': [4], wound: [3], ...right(1) },
    'destroyed',
  ],
  [
    'allows an invulnerable save',
    { invulnerable: 5 },
    [],
    { 'mutant hit': [4], wound: [3], save: [5], subdue: [4] },
    'table',
  ],
  [
    'allows Feel No Pain',
    {},
    ['feel-no-pain'],
    { 'mutant hit': [4], wound: [3], 'feel no pain': [4], subdue: [4] },
    'table',
  ],
])('KT-32: its attack comes first, and %s', (_, profile, rules, dice, where) => {
  const game = grapple(dice, { models: trooper(profile, ...rules) });
  expect(game.unit('hunter').where).toBe(where);
  expect(game.said()).toContainEqual(
    expect.stringMatching(/^blue rolled for the mutant to hit hunter/),
  );
});

test.each([
  [{ wound: [3], leadership: [3, 4], subdue: [4] }, 2],
  [{ wound: [3], leadership: [4, 4], ...right(1) }, undefined],
  [{ wound: [2], subdue: [4] }, 3],
])('KT-33: one that loses a Wound tests or dies, even an Eternal Warrior: %j', (dice, left) => {
  const game = grapple(
    { 'mutant hit': [4], ...dice },
    { models: trooper({ w: 3 }, 'eternal-warrior', 'fearless') },
  );
  expect(game.models('hunter')[0]?.wounds).toBe(left);
});

function pack(dice) {
  const red = {
    mate: { models: trooper(), at: [28, 24] },
    spare: { models: trooper(), at: [20, 24] },
  };
  const game = hunt({ phase: 'assault', red }).special('hunter', CATCH).special('mate', CATCH);
  return game.done({ 'mutant hit': [1, 1], ...dice });
}

test('KT-31, KT-34: any number assault, each rolls once, and a 4+ subdues it', () => {
  expect(holder(pack({ subdue: [3, 4] }))).toBe('mate');
  expect(holder(pack({ subdue: [4, 4] }).pick('mate'))).toBe('mate');
});

test.each([
  [5, 29],
  [1, 26],
])('KT-34: if none does, it scatters out of the combat at once (%i")', (inches, x) => {
  const game = pack({ subdue: [3, 3], ...right(inches) });
  expect([holder(game), place(game), game.unit('mate').foes]).toEqual([
    undefined,
    near([x, 24]),
    [],
  ]);
});

test('KT-35: the holder moves and runs, with no jump pack or transport', () => {
  const game = holding({ models: jumpInfantry('Leaper', 20, LINE) })
    .move('hunter', [24, 47])
    .done();
  expect(game.run('hunter', [24, 47], { run: [2] }).at('hunter')).toEqual([24, 36]);
  const red = { cart: { models: vehicle('Cart', 30, [3, 10, 10, 10], seats(2)), at: [24, 30.5] } };
  expect(holding({ red }).whyNot('hunter', 'embark', 'cart').rule).toBe('KT-35');
});

test.each([bike, jetbike, cavalry].map((kind) => kind('Rider', 20, LINE)))(
  'KT-35: a $type moves 6" and runs 6", unrolled, while it holds the mutant',
  (models) => {
    const game = holding({ models });
    expect(waysOf(game.field, game.unit('hunter'))).toEqual([]);
    expect(game.move('hunter', [24, 47]).at('hunter')).toEqual([24, 34]);
    expect(game.done().run('hunter', [24, 47]).at('hunter')).toEqual([24, 40]);
    expect(game.whyNot('hunter', 'run')).toBeDefined();
  },
);

test('KT-35: a bike without the mutant still cannot run, and a held mutant cannot be assaulted', () => {
  expect(
    hunt({ models: bike('Rider', 20, LINE), phase: 'shooting' }).whyNot('hunter', 'run').rule,
  ).toBe('CORE-13');
  const blue = { guard: { models: trooper(), at: [24, 24] } };
  const game = hunt({ phase: 'assault', blue, holds: { guard: 'mutant' } });
  expect([game.offer('hunter', CATCH), game.whyNot('hunter', 'assault', 'guard')]).toEqual([
    undefined,
    undefined,
  ]);
});

test('KT-36: when the holder is slain it scatters D6" from there at once', () => {
  const game = hunt({ phase: 'shooting', holds: { guard: 'mutant' } });
  game.shoot('hunter', 'guard', { hit: [4], wound: [4], ...right(2) });
  expect([holder(game), place(game)]).toEqual([undefined, [46, 4]]);
});

const red = {
  mate: { models: trooper(), at: [23, 28] },
  apart: { models: trooper(), at: [24, 29.2] },
};

test('KT-37: it is passed to a friend in base contact, once a turn, who cannot then move', () => {
  const game = holding({ red });
  expect(game.offer('hunter', 'pass-mutant').targets).toEqual([game.unit('mate').id]);
  expect(holder(game.special('hunter', 'pass-mutant', { escape: [4] }, 'mate'))).toBe('mate');
  expect(game.offer('mate', 'pass-mutant').barred).toMatch(/already/);
  expect([game.whyNot('mate', 'move').rule, game.done().whyNot('mate', 'run').rule]).toEqual([
    'KT-37',
    'KT-37',
  ]);
  expect(game.endTurns(2).offer('mate', 'pass-mutant').barred).toBeUndefined();
});

test('KT-37: it escapes on a 5+, and scatters', () => {
  const game = holding({ red }).special(
    'hunter',
    'pass-mutant',
    { escape: [5], ...right(3) },
    'mate',
  );
  expect([holder(game), place(game)]).toEqual([undefined, [27, 28]]);
});

test('KT-38: whoever holds it at the end of turn 5 wins, with no break tests', () => {
  const blue = { squad: { models: times(4, trooper()), at: [30, 4], dead: 3 } };
  const game = holding({ turn: 4, blue }).endTurns(3);
  expect(game.battle.result).toBeNull();
  expect(game.endTurns().battle.result).toMatchObject({ winner: 0, rule: 'KT-38' });
});

test('KT-38, KT-39: wiping out the enemy wins nothing, and with the mutant free after turn 6 it is a draw', () => {
  const blue = { guard: { models: trooper(), at: [30, 4], dead: 1 } };
  const game = hunt({ turn: 5, blue }).endTurns(1, right(1));
  expect([game.battle.turn, game.battle.result]).toEqual([6, null]);
  expect(game.endTurns().battle.result).toMatchObject({
    winner: null,
    rule: 'KT-39',
    score: [0, 0],
  });
});

test('KT-39: in the extra game turn it must be held to the end', () => {
  const game = grapple({ 'mutant hit': [1], subdue: [4] }, { turn: 6 });
  expect([holder(game), game.battle.result]).toEqual(['hunter', null]);
  expect(game.endTurns().battle.result).toMatchObject({ winner: 0, rule: 'KT-39' });
});

test('KT-29 to KT-38: a real table is asked, told to move the mutant, and can say who holds it', () => {
  const game = hunt({ phase: 'assault', table: { real: true } }).special('hunter', CATCH);
  expect(game.prompt.title).toBe('Can hunter reach the mutant in 6"?');
  game
    .pick('Yes')
    .pick('Open')
    .done({ 'mutant hit': [3], subdue: [3] });
  expect(game.prompt.title).toMatch(/breaks free. Move it D6"/);
  expect(holder(game.pick('Done').tell('The mutant', 'Held by blue'))).toBe('guard');
  game.command({ type: 'lost', unit: game.unit('guard').id }, {}, 'p1');
  expect([holder(game), game.prompt.title]).toEqual([
    undefined,
    expect.stringMatching(/gets loose/),
  ]);
});

const goalsOf = (game, side) => captureTheMutant.goals(game.field, side);

test.each([
  [4, 'Whoever holds it as turn 5 ends wins', 'KT-38', false],
  [5, 'Whoever holds it as turn 5 ends wins', 'KT-38', true],
  [6, 'Sudden death: whoever holds it as this game turn ends wins', 'KT-39', true],
])('KT-38, KT-39: in turn %i the players are told: %s', (turn, text, rule, reminder) => {
  const { field } = holding({ turn });
  const told = field.rules.on.bulletins.flatMap((each) => each.bulletins(field) ?? []);
  expect(told).toContainEqual({ text, rule, reminder });
  expect(told).toContainEqual({ text: 'hunter holds the mutant for red', rule: 'KT-38', side: 0 });
});

test.each([
  [4, false],
  [5, true],
])(
  'KT-39: if the mutant is free as turn %i ends, the log says that one more is played: %s',
  (turn, says) => {
    const game = hunt({ turn }).endTurns(2, right(2));
    expect(game.bulletins()).toContain('The mutant is free');
    expect(game.said().join().includes('one more game turn')).toBe(says);
    expect(game.said().join()).toMatch('rolled for the mutant, which wanders: 2"');
  },
);

test.each([
  [[46, 24], 360, [47.5, 24]],
  [[24, 46], 90, [24, 47.5]],
  [[2, 24], 180, [0.5, 24]],
])('KT-29: from %j on heading %i the mutant stops at the edge', (mutant, direction, [x, y]) => {
  const game = hunt({ mutant }).endTurns(2, { direction: [direction], mutant: [6] });
  expect(place(game)).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
});

test('KT-32, KT-34: the enemy rolls for the mutant, and the log tells of the struggle', () => {
  const game = grapple({ 'mutant hit': [4], wound: [1], subdue: [4] });
  expect(game.said()).toEqual(
    expect.arrayContaining([
      'hunter assaulted 3".',
      'blue rolled for the mutant to hit hunter: a hit.',
      'hunter rolled to subdue the mutant: it has a grip.',
      'hunter holds the mutant.',
    ]),
  );
  expect(holder(game)).toBe('hunter');
});

test.each([
  ['just within 6"', { at: [24, 30.9] }, true],
  ['just beyond 6"', { at: [24, 31.1] }, false],
  ['in the Movement phase', { phase: 'movement' }, false],
  ['while a friend holds it', { holds: { mate: 'mutant' } }, false],
  [
    'from anywhere, where nobody measures first',
    { at: [24, 40], settings: { measuring: false } },
    true,
  ],
])('KT-31: a model is offered the mutant %s: %#', (_, position, isOffered) => {
  const offer = hunt({ phase: 'assault', ...position }).offer('hunter', CATCH);
  expect([offer !== undefined, offer?.barred]).toEqual([isOffered, undefined]);
});

test('KT-31: a model that falls short stays where it is, and one that reaches the mutant goes once', () => {
  const game = hunt({ phase: 'assault', at: [24, 40], settings: { measuring: false } }).special(
    'hunter',
    CATCH,
  );
  expect([game.at('hunter'), game.said().at(-1)]).toEqual([
    [24, 40],
    'hunter could not reach the mutant.',
  ]);
  expect(game.marks('hunter')).toEqual(['_fell-short']);
  game.special('mate', CATCH);
  expect([game.offer('mate', CATCH), game.marks('mate')]).toEqual([
    undefined,
    expect.arrayContaining(['charged']),
  ]);
});

test('CORE-39: a model that has shot cannot assault the mutant', () => {
  const game = hunt({ phase: 'shooting' })
    .shoot('hunter', 'guard', { hit: [1] })
    .done();
  expect(game.offer('hunter', CATCH).barred).toBe('hunter shot at something else.');
});

test('KT-37: only its holder passes the mutant, to a friend in contact, and keeps it 4 times in 6', () => {
  const passing = (game, name) =>
    offersOf(game.field, game.unit(name)).filter(({ rule }) => rule === 'KT-37');
  const game = holding({ red });
  expect(passing(game, 'hunter')).toMatchObject([{ chance: 4 / 6 }]);
  expect([passing(game, 'mate'), passing(holding(), 'hunter')]).toEqual([[], []]);
});

test('KT-38: a team’s goal is the mutant, or the enemy who holds it', () => {
  const game = holding();
  expect(goalsOf(game, 1)).toEqual([{ to: 'destroy', targets: [game.unit('hunter').id] }]);
  expect(goalsOf(hunt(), 1)[0]).toMatchObject({ to: 'hold', at: { x: 24, y: 24 }, by: 5 });
});

test('KT-32, CLUB-13: of a model with no list, its player is asked whether it survives the mutant', () => {
  const game = teams('capture-the-mutant', {
    phase: 'assault',
    table: { real: true },
    markers: [{ ...MUTANT, x: 24, y: 24 }],
    red: { hunter: {}, mate: {} },
    blue: { guard: {} },
  });
  game
    .special('hunter', CATCH)
    .pick('Yes')
    .done({ 'mutant hit': [4] });
  expect(game.battle.choice.title).toMatch('Does it survive?');
  expect(game.pick('No').unit('hunter').where).toBe('destroyed');
});

test('CORE-10: a vehicle cannot stand on the mutant', () => {
  const game = hunt({ models: tank(), at: [24, 18], red: {} });
  const poses = [{ model: game.models('hunter')[0].id, x: 24, y: 22.2, facing: 0 }];
  expect(() =>
    game.act({
      do: 'move',
      unit: 'hunter',
      aim: { poses },
    }),
  ).toThrow(/mutant/i);
});

test('KT-29, KT-37: a mutant that escapes toward an edge with no room there stands clear of the models', () => {
  const game = holding({ at: [47.4, 24], red: { mate: { models: trooper(), at: [46.416, 24] } } });
  game.special('hunter', 'pass-mutant', { escape: [5], ...right(3) }, 'mate');
  const mutant = game.marker('mutant');
  const [hunter, mate] = ['hunter', 'mate'].map((name) => game.models(name)[0]);
  for (const model of [hunter, mate])
    expect(distance(mutant, model)).toBeGreaterThan(MUTANT.radius + model.radius - 0.02);
  expect(distance(mutant, hunter)).toBeLessThan(3);
  expect(mutant.x).toBeLessThanOrEqual(48 - MUTANT.radius + 0.02);
});
