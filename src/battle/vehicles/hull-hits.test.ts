import { expect, test } from 'vitest';
import {
  away,
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  misses,
  piece,
  rollsOf,
} from '../../../test/support/firing-range.ts';
import { playTo } from '../../../test/support/footwork.ts';
import { heavy, ordnance } from '../../forces/samples/armoury.ts';
import { times, vehicle, walker } from '../../forces/samples/recruits.ts';

const impactsOf = (game) => rollsOf(game, 'CORE-62').map(({ result }) => result);
const [NONE, GLANCE, THROUGH] = [
  '0 glancing, 0 penetrating',
  '1 glancing, 0 penetrating',
  '0 glancing, 1 penetrating',
];
const moved = (value) => (value ? [{ id: 'moved', until: 'own-turn', value }] : []);
const cannon = gunner(gun({ s: 8, ap: 3 }));

test.each([
  [3, NONE],
  [4, GLANCE],
  [5, THROUGH],
])('CORE-62: Strength 8 and a %i against armour 12 is %s', (die, result) => {
  const game = firingRange(cannon, hull());
  expect(
    impactsOf(fire(game, { hit: [4], penetration: [die], damage: result === NONE ? [] : [1] })),
  ).toEqual([result]);
});

// The diagonals of the hull pass 6" to the side at 9" ahead and behind.
test.each([
  ['front armour 12', [25.9, 29]],
  ['side armour 11', [26.1, 29]],
  ['side armour 11', [13.9, 11]],
  ['rear armour 10', [14.1, 11]],
])('CORE-61: it meets %s from %j', (armour, at) => {
  const game = fire(firingRange({ models: cannon, at }, hull()), { hit: [4], penetration: [1] });
  expect(rollsOf(game, 'CORE-62')[0].what).toMatch(armour);
});

test.each([
  ['on the hull', 'blast', { scatter: [1] }, 'Strength 9 against front armour 12'],
  ['on the hull', 'barrage', { scatter: [1] }, 'Strength 9 against side armour 11'],
  [
    'behind it',
    'blast',
    { scatter: [3], direction: [270], 'scatter distance': [3, 3] },
    'Strength 4 against rear armour 10',
  ],
])('CORE-61: centred %s, a %s', (_, trait, dice, what) => {
  const game = fire(firingRange(gunner(gun({ s: 9 }, trait)), hull()), {
    ...dice,
    penetration: [1],
  });
  expect(rollsOf(game, 'CORE-62')[0].what).toMatch(what);
});

test.each([
  [
    'CORE-31: ordnance takes the higher of two dice',
    ordnance('Shell', [48, 8, 3]),
    { scatter: [1], penetration: [3, 4] },
  ],
  [
    'CORE-34: a rending 6 adds D3',
    gun({ s: 4 }, 'rending'),
    { hit: [4], penetration: [6], rending: [4] },
  ],
  [
    'CORE-35: a sniper is Strength 3, and rends',
    gun({ s: 0 }, 'sniper'),
    { hit: [4], penetration: [6], rending: [5] },
  ],
])('%s, to glance armour 12', (_, weapon, dice) => {
  expect(impactsOf(fire(firingRange(gunner(weapon), hull()), { ...dice, damage: [1] }))).toEqual([
    GLANCE,
  ]);
});

test.each([
  [6, [2, 2]],
  [6.1, [4]],
])('CORE-33: a 12" melta at %d" rolls %j', (inches, penetration) => {
  const firers = { models: gunner(gun({ s: 8, range: 12 }, 'melta')), at: [20, 22.742 + inches] };
  expect(
    impactsOf(fire(firingRange(firers, hull()), { hit: [4], penetration, damage: [1] })),
  ).toEqual([GLANCE]);
});

test.each([
  [14, 4],
  [11, 3],
])('CORE-33: a Strength 8 lance glances armour %i on a %i', (front, die) => {
  const game = firingRange(gunner(gun({ s: 8 }, 'lance')), vehicle('Tank', 50, [3, front, 10, 10]));
  expect(impactsOf(fire(game, { hit: [4], penetration: [die], damage: [1] }))).toEqual([GLANCE]);
});

test.each([
  ['most', 30, [3, 4], 1],
  ['a little', 19, [], 2],
])('CORE-63: a wall that hides %s of the facing', (_, right, save, unsaved) => {
  const terrain = [piece('wall', 10, 23, right, 23.5)];
  const game = firingRange(gunner(gun({ s: 8, shots: 2 })), hull(), { terrain });
  fire(game, { hit: [4, 4], penetration: [4, 5], save, damage: Array(unsaved).fill(1) });
  expect(rollsOf(game, 'CORE-64')).toHaveLength(unsaved);
});

test('CORE-63: smoke replaces firing, gives 4+ in the next enemy Shooting phase, and is used once', () => {
  const game = firingRange(hull(gun(), 'smoke-launchers'), gunner(gun({ s: 8, shots: 2 })));
  const smoke = () => game.act({ do: 'special', unit: 'firers', id: 'smoke' });
  const reply = (dice) =>
    game.shoot('target', 'firers', { hit: [4, 4], penetration: [4, 4], ...dice });
  expect(smoke().whyNot('firers', 'shoot', 'target').rule).toBe('CORE-63');
  playTo(game, 'shooting:1:1');
  reply({ save: [3, 4], damage: [1] });
  playTo(game, 'shooting:2:0');
  expect(smoke).toThrow('cannot do that now');
  playTo(game, 'shooting:2:1');
  expect(rollsOf(reply({ damage: [1, 1] }), 'CORE-63')).toHaveLength(1);
});

test('CORE-63: a vehicle that has fired cannot use its smoke', () => {
  const game = fire(firingRange(hull(gun(), 'smoke-launchers')), misses(1));
  expect(() => game.act({ do: 'special', unit: 'firers', id: 'smoke' })).toThrow(
    'cannot do that now',
  );
});

test.each([
  [12, { damage: [4] }, 'table'],
  [12.1, { save: [4] }, 'table'],
  [12.1, { save: [3], damage: [4] }, 'destroyed'],
])('CORE-68: a skimmer that moved %d", on %j, is left %s', (inches, dice, where) => {
  const game = firingRange(cannon, { models: hull('fast', 'skimmer'), marks: moved(inches) });
  expect(fire(game, { hit: [4], penetration: [5], ...dice }).unit('target').where).toBe(where);
});

test('CORE-62: a squadron spreads its hits, and takes stunned as shaken and immobilised as wrecked', () => {
  const target = {
    models: times(2, hull()),
    at: [
      [20, 20],
      [25, 20],
    ],
  };
  const game = firingRange(gunner(gun({ s: 8, ap: 3, shots: 2 })), target);
  const [, second] = game.models('target');
  fire(game, { hit: [4, 4], penetration: [5, 5], damage: [4, 2] });
  expect(game.models('target')).toEqual([second]);
  expect(game.unit('target').marks).toMatchObject([{ id: 'shaken', model: second.id }]);
});

const arms = [
  heavy(1)('Cannon', [48, 8]),
  heavy(1)('Laser', [48, 5]),
  heavy(1)('Stubber', [48, 4]),
];
const CHASSIS = {
  normal: hull(...arms),
  fast: hull(...arms, 'fast'),
  walking: walker('Walker', 50, [3, 3, 5, 12, 11, 10, 3, 1], ...arms),
};

test.each([
  ['normal', 0, 3],
  ['normal', 6, 2],
  ['normal', 6.1, 0],
  ['fast', 6, 3],
  ['fast', 6.1, 2],
  ['fast', 12, 2],
  ['fast', 12.1, 0],
  ['walking', 6, 3],
])(
  'CORE-59, CORE-60: a %s vehicle that moved %d" fires %i of two guns and a Strength 4 one',
  (kind, inches, count) => {
    const game = firingRange({ models: CHASSIS[kind], at: away(10), marks: moved(inches) });
    if (count === 0) expect(game.whyNot('firers', 'shoot', 'target').message).toMatch('no weapon');
    else
      expect(rollsOf(fire(game, misses(count)), 'CORE-18').map(({ what }) => what)).toContainEqual(
        expect.stringMatching('Stubber'),
      );
  },
);
