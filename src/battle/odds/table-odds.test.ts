import { expect, test } from 'vitest';
import { checkFirefights } from '../../../test/support/firefights.ts';
import { checkCharge, checkVolley, VOLLEYS } from '../../../test/support/sampled-volleys.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { assault, heavy } from '../../forces/samples/armoury.ts';
import { times, vehicle } from '../../forces/samples/recruits.ts';
import { chargeChance, volleyOdds } from './table-odds.ts';
import { likelyRows } from './terms.ts';

function oddsOf(weapon, target) {
  const game = skirmish({
    phase: 'shooting',
    red: { firer: { models: trooper({}, weapon), at: [10, 30] } },
    blue: { target: { models: target, at: [10, 20] } },
  });
  return volleyOdds(game.field, game.unit('firer'), game.unit('target'));
}

test('CORE-24: the second wound goes to the second model, and meets its save', () => {
  const { wounds } = oddsOf(assault(2)('Gun', [24, 3]), [
    trooper(),
    { ...trooper({ save: 2 }), leader: true },
  ]);
  // Each shot wounds 1 time in 4. A first wound is failed 1 time in 2, and a second 1 in 6.
  expect(wounds.distribution[2]).toBeCloseTo((1 / 16) * (1 / 2) * (1 / 6), 12);
  expect(wounds.mean).toBeCloseTo((7 / 16) * (1 / 2) + (1 / 16) * (1 / 6), 12);
});

test('CORE-60: a vehicle with two guns of a kind has the odds of both', () => {
  const gun = heavy(3)('Gun', [36, 3]);
  const game = skirmish({
    phase: 'shooting',
    red: { tank: { models: vehicle('Tank', 100, [3, 12, 11, 10], gun, gun), at: [10, 30] } },
    blue: { target: { models: trooper(), at: [10, 20] } },
  });
  const { wounds } = volleyOdds(game.field, game.unit('tank'), game.unit('target'));
  // Six shots, each of which hits, wounds and goes unsaved 1 time in 8.
  expect(wounds.mean).toBeCloseTo(6 / 8, 12);
});

test('the odds of a barrage do not claim to be exact', () => {
  expect(oddsOf(heavy(1)('Mortar', [48, 4], 'blast', 'barrage'), trooper()).exact).toBe(false);
});

test('a weapon that rolls its Strength is previewed at the average, and not as exact', () => {
  const wild = { ...assault(1)('Zapper', [24, 0, 2]), rolled: { strength: '2D6' } };
  // Strength 7 against Toughness 7, with no save.
  expect(oddsOf(wild, trooper({ t: 7 }))).toMatchObject({
    exact: false,
    wounds: { mean: expect.closeTo(1 / 4) },
  });
});

test('CORE-17: the preview, the legal targets and the shooting agree, in any position', () =>
  checkFirefights(30, 60));

test.each(Object.keys(VOLLEYS))('the odds of %s agree with the engine', (name) =>
  checkVolley(VOLLEYS[name], 1000),
);

test('CORE-41: the odds of a charge through cover agree with the engine', () => checkCharge(1000));

// 2D6 x 3 reaches a target 20" away on a 7 or more, which is 21 times in 36.
test.each([
  ['CORE-75', [], 21 / 36],
  ['CORE-86', ['night-vision'], 1 - (15 / 36) ** 2],
])('%s: at night, a firer with %j sees 20" with a chance of %f', (_, rules, seen) => {
  const game = skirmish({
    phase: 'shooting',
    settings: { night: true },
    red: { firer: { models: trooper({}, assault(1)('Gun', [24, 3]), ...rules), at: [10, 41] } },
    blue: { target: { models: trooper(), at: [10, 20] } },
  });
  const { wounds } = volleyOdds(game.field, game.unit('firer'), game.unit('target'));
  expect(wounds.mean).toBeCloseTo(seen / 8, 12);
});

const plainGun = (shots, ...traits) => assault(shots)('Gun', [24, 3], ...traits);

test('CORE-24, CORE-34: rending wounds are dealt first, each to the next model', () => {
  const { wounds } = oddsOf(plainGun(2, 'rending'), [
    trooper({ save: undefined }),
    { ...trooper({ save: 2 }), leader: true },
  ]);
  // A shot rends 1 time in 12 and wounds plainly 2 in 12. The second model saves all but 1 in 6 of the plain.
  const [rent, plain] = [1 / 12, 2 / 12];
  expect(wounds.distribution[2]).toBeCloseTo(rent ** 2 + (2 * rent * plain + plain ** 2) / 6, 12);
  expect(wounds.distribution.reduce((total, chance) => total + chance)).toBeCloseTo(1, 12);
});

test('CORE-75: at night the odds count the chance of seeing the target', () => {
  const game = skirmish({
    phase: 'shooting',
    settings: { night: true },
    red: { firer: { models: trooper({}, plainGun(1)), at: [10, 40] } },
    blue: { target: { models: trooper(), at: [10, 20] } },
  });
  // 19" needs a 7 on 2D6, and then one shot in eight tells.
  const slain = (21 / 36) * (1 / 8);
  const { distribution } = volleyOdds(game.field, game.unit('firer'), game.unit('target')).wounds;
  expect(distribution).toEqual([expect.closeTo(1 - slain, 12), expect.closeTo(slain, 12)]);
});

test.each([
  [plainGun(2, 'master-crafted'), true],
  [plainGun(1, 'blast', 'master-crafted'), true],
  [plainGun(2, 'blast'), true],
  [plainGun(2, 'blast', 'master-crafted'), false],
  [plainGun(1, 'blast', 'barrage'), false],
])('the odds of %# are exact unless its markers depend on one another', (weapon, exact) => {
  expect(oddsOf(weapon, trooper()).exact).toBe(exact);
});

test('CORE-89: a blast counts twice against a vehicle that is vulnerable to it', () => {
  const destroys = (...kit) =>
    oddsOf(heavy(1)('Shell', [24, 8, 3], 'blast'), vehicle('Tank', 50, [3, 10, 10, 10], ...kit))
      .hull.destroy;
  expect(destroys('swarms')).toBeGreaterThan(destroys());
});

test.each([
  [26, 1],
  [28, 0],
])('CORE-40: over open ground, an assault from y = %i is certain or impossible', (y, chance) => {
  const game = skirmish({
    red: { reds: { models: trooper(), at: [10, y] } },
    blue: { blues: { models: trooper(), at: [10, 20] } },
  });
  expect(chargeChance(game.field, game.unit('reds'), game.unit('blues'))).toBe(chance);
});

test('a table of odds gives each likely number of wounds, with the chance of at least as many', () => {
  expect(likelyRows([0.0004, 0.5, 0.0005, 0.4991])).toEqual([
    { wounds: 1, exactly: 0.5, atLeast: expect.closeTo(0.9996, 9) },
    { wounds: 2, exactly: 0.0005, atLeast: expect.closeTo(0.4996, 9) },
    { wounds: 3, exactly: 0.4991, atLeast: 0.4991 },
  ]);
});

test('CORE-29: the odds of a blast count every heading of a short scatter', () => {
  const shell = heavy(1)('Shell', [24, 3, 1], 'blast');
  const game = skirmish({
    phase: 'shooting',
    red: { firer: { models: trooper({}, shell), at: [10, 30] } },
    blue: {
      target: {
        models: { ...times(2, trooper()), base: 40 },
        at: [
          [10, 20],
          [13, 20],
        ],
      },
    },
  });
  const { wounds } = volleyOdds(game.field, game.unit('firer'), game.unit('target'));
  // It touches a 40 mm base within this of its centre, so both only after an arrow and a 4 or a 5.
  const reach = 1.5 + 20 / 25.4;
  const towardTheOther = (inches) =>
    Math.acos((inches ** 2 + 3 ** 2 - reach ** 2) / (2 * inches * 3)) / Math.PI;
  const both = (2 / 3) * ((3 / 36) * towardTheOther(1) + (4 / 36) * towardTheOther(2));
  expect(wounds.distribution[2]).toBeCloseTo(both * (1 / 2) ** 2, 3);
});
