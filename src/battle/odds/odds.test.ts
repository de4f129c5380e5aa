import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectOddsToMatchRolls } from '../../../test/support/sampled-odds.ts';
import { fightingOdds, hullOdds, leadershipOdds, shootingOdds } from './odds.ts';
import { percent } from './terms.ts';

const shot = (weapon, target) =>
  shootingOdds({ shots: 1, bs: 4, strength: 4, edges: [], ...weapon }, { toughness: 4, ...target })
    .mean;
const blow = (weapon, target) =>
  fightingOdds(
    { attacks: 1, ws: 4, strength: 4, edges: [], ...weapon },
    { ws: 4, toughness: 4, ...target },
  ).mean;
const hull = (weapon, target) =>
  hullOdds({ shots: 1, bs: 4, strength: 8, ap: 3, edges: [], ...weapon }, target);
const near = (chance) => expect.closeTo(chance, 12);

const HIT = 4 / 6;

describe('shooting', () => {
  test.each([
    [0, 0],
    [1, 1 / 6],
    [3, 3 / 6],
    [5, 5 / 6],
    [6, 5 / 6 + 1 / 36],
    [8, 5 / 6 + 3 / 36],
    [10, 5 / 6 + 5 / 36],
  ])('CORE-18: BS%i hits with chance %f', (bs, chance) =>
    expect(shot({ bs })).toEqual(near(chance / 2)),
  );

  test('CORE-32, CORE-4: twin-linked re-rolls a miss, in place of the re-roll of a high BS', () => {
    expect(shot({ bs: 3, edges: ['twin-linked'] })).toEqual(near(3 / 4 / 2));
    expect(shot({ bs: 6, edges: ['twin-linked'] })).toEqual(near(35 / 36 / 2));
  });

  test.each([
    [10, 5],
    [7, 5],
    [6, 4],
    [5, 3],
    [4, 2],
    [3, 1],
    [2, 1],
    [1, 0],
  ])('CORE-19: S%i wounds T5 on %i faces', (strength, faces) =>
    expect(shot({ strength }, { toughness: 5 })).toEqual(near((HIT * faces) / 6)),
  );

  test('CORE-20: AP cancels an equal or worse save, and the best of the rest is taken', () => {
    expect(shot({ ap: 4 }, { save: 3 })).toEqual(near(HIT / 2 / 3));
    expect(shot({ ap: 3 }, { save: 3 })).toEqual(near(HIT / 2));
    expect(shot({}, { save: 6 })).toEqual(near(((HIT / 2) * 5) / 6));
    expect(shot({ ap: 1 }, { save: 2, cover: 4, invulnerable: 5 })).toEqual(near(HIT / 2 / 2));
    expect(shot({ ap: 1 }, { save: 2, cover: 6, invulnerable: 3 })).toEqual(near(HIT / 2 / 3));
  });

  test('CORE-34: a rending 6 wounds anything and pierces any armour, but not cover', () => {
    expect(shot({ edges: ['rending'] }, { toughness: 10, save: 2 })).toEqual(near(HIT / 6));
    expect(shot({ edges: ['rending'] }, { save: 3 })).toEqual(near(HIT * (1 / 6 + 2 / 6 / 3)));
    expect(shot({ edges: ['rending'] }, { toughness: 10, cover: 4 })).toEqual(near(HIT / 12));
  });

  test('CORE-35: a sniper wounds on a 4+, rends, and is S3 against armour', () => {
    expect(shot({ strength: 1, edges: ['sniper'] }, { toughness: 8, save: 3 })).toEqual(
      near(HIT * (1 / 6 + 2 / 6 / 3)),
    );
    // 3, a 6, and a D3 of 1 or of more.
    expect(hull({ edges: ['sniper'] }, { armour: 10 })).toMatchObject({
      glance: near(HIT / 18),
      penetrate: near(HIT / 9),
    });
  });

  test('CORE-38: poison wounds on its own roll, and is re-rolled only in melee, where S is at least T', () => {
    const poisoned = { edges: ['poisoned'] };
    expect(shot(poisoned, { toughness: 10 })).toEqual(near(HIT / 2));
    expect(shot({ ...poisoned, poison: 2 })).toEqual(near((HIT * 5) / 6));
    expect(blow(poisoned)).toEqual(near(3 / 8));
    expect(blow(poisoned, { toughness: 5 })).toEqual(near(1 / 4));
  });

  test('three shots that each wound one time in three', () => {
    const { mean, distribution } = shootingOdds(
      { shots: 3, bs: 4, strength: 4, edges: [] },
      { toughness: 4 },
    );
    expect([mean, ...distribution]).toEqual([1, 8 / 27, 12 / 27, 6 / 27, 1 / 27].map(near));
  });
});

describe('melee', () => {
  test.each([
    [4, 3, 4],
    [4, 4, 3],
    [4, 8, 3],
    [4, 9, 2],
  ])('CORE-45: WS%i hits WS%i on %i faces', (ws, enemy, faces) =>
    expect(blow({ ws }, { ws: enemy })).toEqual(near(faces / 12)),
  );

  test('CORE-45: cover gives no save in melee', () => {
    expect(blow({}, { cover: 3 })).toEqual(near(1 / 4));
  });

  test('CORE-46: power weapons pierce armour, a claw re-rolls wounds, and a fist doubles S up to 10', () => {
    expect(blow({ edges: ['power-weapon'] }, { save: 2, invulnerable: 5 })).toEqual(
      near(((1 / 4) * 4) / 6),
    );
    expect(blow({ edges: ['lightning-claw'] }, { save: 2 })).toEqual(near(3 / 8));
    expect(blow({ edges: ['power-fist'] }, { toughness: 8, save: 2 })).toEqual(near(1 / 4));
    expect(blow({ strength: 6, edges: ['power-fist'] }, { toughness: 10 })).toEqual(near(1 / 4));
  });
});

describe('armour', () => {
  test('CORE-62, CORE-64: equal glances, more penetrates, and a penetrating 5 or 6 destroys', () => {
    expect(hull({}, { armour: 12 })).toEqual({
      glance: near(HIT / 6),
      penetrate: near(HIT / 3),
      destroy: near(HIT / 9),
    });
    expect(hull({}, { armour: 15 })).toEqual({ glance: 0, penetrate: 0, destroy: 0 });
  });

  test('CORE-64: AP1 and open-topped each add 1 to the damage, and AP- takes 1', () => {
    expect(hull({ ap: 1 }, { armour: 12 }).destroy).toEqual(near(HIT * (1 / 36 + 1 / 6)));
    expect(hull({ ap: 1 }, { armour: 12, openTopped: true }).destroy).toEqual(
      near(HIT * (2 / 36 + 2 / 9)),
    );
    expect(hull({ ap: undefined }, { armour: 12 }).destroy).toEqual(near(HIT / 18));
  });

  test('CORE-63: cover saves a hit on a vehicle', () => {
    expect(hull({}, { armour: 12, cover: 4 }).penetrate).toEqual(near(HIT / 6));
  });

  test('CORE-33: melta adds a die, and a lance takes armour over 12 for 12', () => {
    expect(hull({ edges: ['melta'] }, { armour: 14 })).toMatchObject({
      glance: near((HIT * 5) / 36),
      penetrate: near((HIT * 21) / 36),
    });
    expect(hull({ edges: ['lance'] }, { armour: 14 }).penetrate).toEqual(near(HIT / 3));
    expect(hull({ edges: ['lance'] }, { armour: 11 }).penetrate).toEqual(near(HIT / 2));
  });

  test('CORE-31: ordnance takes the higher of two dice', () => {
    expect(hull({ edges: ['ordnance'] }, { armour: 13 })).toMatchObject({
      glance: near((HIT * 9) / 36),
      penetrate: near((HIT * 11) / 36),
    });
  });

  test('CORE-34: a rending 6 adds a D3', () => {
    expect(hull({ strength: 6, edges: ['rending'] }, { armour: 14 })).toMatchObject({
      glance: near(HIT / 18),
      penetrate: near(HIT / 18),
    });
  });

  test('two shots penetrate unless both fail to', () => {
    expect(hull({ shots: 2 }, { armour: 12 }).penetrate).toEqual(near(1 - (7 / 9) ** 2));
  });
});

test('CORE-2, CORE-52: two dice must not exceed Ld, and only Morale always passes on a double 1', () => {
  expect([1, 2, 7, 10, 12].map((ld) => leadershipOdds(ld).pass)).toEqual(
    [0, 1 / 36, 21 / 36, 33 / 36, 1].map(near),
  );
  expect(leadershipOdds(-3, true).pass).toEqual(near(1 / 36));
});

test('any distribution adds up to one, and has the stated mean', () => {
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      between(1, 200),
      between(0, 10),
      between(1, 10),
      between(1, 10),
      (shots, bs, strength, toughness) => {
        const { mean, distribution } = shootingOdds(
          { shots, bs, strength, edges: [] },
          { toughness },
        );
        expect(distribution.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        expect(distribution.reduce((sum, chance, wounds) => sum + chance * wounds, 0)).toBeCloseTo(
          mean,
          9,
        );
      },
    ),
  );
});

test('the exact odds agree with rolling the dice', () =>
  expectOddsToMatchRolls({ weapons: 5, rolls: 4000 }));

test('a percentage is never rounded to certain or impossible', () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map(percent)).toEqual([
    '0.0%',
    '<0.1%',
    '50.0%',
    '>99.9%',
    '100.0%',
  ]);
});
