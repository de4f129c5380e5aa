import { expect, test } from 'vitest';
import {
  BEHIND,
  BLUE,
  blowsOf,
  brawl,
  dummy,
  padded,
  rollsOf,
  woundsOf,
} from '../../../test/support/brawl.ts';
import { belt, hero, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { melee, pistol } from '../../forces/samples/armoury.ts';
import { times, walker } from '../../forces/samples/recruits.ts';

const knife = melee('Knife');
const sidearm = pistol('Pistol', [12, 3]);
const sword = melee('Sword', 'power-weapon');
const claw = melee('Claw', 'lightning-claw');
const fist = melee('Fist', 'power-fist');
const hammer = melee('Hammer', 'thunder-hammer');
const axe = melee('Axe', 'two-handed');
const two = (weapon) => ({ ...weapon, count: 2 });

test.each([
  [2, 2],
  [2.1, 1],
])('CORE-43: with a second model %f inches behind the first, %i fight', (gap, attacks) => {
  const game = brawl(
    {
      models: squad(2),
      at: [
        [20, 20],
        [20, 20.984 + gap],
      ],
    },
    dummy(),
  ).done(padded());
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks }]);
});

test('CORE-43: the quicker strikes first, and the slain do not strike', () => {
  const game = brawl(trooper(), trooper({ i: 4 })).done({
    hit: [4],
    wound: [4],
    save: [3],
    consolidate: [1],
  });
  expect([woundsOf(game, 'reds'), blowsOf(game, 'reds')]).toEqual([0, []]);
});

test('CORE-43: equal Initiative is simultaneous', () => {
  const game = brawl(trooper(), trooper()).done({ hit: [4, 4], wound: [4, 4], save: [3, 3] });
  expect([woundsOf(game, 'reds'), woundsOf(game, 'blues')]).toEqual([0, 0]);
});

test('CORE-43, CORE-57: a joined character strikes apart, and can be picked out', () => {
  const game = brawl(trooper({ i: 5 }), dummy(), {
    blue: { hero: { models: hero(), at: BEHIND, joins: 'blues' } },
    asks: ['melee-targets'],
  });
  game.done().pick('hero', padded({ hit: [4], wound: [4], save: [3] }));
  expect([woundsOf(game, 'blues'), woundsOf(game, 'hero')]).toEqual([5, 1]);
  expect(blowsOf(game, 'hero')).toMatchObject([{ attacks: 1 }]);
});

test.each([
  ['bare hands', 2, []],
  ['one knife', 2, [knife]],
  ['a knife and a pistol', 3, [knife, sidearm]],
  [
    'a pistol with two ways of firing',
    2,
    [pistol('Pistol (bolt)', [12, 3]), pistol('Pistol (dart)', [6, 4])],
  ],
  ['three weapons', 3, [two(knife), sidearm]],
  ['a two-handed axe and a pistol', 2, [axe, sidearm]],
  ['a power weapon and a pistol', 3, [sword, sidearm]],
  ['a claw and a pistol', 2, [claw, sidearm]],
  ['a fist and a knife', 2, [fist, knife]],
  ['a hammer and a pistol', 2, [hammer, sidearm]],
  ['two claws', 3, [two(claw)]],
  ['two fists', 3, [two(fist)]],
  ['a fist and a hammer', 2, [fist, hammer]],
  ['a claw and a power weapon', 2, [claw, sword]],
  ['a power weapon and a rending one', 2, [sword, melee('Talon', 'rending')]],
])('CORE-44, CORE-46: with %s, A2 makes %i attacks', (_, attacks, weapons) => {
  const game = brawl(trooper({ a: 2 }, ...weapons), dummy()).done(padded());
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks }]);
});

test.each([
  [4, [3], 3],
  [3, [3], 4],
  [3, [6], 4],
  [3, [7], 5],
  [4, [3, 3, 9], 3],
  [4, [3, 9], 5],
])('CORE-45: WS%i hits defenders of WS %j on %i', (ws, theirs, needed) => {
  const models = theirs.map((each, at) => ({ ...dummy({ ws: each }), name: `Dummy ${at}` }));
  const game = brawl(trooper({ ws, a: 2 }), { models });
  game.done({ hit: [needed - 1, needed], wound: [1] });
  expect(rollsOf(game, /to hit/)).toMatchObject([{ needed, result: '1 hit' }]);
});

test("CORE-45: blows are at the model's Strength, with no AP and no cover", () => {
  const terrain = [{ ...belt('open', 10, 30), cover: 3, area: true }];
  const blues = { models: dummy({ save: 5 }), marks: ['gone-to-ground'] };
  const game = brawl(trooper({ a: 3 }, pistol('Pistol', [12, 8, 1])), blues, { terrain });
  game.done({ hit: [4, 4, 4], wound: [3, 4, 4], save: [4, 5], leadership: [1, 1] });
  expect(woundsOf(game, 'blues')).toBe(4);
});

test('CORE-45: wounds are allocated afresh at each Initiative step', () => {
  const blues = {
    models: [times(2, dummy({ w: 3 })), { ...dummy({ w: 4 }), name: 'Chief', leader: true }],
  };
  const reds = { models: [trooper({ a: 2, i: 4 }), { ...trooper(), name: 'Slow' }] };
  const game = brawl(reds, blues).done(padded({ hit: [4, 4, 4], wound: [4, 4, 4] }));
  expect(game.models('blues').map(({ wounds }) => wounds)).toEqual([3, 4]);
});

test.each([
  [sword, 3, 5, { wound: [4, 5] }, 4],
  [claw, 3, 5, { wound: [4, 5], 'wound again': [5] }, 3],
  [fist, 1, 2, { wound: [1, 2] }, 4],
  [hammer, 1, 2, { wound: [1, 2] }, 4],
])('CORE-46: a $name allows no armour save', (weapon, initiative, needed, dice, left) => {
  const game = brawl(trooper({ a: 2 }, weapon), dummy({ t: 4, save: 2 }));
  game.done({ hit: [4, 4], ...dice, leadership: [1, 1] });
  expect(blowsOf(game, 'reds')).toMatchObject([{ initiative }]);
  expect(rollsOf(game, /to wound/)).toMatchObject([{ needed }]);
  expect(woundsOf(game, 'blues')).toBe(left);
});

test('CORE-46: a fist doubles Strength to no more than 10', () => {
  const game = brawl(trooper({ s: 6 }, fist), dummy({ t: 10 })).done({ hit: [4], wound: [3] });
  expect(rollsOf(game, /to wound/)).toMatchObject([{ needed: 4 }]);
});

test("CORE-46: a walker's weapon is a fist at its own Initiative", () => {
  const strider = walker('Strider', 90, [3, 3, 4, 12, 12, 10, 4, 1], melee('Pincer'));
  const game = brawl({ models: strider, at: [20, 20.689] }, dummy({ t: 7, save: 2 }));
  game.done({ hit: [4], wound: [3], leadership: [1, 1] });
  expect(blowsOf(game, 'reds')).toMatchObject([{ initiative: 4 }]);
  expect(woundsOf(game, 'blues')).toBe(4);
});

test('CORE-46: of two special weapons the heavier is used, unless its player picks the other', () => {
  const armed = trooper({}, sword, fist);
  const usual = brawl(armed, dummy()).done(padded());
  const picked = brawl(armed, dummy(), { asks: ['melee-weapons'] })
    .done()
    .pick('Sword', padded());
  expect([usual, picked].map((game) => blowsOf(game, 'reds')[0].initiative)).toEqual([1, 3]);
});

test('CORE-57: a joined character who is half an inch short of contact does not fight', () => {
  const game = brawl(dummy(), trooper(), {
    blue: { hero: { models: hero(), at: [20, BEHIND[1] + 0.5], joins: 'blues' } },
  }).done(padded());
  expect([blowsOf(game, 'blues').length, blowsOf(game, 'hero')]).toEqual([1, []]);
});

test.each([
  [[], 3, []],
  [['stunned'], 2, ['CORE-67']],
  [['immobilised'], 2, ['CORE-67']],
])(
  'CORE-67: a walker of 3 Attacks that is %j makes %i, and the log gives %j as the cause',
  (marks, attacks, rules) => {
    const strider = walker('Strider', 90, [3, 3, 4, 12, 12, 10, 4, 3], melee('Pincer'));
    const game = brawl({ models: strider, at: [20, 20.689], marks }, dummy()).done(padded());
    const [{ dice, why = [] }] = rollsOf(game, /at Initiative/);
    expect([dice.length, why.map(({ rule }) => rule)]).toEqual([attacks, rules]);
  },
);

test('CORE-43: each model of a unit strikes the enemy that it touches', () => {
  const reds = {
    models: squad(2),
    at: [
      [20, 20],
      [24, 20],
    ],
    foes: ['blues', 'flank'],
  };
  const game = brawl(reds, dummy(), { blue: { flank: { models: dummy(), at: [24, BLUE[1]] } } });
  game.done(padded({ hit: [4, 4], wound: [4, 4] }));
  expect([woundsOf(game, 'blues'), woundsOf(game, 'flank')]).toEqual([4, 4]);
});

test('CORE-46: of two power weapons the stronger is used, whichever is listed first', () => {
  const glaive = { ...melee('Glaive', 'power-weapon'), strengthBonus: 1 };
  const needed = (...arms) =>
    rollsOf(brawl(trooper({}, ...arms), dummy()).done(padded({ hit: [4] })), /to wound/)[0].needed;
  // Strength 4 against Toughness 3.
  expect([needed(sword, glaive), needed(glaive, sword)]).toEqual([3, 3]);
});
