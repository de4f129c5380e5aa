import { expect, test } from 'vitest';
import { said } from '../../../../../test/support/briefings.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { concede, placing, starSkirmish } from '../../../../../test/support/star-table.ts';
import { bulletins } from '../../../../../test/support/strike-force.ts';
import { vehicle } from '../../../../forces/samples/recruits.ts';
import { BOMBARDMENTS } from '../../tables/bombardments.ts';
import { firedBy } from './bombardments.ts';

const TARGET = { x: 30, y: 10 };
/** A hit on the scatter die, which still goes 2" to the right. */
const NEAR_MISS = { scatter: [1], direction: [360], 'scatter distance': [1, 1] };

/** Red has committed two bombardments, and its ship is in position in turn 2. */
function shelling({ race = 'orks', facilities, places = [], storm, blue, ...rest } = {}) {
  const game = starSkirmish({
    turn: 2,
    war: { races: [race], port: { facilities } },
    prepare(war) {
      war.answer('bombardment', 'p1', '2');
      if (storm) war.run({ type: 'amend-location', location: 'port', storm });
    },
    red: { raider: { models: trooper(), at: [30, 40] } },
    blue: {
      guard: { models: trooper({ t: 8, w: 3, save: 2 }, 'fearless'), at: [32, 10] },
      ...blue,
    },
    dice: facilities ? {} : { ship: [4] },
    ...rest,
  });
  for (const [at, [x, y]] of places.entries()) {
    const answer = game.battle.choice.type === 'point' ? { x, y } : { to: { x, y } };
    game.answer(answer, at === places.length - 1 ? { ship: [4] } : {});
  }
  return placing(game);
}

const fire = (game, dice) => game.done().pick('Fire').answer(TARGET, dice);
const burst = (game) => game.events.findLast(({ type }) => type === 'burst')?.blast;
const wounds = (game) => game.models('guard')[0].wounds;

/** Up to the end of blue's turn. */
function playOn(game, dice) {
  while (game.battle.active === 0 || game.battle.phase !== 'shooting') game.done();
  return game.done(dice);
}

test('STAR-56: a ship cannot come in turn 1, and does not fire until it has passed a reserves roll', () => {
  const game = shelling({ turn: 1, dice: {} });
  playOn(game, { ship: [3] }).done();
  expect(game.battle.choice).toBeNull();
  playOn(game, { ship: [3] }).done();
  expect(game.battle.choice.title).toBe("Does red's ship fire?");
});

test('STAR-55, STAR-56: it fires one each game turn with no further roll, until all committed are spent', () => {
  const game = shelling();
  const miss = { ...NEAR_MISS, 'scatter distance': [6, 6] };
  fire(game, miss);
  expect(game.battle.choice).toBeNull();
  fire(playOn(game), miss);
  playOn(game).done();
  expect([game.battle.turn, game.battle.phase, game.battle.choice]).toEqual([4, 'shooting', null]);
});

test('STAR-57: it scatters the full 2d6" on a hit, and is a Strength 9, AP3 large blast', () => {
  const game = fire(shelling(), { ...NEAR_MISS, wound: [3], save: [1] });
  expect(burst(game)).toEqual({ x: 32, y: 10, radius: 2.5 });
  expect(wounds(game)).toBe(2);
  expect(wounds(fire(shelling(), { ...NEAR_MISS, wound: [2] }))).toBe(3);
});

test("STAR-57: the Space Marines' is Strength 10 and AP1", () => {
  expect(wounds(fire(shelling({ race: 'space-marines' }), { ...NEAR_MISS, wound: [2] }))).toBe(2);
});

test("STAR-57: the Eldar's is a small blast and a lance, with one die against armour", () => {
  const blue = { guard: { models: vehicle('Tank', 30, [3, 14, 14, 14]), at: [32, 10] } };
  const game = fire(shelling({ race: 'eldar', blue }), {
    ...NEAR_MISS,
    penetration: [4],
    damage: [5],
  });
  expect(burst(game).radius).toBe(1.5);
  expect(game.events.some(({ type }) => type === 'destroyed')).toBe(true);
});

test('STAR-57: the Tau drop the higher die on a hit, but not on an arrow', () => {
  const dice = { direction: [180], 'scatter distance': [6, 3] };
  expect(burst(fire(shelling({ race: 'tau' }), { ...dice, scatter: [1] })).x).toBe(27);
  expect(burst(fire(shelling({ race: 'tau' }), { ...dice, scatter: [3] })).x).toBe(21);
});

test('STAR-71: in a storm it scatters a further d6", and shooting is by night', () => {
  const blue = {
    guard: {
      models: trooper(
        {},
        { name: 'Gun', kind: 'assault', range: 48, strength: 3, shots: 1, traits: [] },
      ),
      at: [32, 10],
    },
  };
  const game = fire(shelling({ storm: true, blue }), {
    ...NEAR_MISS,
    'scatter distance': [4, 4, 4],
  });
  expect(burst(game).x).toBe(42);
  while (game.battle.active === 0 || game.battle.phase !== 'shooting') game.done();
  game.shoot('guard', 'raider', { night: [4, 4] });
  expect(game.log.map(({ text }) => text).join()).toContain('could not make out raider');
});

test('STAR-44: each shield generator has one try a game turn at cancelling it, on a 4+', () => {
  const shielded = () =>
    shelling({
      facilities: { 'shield-generator': 2 },
      places: [
        [60, 10],
        [66, 10],
      ],
    });
  expect(burst(fire(shielded(), { shield: [3, 4] }))).toBeUndefined();
  const game = fire(shielded(), { shield: [3, 3], ...NEAR_MISS, wound: [1] });
  expect(burst(game)).toBeDefined();
  expect(
    fire(playOn(game), { shield: [4] }).events.filter(({ type }) => type === 'burst'),
  ).toHaveLength(1);
});

test('STAR-45, STAR-57: what it destroys is gone from the campaign, with or without armour', () => {
  const game = shelling({
    facilities: { manufactorum: 1, shrine: 1 },
    places: [
      [33, 10],
      [29, 10],
    ],
    blue: { guard: { models: trooper(), at: [60, 10] } },
    armies: { red: 'Orks', blue: 'Orks' },
  });
  fire(game, { ...NEAR_MISS, penetration: [1, 4], damage: [5], demolition: [4] });
  expect(game.war.hear(concede(game, 'p1')).campaign.sites.port.facilities).toEqual({});
});

test('STAR-55, STAR-56: a ship fires once a game turn until its bombardments are spent, and the players are told', () => {
  const miss = { ...NEAR_MISS, wound: [1] };
  const game = fire(shelling(), miss);
  expect(bulletins(game)).toMatch("red's ship is in position, with 1 bombardment");
  expect(said(game)).toMatch(
    /reserves for red's ship: it is in position.*red's ship fired a bombardment/s,
  );
  playOn(game).done().pick('Hold fire');
  expect(firedBy(game.battle.tallies, 'p1')).toBe(1);
  fire(playOn(game), miss);
  expect([firedBy(game.battle.tallies, 'p1'), bulletins(game).includes('ship')]).toEqual([
    2,
    false,
  ]);
  expect(playOn(game).done().battle.choice).toBeNull();
});

test('STAR-56: a ship that fails its roll is on its way, and in turn 5 needs none', () => {
  expect(bulletins(shelling({ dice: { ship: [3] } }))).toMatch(
    'is on its way, with 2 bombardments',
  );
  expect(bulletins(shelling({ turn: 5, dice: {} }))).toMatch('is in position');
});

test.each([
  ['orks', 2.5, true],
  ['eldar', 1.5, false],
])(
  'STAR-57: the marker of %s has a radius of %d", and pins on a 7 if it is ordnance',
  (race, radius, isPinned) => {
    const blue = { guard: { models: trooper({ w: 3, t: 8, save: undefined }), at: [32, 10] } };
    const game = fire(shelling({ race, blue }), { ...NEAR_MISS, wound: [6], leadership: [3, 4] });
    expect([burst(game).radius, game.marks('guard').includes('gone-to-ground')]).toEqual([
      radius,
      isPinned,
    ]);
  },
);

test('STAR-57: each race’s bombardment has the Strength and AP of the rulebook', () => {
  expect(BOMBARDMENTS.map(({ id, strength, ap }) => `${id} S${strength} AP${ap}`)).toEqual([
    'space-marines S10 AP1',
    'eldar S9 AP2',
    'tau S9 AP3',
    'standard S9 AP3',
  ]);
});
