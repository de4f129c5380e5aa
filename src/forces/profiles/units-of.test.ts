import { describe, expect, test } from 'vitest';
import {
  carbine,
  creature,
  gear,
  gun,
  hull,
  model,
  slot,
  unit,
  upgrade,
  WARDEN,
  walker,
  wardens,
} from '../../../test/support/selections.ts';
import { usualBase } from '../units.ts';
import { unitsOf } from './units-of.ts';

const body = (name, line = WARDEN) => ({ profiles: [creature(name, line)] });
const groups = (selection) => unitsOf(selection, 'a')[0].models;
const counts = (selection) => groups(selection).map(({ name, count }) => `${count} ${name}`);
const shape = (selection) =>
  unitsOf(selection, 'a').map(({ name, points, partOf }) => [name, points, partOf]);
const reeve = (...options) => groups(model('Reeve', body('Reeve'), ...options))[0];
const wearing = (text) => upgrade('Charm', { profiles: [gear('Charm', text)] });

describe('parts', () => {
  test("a retinue and the retinue's transport are units of their own", () => {
    expect(shape(unit('Reeve', { ...body('Reeve'), points: 40 }, wardens()))).toEqual([
      ['Reeve', 40, undefined],
      ['Wardens', 50, { unit: 'a', as: 'retinue' }],
      ['Mule', 33, { unit: 'a-1', as: 'transport' }],
    ]);
  });

  test("a platoon's squads take no slot of their own", () => {
    const units = unitsOf(unit('Levy', { categories: slot('Troops') }, wardens(), wardens()), 'a');

    expect(units.map(({ slot, partOf }) => slot ?? partOf.as)).toEqual([
      'Troops',
      'squad',
      'transport',
      'squad',
      'transport',
    ]);
  });

  test("a squadron of carriers stays whole, but a walker's carrier is a transport", () => {
    const mule = model('Mule', { profiles: [hull('Mule', '3|11|10|9|Transport')] });
    const heron = unit('Heron', { profiles: [walker('Heron', '2|3|7|12|11|9|4|1')] }, mule);

    expect(counts(unit('Mules', {}, mule, mule))).toEqual(['2 Mule']);
    expect(shape(heron)[1]).toEqual(['Mule', 0, { unit: 'a', as: 'transport' }]);
  });

  test('a vehicle that nothing marks as a transport is known for one by its usual name', () => {
    const rhino = model('Rhino', { profiles: [hull('Rhino', '3|11|10|9|Tank')] });
    const squad = unit('Wardens', {}, model('Warden', { number: 5, ...body('Warden') }), rhino);

    expect(shape(squad)[1]).toEqual(['Rhino', 0, { unit: 'a', as: 'transport' }]);
  });

  test('one model typed as a unit stays in the squad that it joins', () => {
    const squad = unit('Wardens', {}, model('Warden', { number: 5 }), unit('Seer', body('Seer')));

    expect(counts(squad)).toEqual(['5 Warden', '1 Seer']);
  });
});

describe('models', () => {
  test("a squad's lines go to the models that they name", () => {
    const profiles = [creature('Warden Chief', '5|3|3|3|1|3|2|9|5+'), creature('Warden', WARDEN)];
    const squad = unit('Wardens', { profiles }, model('Wardens', { number: 4 }), model('Chief'));

    expect(groups(squad)).toMatchObject([
      { count: 4, profile: { ws: 3 } },
      { count: 1, profile: { ws: 5 }, leader: true },
    ]);
    expect(groups(squad)[0].leader).toBeUndefined();
  });

  test('a master counts beside his servants, but not beside his own other profile', () => {
    expect(counts(model('Reeve', body('Reeve'), upgrade('Two Hounds', body('Hound'))))).toEqual([
      '1 Reeve',
      '2 Hounds',
    ]);
    expect(
      counts(model('Reeve', body('Reeve'), upgrade('Stilts', body('Reeve on stilts')))),
    ).toHaveLength(1);
  });

  test('a gun sold with its crew is artillery', () => {
    const profiles = [hull('Bombard', '|10|10|10'), creature('Crew', WARDEN), carbine];

    expect(groups(unit('Bombard', { profiles }))).toMatchObject([
      { type: 'artillery', weapons: [{ name: 'Carbine' }] },
      { type: 'infantry', weapons: [] },
    ]);
  });

  test("a squad's free weapon is everyone's, and a bought one is one model's", () => {
    const harpoon = upgrade('Harpoon', {
      points: 9,
      profiles: [gun('Harpoon', '9"|6|3|Assault 1')],
    });
    const squad = unit(
      'Wardens',
      {},
      model('Chief'),
      model('Warden', { number: 4 }),
      upgrade('Carbine', { profiles: [carbine] }),
      harpoon,
    );

    expect(
      groups(squad).map(({ weapons }) => weapons.map(({ name, count }) => [name, count])),
    ).toEqual([
      [['Carbine', undefined]],
      [
        ['Carbine', undefined],
        ['Harpoon', 1],
      ],
    ]);
  });

  test('a model can carry two of a weapon, and grenades are wargear', () => {
    const { weapons, wargear } = reeve(
      upgrade('Twin-linked carbine', { number: 2, profiles: [carbine] }),
      upgrade('Frag and krak grenades'),
    );

    expect(weapons.map(({ traits }) => traits)).toEqual([['twin-linked'], ['twin-linked']]);
    expect(wargear.map(({ rule }) => rule)).toEqual(['assault-grenades', 'krak-grenades']);
  });

  test("a vehicle's type gives its rules", () => {
    expect(unitsOf(wardens(), 'a')[1].models[0].rules.map(({ rule }) => rule)).toEqual([
      'tank',
      'transport',
    ]);
  });

  test('a special character is one only where the source says so', () => {
    const marked = (fields) => unitsOf(model('Old Maud', fields), 'a')[0].specialCharacter;

    expect(marked(body('Old Maud', `${WARDEN}|Infantry (Character)`))).toBeUndefined();
    expect(marked(body('Old Maud', `${WARDEN}|Infantry (Character, Unique)`))).toBe(true);
    expect(marked({ categories: [{ name: 'Unique', primary: false }] })).toBe(true);
  });
});

describe('types and bases', () => {
  test.each([
    ['infantry', reeve(), 25],
    ['jump-infantry', reeve(upgrade('Jump pack')), 25],
    ['jump-infantry', reeve(wearing('This counts as a jump pack.')), 25],
    ['jetbike', reeve(upgrade('Jetbike')), 40],
    ['infantry', reeve(upgrade('No bike')), 25],
    ['cavalry', groups(model('Rider', body('Rider', `${WARDEN}|Cavalry`)))[0], 40],
    ['monstrous-creature', groups(model('Hulk', body('Hulk', '3|3|6|6|3|3|1|7|5+')))[0], 60],
    ['walker', groups(model('Heron', { profiles: [walker('Heron', '2|3|7|12|11|9|4|1')] }))[0], 60],
    ['vehicle', unitsOf(wardens(), 'a')[1].models[0], undefined],
  ])('%s (%#)', (type, group, base) => {
    expect([group.type, group.base, usualBase(group)]).toEqual([type, undefined, base]);
  });

  test('CORE-14: a bought bike adds 1 to Toughness', () => {
    expect(reeve(upgrade('Bike'))).toMatchObject({ type: 'bike', profile: { t: 3, boostedT: 4 } });
  });

  test('a stated base is kept', () => {
    expect(groups(model('Reeve', { notes: 'On a 32 mm base' }))[0].base).toBe(32);
  });
});

test.each([
  ['Gives a 4+ invulnerable save.', 5, 4],
  ['Gives a +2 armour save and a 6++ Invulnerable save.', 2, 6],
  ['Gives a 6+ armour save.', 5, undefined],
  ['His saving throw is invulnerable.', 5, 5],
  ['Gives a 4+ invulnerable save in close combat.', 5, undefined],
  ['Friends within 6" have a 4+ invulnerable save.', 5, undefined],
])('wargear that says "%s"', (text, save, invulnerable) => {
  const { profile } = reeve(wearing(text));

  expect([profile.save, profile.invulnerable]).toEqual([save, invulnerable]);
});
