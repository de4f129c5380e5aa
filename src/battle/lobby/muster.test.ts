import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReference, referenceTest } from '../../../test/support/reference.ts';
import { armyListSchema } from '../../forces/army-list.ts';
import { importList } from '../../forces/import/import-list.ts';
import { paleLantern } from '../../forces/samples/pale-lantern.ts';
import { SAMPLE_ARMIES } from '../../forces/samples/sample-armies.ts';
import { modelCount, totalPoints } from '../../forces/units.ts';
import { muster } from './muster.ts';

const FLESH = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 };
const gun = (name, more = {}) => ({ name, kind: 'assault', range: 18, strength: 4, ...more });
const troopers = (count, more = {}) => ({ name: 'Trooper', count, profile: FLESH, ...more });
const hull = (front, side, rear, more = {}) => ({
  name: 'Wagon',
  count: 1,
  type: 'vehicle',
  profile: { bs: 3, armour: { front, side, rear } },
  ...more,
});
const unit = (models, more = {}) => ({ name: 'Squad', points: 100, models, ...more });
const listOf = (...units) =>
  armyListSchema.parse({
    name: 'Host',
    units: units.map((each, at) => ({ id: `u${at}`, ...each })),
  });

const field = (...units) => muster([{ side: 0, list: listOf(...units) }]);
const kitOf = (group) => field(unit([group])).kits[0];
/** What each model of the first unit carries. */
function carried(...groups) {
  const { kits, units } = field(unit(groups));
  return units[0].models.map(({ kit }) => kits[kit].weapons.map(({ name }) => name).join('+'));
}

test('ids go on from those of the battle, and a base is measured in inches', () => {
  const list = listOf(unit([troopers(2, { base: 50 })]));
  const { units } = muster([{ side: 1, seat: 'p2', list }], { kits: 4, units: 3, models: 20 });
  const model = { home: 3, kit: 4, wounds: 1, x: 0, y: 0, facing: 0, radius: 0.984 };

  expect(units).toEqual([
    {
      ...{ id: 3, name: 'Squad', side: 1, seat: 'p2', points: 100 },
      models: [20, 21].map((id) => ({ id, ...model })),
    },
  ]);
});

test('CORE-24: models of the same profile, rules and gear share a kit, whatever they are called', () => {
  const [rifle, pistol] = [gun('Rifle'), gun('Pistol')];
  const { units } = field(
    unit([
      troopers(2, { weapons: [rifle, pistol] }),
      troopers(1, { name: 'Loader', weapons: [pistol, rifle] }),
      troopers(1, { weapons: [rifle] }),
      troopers(1, { weapons: [rifle], profile: { ...FLESH, ld: 8 } }),
      troopers(1, { weapons: [rifle], rules: [{ name: 'Stealth', rule: 'stealth' }] }),
    ]),
  );
  expect(units[0].models.map(({ kit }) => kit)).toEqual([0, 0, 0, 1, 2, 3]);
});

test('special weapons go to different models, and replace only what the counts say', () => {
  const specials = [gun('Flamer', { count: 1 }), gun('Melta', { count: 1 })];
  expect(carried(troopers(3, { weapons: [gun('Rifle'), ...specials] }))).toEqual([
    'Rifle+Flamer',
    'Rifle+Melta',
    'Rifle',
  ]);
  expect(carried(troopers(4, { weapons: [...specials, gun('Rifle', { count: 2 })] }))).toEqual([
    'Rifle',
    'Rifle',
    'Flamer',
    'Melta',
  ]);
});

test('one model gets every way of firing a counted weapon, and is named for it', () => {
  const ways = ['Frag', 'Krak'].map((way) => gun(`Launcher - ${way}`, { count: 1 }));
  const { kits } = field(unit([troopers(3, { weapons: ways })]));
  expect(kits.map(({ name, weapons }) => [name, weapons.length])).toEqual([
    ['Trooper with Launcher', 2],
    ['Trooper', 0],
  ]);
});

test.each([
  [
    ['Launcher - Frag', 'Launcher - Krak', 'Rifle'],
    [0, 0, 1],
  ],
  [
    ['Beamer (1)', 'Beamer (2)', 'Beamer (3)'],
    [0, 0, 0],
  ],
  [
    ['Frag missile', 'Krak missile'],
    [0, 0],
  ],
  [
    ['Cannon', 'Cannon'],
    [0, 1],
  ],
  [
    ['Cannon (hull)', 'Cannon (sponson)'],
    [0, 1],
  ],
  [
    ['Pod (Frag)', 'Pod (Frag)', 'Pod (Krak)', 'Pod (Krak)'],
    [0, 0, 1, 1],
  ],
])('%j are on the mounts %j', (names, mounts) => {
  const { weapons } = kitOf(hull(11, 11, 10, { weapons: names.map((name) => gun(name)) }));
  expect(weapons.map(({ mount }) => mount)).toEqual(mounts);
});

test('a lone model with a count of a weapon has several', () => {
  const weapons = [gun('Cannon', { count: 2 })];
  expect(carried(hull(11, 11, 10, { weapons }))).toEqual(['Cannon+Cannon']);
  expect(carried(troopers(1, { weapons }))).toEqual(['Cannon+Cannon']);
});

test('what cannot be refereed is listed once, without what only restates the profile', () => {
  const { weapons, unautomated } = kitOf(
    troopers(1, {
      weapons: [
        gun('No kind', { kind: undefined }),
        gun('No range', { range: undefined }),
        gun('No strength', { strength: undefined }),
        gun('Flamer', { range: undefined, traits: ['template'] }),
        gun('Needle', { strength: undefined, traits: ['sniper'] }),
        gun('Zapper', { strength: undefined, rolled: { strength: '2D6' } }),
        gun('Glue gun', { unread: ['Sticky'] }),
      ],
      wargear: [{ name: 'Power Armour' }, { name: 'Lucky hat' }],
      rules: [{ name: 'Compulsory' }, { name: 'Lucky hat' }, { name: 'Fleet', rule: 'fleet' }],
    }),
  );
  expect(weapons.map(({ name }) => name)).toEqual(['Flamer', 'Needle', 'Zapper', 'Glue gun']);
  expect(unautomated.map(({ name }) => name)).toEqual([
    ...['No kind', 'No range', 'No strength'],
    ...['Glue gun', 'Lucky hat'],
  ]);
  expect(unautomated[3].text).toBe('Sticky');
});

test.each([
  ['infantry', []],
  ['jump-infantry', ['deep-strike']],
  ['jet-pack', ['deep-strike', 'relentless']],
  ['beast', ['fleet']],
  ['cavalry', ['fleet']],
  ['bike', ['relentless', 'turbo-boosters']],
  ['jetbike', ['relentless', 'turbo-boosters']],
  ['monstrous-creature', ['relentless', 'move-through-cover']],
])('CORE-14: %s comes with %j', (type, rules) => {
  const kit = kitOf(troopers(1, { type }));
  expect(kit.rules).toEqual(rules);
  expect(kit.profile.boostedT).toBe(type.endsWith('bike') ? 4 : undefined);
});

test.each([
  ['CORE-56', 'independent-character', ['move-through-cover', 'skilled-rider']],
  ['CORE-88', 'slow-and-purposeful', ['relentless']],
  ['CORE-89', 'swarms', ['stealth', 'vulnerable-to-blasts']],
])('%s: %s brings %j', (_, rule, more) => {
  const { kits } = field(unit([troopers(1)], { rules: [{ name: 'Rule', rule }] }));
  expect(kits[0].rules).toEqual([rule, ...more]);
});

test('CORE-58: the Witchlight is a shooting power', () => {
  const [seer] = muster([{ side: 0, list: paleLantern.lists[400] }]).kits;
  expect(seer.weapons.find(({ name }) => name === 'Witchlight').traits).toContain('psychic');
});

test('vehicles and their escort become two units, which share the cost', () => {
  const { units } = field(unit([troopers(10), hull(10, 10, 10)], { name: 'Convoy' }));
  expect(units.map(({ name, points, models }) => [name, points, models.length])).toEqual([
    ['Convoy', 50, 1],
    ['Trooper of Convoy', 50, 10],
  ]);
});

test('CORE-69: a dedicated transport has its squad’s slot, and room for all of it', () => {
  const { kits, units } = field(
    unit([troopers(14)], { slot: 'Troops' }),
    unit([hull(10, 10, 10)], { name: 'Wagon', partOf: { unit: 'u0', as: 'transport' } }),
  );
  expect(units[1]).toMatchObject({ slot: 'Troops', carries: 0 });
  expect(kits[1]).toMatchObject({
    rules: ['transport'],
    transport: { capacity: 14, firePoints: 2 },
    hull: { length: 4.5, width: 3 },
  });
});

test.each([
  ['Carries 6 models.', 6, 2],
  ['Capacity: 12 Models\nFire Points: Five models may fire.', 12, 5],
  ['Capacity: 16\nFire Points: None.', 16, 0],
  ['It can carry up to eight, and has 3 fire points.', 8, 3],
  ['5 models', 5, 2],
  [undefined, 10, 2],
])(
  'CORE-70: a transport whose rule says %j holds %i, of whom %i fire',
  (text, capacity, firePoints) => {
    const rules = [{ name: 'Transport', rule: 'transport', text }];
    expect(kitOf(hull(11, 11, 10, { rules })).transport).toEqual({ capacity, firePoints });
  },
);

test('heavier armour is a larger hull, and a walker stands on a base', () => {
  const hulls = [hull(10, 10, 10), hull(13, 11, 10), hull(14, 12, 10), hull(14, 14, 14)].map(kitOf);
  expect(hulls.map((kit) => kit.hull.length)).toEqual([3.5, 4.5, 5, 6.5]);
  expect(hulls[1]).toMatchObject({ radius: 2.704, profile: { w: 1, t: 0 } });
  expect(kitOf(hull(12, 12, 10, { type: 'walker' })).hull).toBeUndefined();
});

test('models with no profile borrow that of the rank and file, and say so', () => {
  const sergeant = troopers(5, { name: 'Sergeant', leader: true, profile: { ...FLESH, ld: 9 } });
  const { kits } = field(unit([{ name: 'Gunner', count: 1 }, sergeant, troopers(2)]));
  expect(kits[0]).toMatchObject({ name: 'Gunner', profile: FLESH, leader: false });
  expect(kits[0].unautomated[0].text).toContain('uses that of Trooper');
});

test('a list that lacks profiles is refused, by the names of the units', () => {
  const bare = [
    unit([{ name: 'Ghost', count: 3 }], { name: 'Ghosts' }),
    unit([], { name: 'Mist' }),
  ];
  expect(() => field(unit([troopers(1)]), ...bare)).toThrow(
    'Host has no profiles for Ghosts, Mist. Type them in under Lists, or choose another list.',
  );
  expect(() => field()).toThrow('no models to field');
});

test('a platoon that is only its squads is paid for with the first, and gives them its slot', () => {
  const squad = unit([troopers(5)], { partOf: { unit: 'u0', as: 'squad' } });
  const { units } = field(unit([], { modelless: true, slot: 'Troops', points: 30 }), squad, squad);
  expect(units.map(({ name, slot, points }) => [name, slot, points])).toEqual([
    ['Squad 1', 'Troops', 130],
    ['Squad 2', 'Troops', 100],
  ]);
});

test('a unit may have 100 models and a battle 600, and no more', () => {
  const hundreds = (count) => Array(count).fill(unit([troopers(100)]));
  expect(field(...hundreds(6)).units).toHaveLength(6);
  expect(() => field(unit([troopers(101)]))).toThrow('more than the 100 models');
  expect(() => field(...hundreds(6), unit([troopers(1)]))).toThrow('601 models');
});

function expectWhole(lists) {
  const { kits, units } = muster(lists.map((list, side) => ({ side, list })));
  const models = units.flatMap((each) => each.models);
  const bought = lists.flatMap((list) => list.units);
  expect(models.map(({ id }) => id)).toEqual([...models.keys()]);
  expect(models).toHaveLength(bought.reduce((sum, each) => sum + modelCount(each), 0));
  expect(totalPoints({ units })).toBe(totalPoints({ units: bought }));
  expect(new Set(units.map(({ name }) => name)).size).toBe(units.length);
  expect(new Set(models.map(({ kit }) => kit)).size).toBe(kits.length);
  expect(models.filter(({ radius, wounds }) => !(radius > 0 && wounds > 0))).toEqual([]);
  expect(JSON.parse(JSON.stringify({ kits, units }))).toEqual({ kits, units });
  return kits;
}

test('every sample army musters whole against itself, with every rule automated', () => {
  for (const list of SAMPLE_ARMIES.flatMap(({ lists }) => Object.values(lists))) {
    expect(expectWhole([list, list]).flatMap(({ unautomated }) => unautomated)).toEqual([]);
  }
});

test('as many carry each weapon as the list says, and none carries two until all have one', () => {
  const counts = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 6 });
  const property = fc.property(fc.integer({ min: 12, max: 30 }), counts, (models, wanted) => {
    const weapons = wanted.map((count, at) => gun(`Gun ${at}`, { count }));
    const hands = carried(troopers(models, { weapons })).map((hand) => hand.match(/Gun \d/g) ?? []);
    const loads = hands.map(({ length }) => length);
    const bearers = weapons.map(({ name }) => hands.filter((hand) => hand.includes(name)).length);
    expect(bearers).toEqual(wanted);
    expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 24 });
});

referenceTest(
  'real rosters with the old stat line muster whole, and later ones are refused',
  () => {
    const read = (name) => importList(readReference(`rosters/${name}`)).list;
    const old = ['7e-necrons-v115.rosz', '7e-tau-wolves-v115.ros', 'hh1-blackshields.rosz'];
    old.push('hh1-dark-angels.ros', 'hh1-mechanicum.ros', 'hh1-thousand-sons.ros');
    expectWhole(old.map(read));
    expect(() => expectWhole([read('8e-guard.ros')])).toThrow('from a later edition');
  },
);
