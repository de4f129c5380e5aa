import { expect, test } from 'vitest';
import {
  BLUE,
  blowsOf,
  brawl,
  charged,
  dummy,
  isFighting,
  movesOf,
  off,
  padded,
  remarksOf,
  rollsOf,
  standOff,
  wounding,
} from '../../../test/support/brawl.ts';
import { belt, placeOf, tank } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';
import { walker } from '../../forces/samples/recruits.ts';

const moved = (value) => ({ id: 'moved', until: 'own-turn', value });
const onTank = (reds, marks = [], rest = {}) =>
  standOff(reds, { models: tank(), at: [20, 14], facing: 90, marks }, rest);
const strider = (a, ...kit) => walker('Strider', 90, [3, 3, 3, 12, 11, 10, 2, a], ...kit);
/** A 60 mm base that touches red's from above, or blue's from below. */
const [ABOVE, BELOW] = [
  [20, 18.327],
  [20, 20.689],
];
const impactsOf = (game) =>
  rollsOf(game, /armour \d/).map(({ what, result }) => `${what}: ${result}`);

test.each([
  ['stood still', [], {}],
  ['is immobilised', [moved(12), 'immobilised'], {}],
  ['moved 6 inches', [moved(6)], { hit: [3, 4] }],
  ['moved further', [moved(6.1)], { hit: [5, 6] }],
])('CORE-65: a vehicle that %s is struck on its rear armour', (_, marks, dice) => {
  const game = onTank(trooper({ s: 5 }), marks).assault('reds', 'blues');
  game.done({ ...dice, penetration: dice.hit ? [5] : [4, 5], damage: [1] });
  expect(impactsOf(game)).toEqual([expect.stringMatching(/rear armour 10: 1 glancing, 0 pen/)]);
});

test('CORE-65: nobody is locked with a vehicle, and there is no result or consolidation', () => {
  const game = onTank(trooper({ s: 5 }))
    .assault('reds', 'blues')
    .done({ penetration: [6, 1], damage: [2] });
  expect([isFighting(game, 'reds'), isFighting(game, 'blues')]).toEqual([false, false]);
  expect(remarksOf(game)).toEqual([]);
  expect([game.battle.active, game.battle.phase]).toEqual([1, 'movement']);
});

test.each([
  ['assault-grenades', [6], 4],
  ['defensive-grenades', [6], 4],
  ['krak-grenades', [4], 6],
  ['melta-bombs', [1, 1], 8],
])('CORE-66: %s make one attack, and glance armour 10 on %j', (grenades, penetration, strength) => {
  const game = onTank(trooper({ a: 3 }, grenades))
    .assault('reds', 'blues')
    .done({ penetration, damage: [1] });
  expect(impactsOf(game)).toEqual([
    expect.stringContaining(`Strength ${strength} against rear armour 10: 1 glancing`),
  ]);
});

test('CORE-66: a model keeps its own attacks if they are likelier to tell, or if its player says so', () => {
  const strong = charged(onTank(trooper({ s: 6 }, 'krak-grenades')));
  const told = onTank(trooper({}, 'krak-grenades'), [], { asks: ['melee-weapons'] });
  told.assault('reds', 'blues').done().pick('Close combat', padded());
  for (const game of [strong, told]) expect(rollsOf(game, /armour 10/)[0].dice).toHaveLength(2);
});

test.each([
  [[], 6],
  [['stunned'], 4],
  [['immobilised'], 4],
])('CORE-66: a grenade hits a walker that began the phase %j on %i', (marks, needed) => {
  const game = brawl(trooper({}, 'melta-bombs'), { models: strider(1), at: ABOVE, marks }).done(
    padded(),
  );
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks: 1, needed }]);
});

test('CORE-66, CORE-67: a walker stunned in this phase loses an attack, but still dodges grenades', () => {
  const reds = {
    models: [trooper({ s: 10, i: 5 }), { ...trooper({}, 'melta-bombs'), name: 'Sapper' }],
  };
  const game = brawl(reds, { models: strider(3), at: ABOVE }).done(
    padded({ hit: [4], penetration: [3], damage: [2] }),
  );
  expect(blowsOf(game, 'reds').map(({ needed }) => needed)).toEqual([4, 6]);
  expect(blowsOf(game, 'blues')).toMatchObject([{ attacks: 2 }]);
});

test('CORE-67: a walker moves through terrain and runs as infantry', () => {
  const game = standOff({ models: strider(1), at: [40, 30] }, dummy(), {
    phase: 'movement',
    terrain: [belt('difficult', 27, 28)],
  });
  game
    .move('reds', [40, 10], { difficult: [2, 5] })
    .done()
    .run('reds', [40, 10], { run: [3] });
  expect(placeOf(game, 'reds')).toEqual([40, 22]);
});

test('CORE-67: a walker may assault after firing a heavy weapon, and is locked', () => {
  const game = standOff(strider(1, heavy(1)('Cannon', [36, 7])), dummy(), { phase: 'shooting' });
  charged(game.shoot('reds', 'blues', { hit: [1] }).done());
  expect(isFighting(game, 'reds')).toBe(true);
});

test('CORE-67: a walker is struck by WS on its front, and each damage roll is a wound, but it never checks Morale', () => {
  const game = brawl(trooper({ ws: 4, s: 8, a: 4 }), { models: strider(0), at: ABOVE });
  game.done({ hit: [2, 3, 3, 3], penetration: [3, 4, 5], damage: [1, 1] });
  expect(impactsOf(game)).toEqual([
    expect.stringContaining('front armour 12: 1 glancing, 1 penetrating'),
  ]);
  expect(remarksOf(game)).toEqual(['red won the combat by 2']);
  expect(isFighting(game, 'blues')).toBe(true);
});

test.each([
  [3, 'stunned', 2],
  [3, 'immobilised', 2],
  [1, 'immobilised', 1],
  [3, 'shaken', 3],
])('CORE-67: a walker of A%i that is %s makes %i attacks', (a, damage, attacks) => {
  const game = brawl({ models: strider(a), at: BELOW, marks: [damage] }, dummy()).done(padded());
  expect(blowsOf(game, 'reds')).toMatchObject([{ attacks }]);
});

test('CORE-67: a stunned walker does not sweep or consolidate', () => {
  const game = brawl(dummy(), { models: strider(1), at: ABOVE, marks: ['stunned'] });
  game.done({ ...wounding(1), leadership: [6, 6], 'fall back': [2, 2] });
  expect(game.unit('reds')).toMatchObject({ where: 'table', fallingBack: true });
  expect(game.battle.choice).toBeNull();
});

test.each([
  [[], [['reds', 2]]],
  [['immobilised'], [['blues', 2]]],
])('CORE-67: a walker that is %j leaves the piling in to %j', (marks, moves) => {
  const blues = {
    models: [trooper({ a: 0 }), { ...dummy(), name: 'Chief', leader: true }],
    at: [BLUE, off(2)],
  };
  const game = brawl({ models: strider(1), at: BELOW, marks }, blues).done({
    ...wounding(1),
    leadership: [1, 1],
  });
  expect(movesOf(game, 'piles in')).toEqual(moves);
});
