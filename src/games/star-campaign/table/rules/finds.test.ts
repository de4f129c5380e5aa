import { expect, test } from 'vitest';
import { said } from '../../../../../test/support/briefings.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { starSkirmish } from '../../../../../test/support/star-table.ts';
import { offersOf } from '../../../../battle/deeds.ts';
import { isDark } from '../../../../battle/shooting/night.ts';
import { kitOf } from '../../../../battle/state/battle.ts';
import { anyHas } from '../../../../battle/units.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import { leader, times, vehicle } from '../../../../forces/samples/recruits.ts';
import { FINDS } from '../../tables/finds.ts';

const gun = assault(1)('Gun', [24, 3]);
const hero = (...kit) => trooper({ w: 3 }, 'independent-character', ...kit);

/** Red's hero, who has the find, stands at (10, 20). */
function finder(find, { red, blue, faces, bearer = 'hero', prepare, ...rest } = {}) {
  return starSkirmish({
    red: { hero: { models: hero(gun), at: [10, 20], slot: 'HQ' }, ...red },
    blue: { foe: { models: times(3, trooper({}, gun)), at: [10, 10] }, ...blue },
    prepare(war) {
      war.give('p1', find, bearer, faces);
      prepare?.(war);
    },
    ...rest,
  });
}

const locked = (foe = trooper({ w: 2 })) => ({
  phase: 'assault',
  red: { hero: { models: hero(gun), at: [10, 20], slot: 'HQ', foes: ['foe'] } },
  blue: { foe: { models: foe, at: [10, 19] } },
});

function toBlueShooting(game) {
  while (game.battle.active === 0 || game.battle.phase !== 'shooting') game.done();
  return game;
}

const wounds = (game, name) => game.models(name).map((model) => model.wounds);
const rolls = (game) => game.events.filter(({ type }) => type === 'rolled');

test('STAR-63: a ward denies a power on a 5, where another unit needs a 6', () => {
  const bolt = { ...gun, name: 'Bolt', traits: ['psychic'] };
  const blue = { foe: { models: trooper({}, bolt, 'psyker'), at: [10, 10] } };
  const red = { other: { models: trooper(), at: [14, 20] } };
  const cast = (target, dice) =>
    toBlueShooting(finder('ward', { red, blue })).shoot('foe', target, {
      psychic: [2, 2],
      ...dice,
    });

  expect(rolls(cast('hero', { deny: [5] })).at(-1).result).toBe('it is cancelled');
  expect(rolls(cast('other', { deny: [5], hit: [1] })).at(-2).result).toBe('it takes effect');
});

test('STAR-63: a warp jump deep strikes a unit from the table, in place of its move, every turn', () => {
  const game = finder('warp-jump');
  const jump = (x, y) =>
    game.act({ do: 'special', unit: 'hero', id: 'warp-jump' }).answer({ x, y }, { scatter: [1] });

  jump(50, 30);
  expect(game.models('hero')[0]).toMatchObject({ x: 50, y: 30 });
  expect(game.whyNot('hero', 'move')).toBeDefined();
  while (game.battle.turn === 1) game.done();
  jump(60, 10);
  expect(game.models('hero')[0]).toMatchObject({ x: 60, y: 10 });
});

test.each([
  ['quickening', 4, 'fleet'],
  ['stealth-device', 2, 'infiltrate'],
  ['stealth-device', 3, 'scouts'],
  ['stealth-device', 5, 'night-vision'],
  ['psychic-relic', 4, 'psyker'],
])('STAR-63: %s, on a %i, gives its bearer %s and nobody else', (find, face, rule) => {
  const game = finder(find, { faces: { 'kind of find': face } });
  const has = (name) => anyHas(game.battle, game.unit(name), rule);
  expect([has('hero'), has('foe')]).toEqual([true, false]);
});

test('STAR-63: a quickened unit assaults after running', () => {
  const game = finder('quickening', { phase: 'shooting' }).run('hero', [10, 16], { run: [4] });
  game.done();
  expect(game.whyNot('hero', 'assault', 'foe')).toBeUndefined();
});

test('STAR-63: a tuned engine takes a vehicle 18"', () => {
  const red = { cart: { models: vehicle('Cart', 30, [3, 10, 10, 10]), at: [30, 40] } };
  const game = finder('tuned-engine', { red, bearer: 'cart' }).move('cart', [48, 40]);
  expect(game.models('cart')[0].x).toBeCloseTo(48);
});

test('STAR-63: a charm re-rolls one failed armour save, once in the battle', () => {
  const game = toBlueShooting(finder('charm'));
  game.shoot('foe', 'hero', { hit: [4, 4, 1], wound: [4, 4], save: [3, 3], reprieve: [4] });
  expect(wounds(game, 'hero')).toEqual([2]);
});

test.each([
  [3, 5],
  [5, 4],
  [6, 3],
])(
  'STAR-62, STAR-63: a field that rolled %i saves on %i+, for the unit joined too',
  (face, save) => {
    const lance = assault(1)('Lance', [24, 3, 1]);
    const game = finder('field', {
      faces: { 'kind of find': face },
      red: {
        squad: { models: times(4, trooper({}, gun, 'fearless')), at: [11.5, 20] },
        hero: { models: hero(), at: [10, 20], slot: 'HQ', joins: 'squad' },
      },
      blue: { foe: { models: times(2, trooper({}, lance)), at: [10, 10] } },
    });
    toBlueShooting(game).shoot('foe', 'squad', {
      hit: [4, 4],
      wound: [4, 4],
      save: [save, save - 1],
    });
    expect(game.models('squad')).toHaveLength(3);
  },
);

test("STAR-62: a club's find gives its special rule to the unit that its character has joined", () => {
  const finds = [
    { id: 'idol', name: 'Idol', bearer: 'character', text: 'Fleet.', grants: 'fleet' },
  ];
  const game = finder('idol', {
    war: { settings: { finds } },
    phase: 'shooting',
    red: {
      squad: { models: times(2, trooper()), at: [11.5, 20] },
      hero: { models: hero(), at: [10, 20], slot: 'HQ', joins: 'squad' },
    },
  });
  game.run('squad', [11.5, 16], { run: [4] }).done();
  expect(game.whyNot('squad', 'assault', 'foe')).toBeUndefined();
});

test('STAR-63: a relic blade strikes first, wounds on a 3 and allows no armour save', () => {
  const game = finder('relic-blade', {
    ...locked(trooper()),
    dice: { hit: [4], wound: [3], consolidate: [1] },
  });
  expect(game.unit('foe').where).toBe('destroyed');
});

test('STAR-63: a lava weapon is Strength 6 with two dice against armour', () => {
  const tank = { foe: { models: vehicle('Tank', 30, [3, 13, 13, 13]), at: [10, 15] } };
  const game = finder('lava-weapon', { phase: 'assault', blue: tank });
  game.assault('hero', 'foe').done({ penetration: [4, 4, 1, 1], damage: [5] });
  expect(game.unit('foe').where).toBe('destroyed');
});

test('STAR-63: a siphon heals a Wound for each that its chosen weapon causes', () => {
  const prepare = (war) =>
    war.run({ type: 'amend-unit', seat: 'p1', army: 'primary', unit: 'hero', wounds: 2 });
  const game = finder('siphon', { phase: 'shooting', prepare });
  expect(wounds(game, 'hero')).toEqual([1]);
  game.shoot('hero', 'foe', { hit: [4], wound: [4], save: [3] });
  expect(wounds(game, 'hero')).toEqual([2]);
});

test('STAR-63: a masterwork re-rolls a miss with the weapon chosen', () => {
  const red = {
    hero: { models: hero(assault(1)('Popgun', [24, 1]), gun), at: [10, 20], slot: 'HQ' },
  };
  const game = finder('masterwork', { phase: 'shooting', red }).pick('Gun');
  game.shoot(
    'hero',
    'foe',
    { hit: [1], 'hit again': [4], wound: [4], save: [3] },
    { weapons: ['Gun'] },
  );
  expect(game.models('foe')).toHaveLength(2);
});

test('STAR-63: a sunspear takes the place of a weapon, and burns through armour and pins', () => {
  const blue = {
    foe: {
      models: [trooper(), trooper()],
      at: [
        [10, 15],
        [10, 13.5],
      ],
    },
  };
  const game = finder('sunspear', { phase: 'shooting', blue }).pick('Gun');
  expect(kitOf(game.battle, game.models('hero')[0]).weapons.map(({ name }) => name)).toEqual([
    'Sunspear',
  ]);
  game.shoot('hero', 'foe', { wound: [2, 1], leadership: [6, 6] });
  expect(game.models('foe')).toHaveLength(1);
  expect(game.marks('foe')).toContain('gone-to-ground');
});

test('STAR-63: dark sight shoots at night with no roll to see', () => {
  const game = finder('dark-sight', { phase: 'shooting', settings: { night: true } });
  game.shoot('hero', 'foe', { hit: [1] });
  toBlueShooting(game).shoot('foe', 'hero', { night: [1, 1] });
  expect(game.log.map(({ text }) => text).join()).toContain('could not make out hero');
});

test('STAR-63: daylight control switches the night as its own Movement phase starts, even in a storm', () => {
  const storm = (war) => war.run({ type: 'amend-location', location: 'port', storm: true });
  const stormy = finder('daylight-control', { prepare: storm }).pick('Yes');
  expect(isDark(stormy.field)).toBe(false);

  const game = finder('daylight-control').pick('Yes');
  toBlueShooting(game).shoot('foe', 'hero', { night: [1, 1] });
  while (!game.battle.choice) game.done();
  expect([game.battle.turn, game.battle.choice.title]).toEqual([2, 'Switch night fighting off?']);
});

test('STAR-63: every find that a unit can bear acts on the table, and any other is kept in view', () => {
  const shown = (find, war) => {
    const { field } = finder(find, { war });
    return field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? []);
  };
  for (const { id } of FINDS.filter(({ bearer }) => ['unit', 'character'].includes(bearer)))
    expect(shown(id), id).toEqual([]);
  const finds = [{ id: 'horn', name: 'Horn', bearer: 'unit', text: 'Walls fall.' }];
  expect(shown('horn', { settings: { finds } })).toMatchObject([
    { text: 'hero: horn: Walls fall.' },
  ]);
});

const armsOf = (game, name = 'hero') =>
  game.models(name).map((model) => kitOf(game.battle, model).weapons);
const namesOf = (game, name) => armsOf(game, name).map((weapons) => weapons.map((arm) => arm.name));
const knife = { name: 'Knife', kind: 'melee', traits: [] };
const twoHanded = { hero: { models: hero(knife, gun), at: [10, 20], slot: 'HQ' } };

test('STAR-62: a find that is given to a squad is its leader’s alone', () => {
  const models = [times(2, trooper()), leader(trooper(), 'Sergeant', 10)];
  const game = finder('relic-blade', { red: { hero: { models, at: [10, 20], slot: 'HQ' } } });
  expect(namesOf(game)).toEqual([[], [], ['Relic blade']]);
  expect(armsOf(game)[2]).toMatchObject([{ strengthBonus: 1, mount: 0 }]);
});

test('STAR-63: a sunspear takes the place of a weapon, a gun by default, or of none', () => {
  const swapping = () => finder('sunspear', { red: twoHanded });
  expect(namesOf(swapping().pick('None'))).toEqual([['Knife', 'Gun']]);
  const [[spear, kept]] = armsOf(swapping().usual());
  expect([spear, kept.name]).toMatchObject([{ strength: 8, ap: 2, shots: 1 }, 'Knife']);
  expect(spear.mount).not.toBe(kept.mount);
});

test('STAR-63: only the chosen weapon becomes master-crafted', () => {
  const [weapons] = armsOf(finder('masterwork', { red: twoHanded }).pick('Gun'));
  expect(weapons.map(({ traits }) => traits)).toEqual([[], ['master-crafted']]);
});

test('STAR-63: a siphon heals only a character who is hurt', () => {
  const shot = (wounds) => {
    const red = { hero: { models: hero(gun), at: [10, 20], slot: 'HQ', wounds } };
    return said(
      finder('siphon', { red })
        .done()
        .shoot('hero', 'foe', { hit: [4], wound: [4], save: [3] }),
    );
  };
  expect(shot([1])).toMatch('hero was healed by the siphon, to 2 Wounds.');
  expect(shot([])).not.toMatch('healed');
});

test('STAR-63: a warp jump is its bearer’s, in place of its move', () => {
  const jumpers = (game) =>
    ['hero', 'other'].filter((name) =>
      offersOf(game.field, game.unit(name)).some(({ rule }) => rule === 'STAR-63'),
    );
  const start = () =>
    finder('warp-jump', { red: { other: { models: trooper({}, gun), at: [30, 30] } } });
  expect([
    jumpers(start()),
    jumpers(start().move('hero', [12, 20])),
    jumpers(start().done()),
  ]).toEqual([['hero'], [], []]);
});
