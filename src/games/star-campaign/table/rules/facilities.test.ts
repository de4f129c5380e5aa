import { expect, test } from 'vitest';
import { said } from '../../../../../test/support/briefings.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { concede, placing, starSkirmish } from '../../../../../test/support/star-table.ts';
import { auras, order } from '../../../../../test/support/strike-force.ts';
import { offersOf } from '../../../../battle/deeds.ts';
import { boundsAround } from '../../../../battle/terrain/bounds.ts';
import { firstKit } from '../../../../battle/units.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import { times } from '../../../../forces/samples/recruits.ts';
import { FACILITIES } from '../../tables/facilities.ts';
import { STRUCTURES } from './structures.ts';

const gun = assault(1)('Gun', [48, 3]);
const cannon = assault(1)('Cannon', [48, 10, 3]);

/** Red's raider at (30, 30) faces blue's guard at (30, 10), in red's Shooting phase. */
function fortified(facilities, places, { red, blue, war, ...rest } = {}) {
  const game = starSkirmish({
    phase: 'shooting',
    war: { ...war, port: { facilities, size: 'large' } },
    red: { raider: { models: trooper({}, gun), at: [30, 30] }, ...red },
    blue: { guard: { models: trooper({ w: 2 }, gun), at: [30, 10] }, ...blue },
    ...rest,
  });
  return placing(game, ...places);
}

function toPhase(game, side, phase) {
  while (game.battle.active !== side || game.battle.phase !== phase) game.done();
  return game;
}

const wounds = (game, name) => game.models(name).map((model) => model.wounds);
const gunner = { raider: { models: trooper({}, cannon), at: [30, 30] } };
const standing = (war) => war.campaign.sites.port.facilities;

test.each(FACILITIES)('STAR-45: $name stands on the table', ({ id, name }) => {
  const { battle } = fortified({ [id]: 1, ...(id.match(/turret|gun/) && { bastion: 1 }) }, []);
  const built = [...battle.units.filter(({ where }) => where === 'table'), ...battle.table.terrain];
  expect(built.map((each) => each.name)).toContain(name);
});

test.each([
  ['manufactorum', 'Manufactorum', 12],
  ['spaceport', 'Spaceport', 13],
  ['fortification', 'Fortification', 14],
  ['bastion', 'Bastion', 14],
])(
  'STAR-44, STAR-45, STAR-50, STAR-51: a %s is gone once its armour is beaten',
  (id, name, armour) => {
    const shot = (dice) =>
      fortified(
        { [id]: 1, medicae: 1 },
        [
          [10, 8],
          [50, 20],
          [10, 40],
          [20, 40],
          [60, 5],
          [66, 5],
        ],
        { red: gunner },
      ).shoot('raider', name, { hit: [4], ...dice });
    const after = (game) => standing(game.war.hear(concede(game, 'p2')));

    expect(after(shot({ penetration: [armour - 11] }))).toEqual({ [id]: 1, medicae: 1 });
    expect(after(shot({ penetration: [armour - 9], damage: [5] }))).toEqual({ medicae: 1 });
  },
);

test('STAR-45: a facility that is destroyed is no kill point', () => {
  const game = fortified({ manufactorum: 1 }, [[50, 20]], { red: gunner });
  game.shoot('raider', 'Manufactorum', { hit: [4], penetration: [6], damage: [5] });
  expect(game.field.rules.mission.score(game.field)).toEqual([0, 0]);
});

test('STAR-45: an enemy beside a facility with no armour demolishes it on a 4+, and does not shoot', () => {
  const attempt = (face) => {
    const game = fortified({ 'supply-dump': 2 }, [
      [30, 27.5],
      [60, 10],
    ]);
    const offer = 'demolish:facility:supply-dump:1';
    game.act({ do: 'special', unit: 'raider', id: offer }, { demolition: [face] });
    expect(game.whyNot('raider', 'shoot', 'guard')).toBeDefined();
    return [game.battle.table.terrain.length, standing(game.war.hear(concede(game, 'p1')))];
  };
  expect(attempt(3)).toEqual([2, { 'supply-dump': 2 }]);
  expect(attempt(4)).toEqual([1, { 'supply-dump': 1 }]);
});

test('STAR-49: a medicae gives Feel No Pain to the one unit chosen within 2"', () => {
  const blue = { other: { models: trooper({ w: 2 }), at: [37, 10] } };
  const wound = { hit: [4], wound: [4], save: [3] };
  const game = () => fortified({ medicae: 1 }, [[33.5, 10]], { blue }).pick('guard');

  expect(
    wounds(game().shoot('raider', 'guard', { ...wound, 'feel no pain': [4] }), 'guard'),
  ).toEqual([2]);
  expect(wounds(game().shoot('raider', 'other', wound), 'other')).toEqual([1]);
  const far = fortified({ medicae: 1 }, [[35, 10]]);
  expect(wounds(far.shoot('raider', 'guard', wound), 'guard')).toEqual([1]);
});

test('STAR-50: a spaceport is 10" square, with a pad, a relay and two guns', () => {
  const game = fortified({ spaceport: 1 }, []);
  const { battle } = game;
  expect(firstKit(battle, game.unit('Spaceport')).hull).toEqual({ length: 10, width: 10 });
  expect(battle.table.terrain.map(({ feature }) => feature)).toEqual([
    'shielded-pad',
    'comms-relay',
  ]);
  expect(battle.units.filter(({ name }) => name.startsWith('Quad-gun'))).toHaveLength(2);
});

test('STAR-51: a fortification holds one unit, of whom four can fire', () => {
  const game = fortified({ fortification: 1 }, [[33.5, 10]], {
    blue: { other: { models: trooper(), at: [37, 10] } },
  });
  toPhase(game, 1, 'movement').act({ do: 'embark', unit: 'guard', target: 'Fortification' });
  expect(game.whyNot('other', 'embark', 'Fortification')).toBeDefined();
  expect(firstKit(game.battle, game.unit('Fortification')).transport.firePoints).toBe(4);
});

const armed = (facility, kind) => {
  const game = starSkirmish({
    war: { port: { facilities: { bastion: 1, [facility]: 1 } } },
    red: { raider: { models: times(9, trooper({ t: 5, save: 4 }, 'fearless')), at: [30, 30] } },
    blue: { guard: { models: trooper(), at: [10, 5] } },
  });
  game.answer({ to: { x: 60, y: 5 } });
  if (kind) game.pick(kind);
  return toPhase(placing(game, [36, 10]), 1, 'shooting');
};

test('STAR-52: a turret is Heavy 3, Strength 5, AP4 and twin-linked', () => {
  const game = armed('automated-turret');
  game.shoot('Automated turret', 'raider', { hit: [4, 4, 3], 'hit again': [3], wound: [4, 3] });
  expect(game.models('raider')).toHaveLength(8);
});

test.each([
  ['Quad-gun', { hit: [4, 4, 3, 3], 'hit again': [3, 3], wound: [2, 1] }],
  ['Icarus', { hit: [4], wound: [2] }],
])('STAR-52: an interceptor gun may be a %s', (kind, dice) => {
  const game = armed('interceptor-gun', kind).shoot('Interceptor gun', 'raider', dice);
  expect(game.models('raider')).toHaveLength(8);
});

test.each([
  ['automated-turret', undefined, 'Automated turret', { range: 36, strength: 5, ap: 4, shots: 3 }],
  ['interceptor-gun', 'Quad-gun', 'Interceptor gun', { range: 48, strength: 7, ap: 4, shots: 4 }],
  ['interceptor-gun', 'Icarus', 'Interceptor gun', { range: 96, strength: 9, ap: 2, shots: 1 }],
])('STAR-52: the line of an %s (%s) on the table', (facility, kind, name, line) => {
  const game = armed(facility, kind);
  expect(firstKit(game.battle, game.unit(name)).weapons).toMatchObject([
    { ...line, kind: 'heavy', traits: expect.arrayContaining(['interceptor']) },
  ]);
});

test('STAR-52: a turret intercepts a unit as it arrives', () => {
  const game = fortified(
    { bastion: 1, 'automated-turret': 1 },
    [
      [60, 5],
      [36, 20],
    ],
    {
      phase: 'movement',
      red: { late: { models: trooper(), reserve: 'first-turn' } },
    },
  );
  game.move('late', [40, 44]).done();
  game.pick('late', { hit: [4, 1, 1], 'hit again': [1, 1], wound: [2] });
  expect(game.unit('late').where).toBe('destroyed');
});

test.each(['aegis-line', 'defence-line'])('STAR-44: an %s gives 4+ cover', (facility) => {
  const red = { raider: { models: trooper({}, assault(1)('Lance', [48, 3, 1])), at: [30, 30] } };
  const game = fortified({ [facility]: 1 }, [[30, 12]], { red });
  expect(
    wounds(game.shoot('raider', 'guard', { hit: [4], wound: [4], save: [4] }), 'guard'),
  ).toEqual([2]);
});

test('STAR-44: a minefield is dangerous terrain', () => {
  const game = fortified({ minefield: 1 }, [[30, 28]], { phase: 'movement' });
  game.move('raider', [30, 26], { difficult: [6, 6], dangerous: [1] });
  expect(game.unit('raider').where).toBe('destroyed');
});

test('STAR-44: a supply dump re-rolls 1s to hit within 2"', () => {
  const game = toPhase(fortified({ 'supply-dump': 1 }, [[33, 10]]), 1, 'shooting');
  game.shoot('guard', 'raider', { hit: [1], 'hit again': [4], wound: [4], save: [3] });
  expect(game.unit('raider').where).toBe('destroyed');
});

test('STAR-44: a landing pad shields those on it with a 4+', () => {
  const red = { raider: { models: trooper({}, assault(1)('Lance', [48, 3, 1])), at: [30, 30] } };
  const game = fortified({ 'landing-pad': 1 }, [[30, 10]], { red });
  expect(
    wounds(game.shoot('raider', 'guard', { hit: [4], wound: [4], save: [4] }), 'guard'),
  ).toEqual([2]);
});

test('STAR-44: a shrine spares Imperial troops their morale check', () => {
  const losing = (army) =>
    fortified({ shrine: 1 }, [[28, 10]], {
      armies: { red: 'Orks', blue: army },
      blue: { guard: { models: times(2, trooper()), at: [30, 10] } },
    }).shoot('raider', 'guard', { hit: [4], wound: [4], save: [1] });
  const breaks = (army, dice) =>
    losing(army)
      .done(dice)
      .events.some(({ fallingBack }) => fallingBack);
  expect(breaks('Tau', { leadership: [6, 6, 1, 1], 'fall back': [1, 1] })).toBe(true);
  expect(breaks('Imperial Guard', {})).toBe(false);
});

test('STAR-53: in the hands of Tyranids, guns are silent and a medicae heals nobody', () => {
  const facilities = { medicae: 1, bastion: 1, 'automated-turret': 1 };
  const game = fortified(facilities, [[33.5, 10]], { war: { races: ['orks', 'tyranids'] } });
  expect(firstKit(game.battle, game.unit('Automated turret')).weapons).toEqual([]);
  expect(
    wounds(game.shoot('raider', 'guard', { hit: [4], wound: [4], save: [3] }), 'guard'),
  ).toEqual([1]);
});

test("STAR-53: Tyranids gain nothing from an enemy's dump", () => {
  const game = fortified({ 'supply-dump': 1 }, [[33, 30]], {
    war: { races: ['tyranids', 'orks'] },
  });
  expect(wounds(game.shoot('raider', 'guard', { hit: [1] }), 'guard')).toEqual([2]);
});

test("STAR-44: a club's facility works as the structure that it names, or is kept in view", () => {
  const row = (id, more) => ({ id, name: id, cost: 10, table: 'It hums.', ...more });
  const settings = { facilities: [row('Hospice', { structure: 'medicae' }), row('Pylon')] };
  const game = fortified({ Hospice: 1, Pylon: 1 }, [[33.5, 10]], { war: { settings } });
  game.shoot('raider', 'guard', { hit: [4], wound: [4], save: [3], 'feel no pain': [4] });
  const { field } = game;
  expect(wounds(game, 'guard')).toEqual([2]);
  expect(field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? [])).toMatchObject([
    { text: 'Pylon: It hums.' },
  ]);
});

const demolitionBy = (game, name) =>
  offersOf(game.field, game.unit(name)).find(({ id }) => id.startsWith('demolish'));

test('STAR-45: only an enemy within 2" may demolish, once, in its Shooting phase, and the log tells of it', () => {
  const red = {
    near: { models: trooper({}, gun), at: [30, 13.45] },
    far: { models: trooper({}, gun), at: [33.6, 10] },
  };
  const blue = { guard: { models: trooper({}, gun), at: [28, 10] } };
  const start = (phase) => fortified({ 'supply-dump': 1 }, [[30, 10]], { red, blue, phase });
  const game = start('shooting');
  const { id, chance } = demolitionBy(game, 'near');
  expect([chance, demolitionBy(game, 'far'), demolitionBy(game, 'guard')]).toEqual([
    0.5,
    undefined,
    undefined,
  ]);
  expect(demolitionBy(start('movement'), 'near')).toBeUndefined();
  order(game, 'near', id, { demolition: [3] });
  expect([demolitionBy(game, 'near'), said(game)]).toEqual([
    undefined,
    expect.stringMatching('it stands.$'),
  ]);
  expect(said(order(start('shooting'), 'near', id, { demolition: [4] }))).toMatch(
    /it falls\.\nSupply dump was destroyed/,
  );
});

test('STAR-49: a medicae tends the dearest unit by default, and one at a time', () => {
  const blue = {
    guard: { models: trooper(), at: [27, 5] },
    elite: { models: trooper(), at: [33, 5], points: 150 },
  };
  const game = fortified({ medicae: 1 }, [[30, 5]], { blue }).usual();
  const patients = () => said(game).match(/\w+(?= has Feel No Pain from)/g);
  const nextTurn = (name) =>
    toPhase(toPhase(game, 0, 'shooting'), 1, 'movement')
      .done()
      .pick(name);
  expect(patients()).toEqual(['elite']);
  nextTurn('elite');
  nextTurn('guard');
  expect([patients(), game.marks('elite')]).toEqual([['elite', 'guard'], []]);
  const building = game.unit('Medicae');
  const radius = building.models[0].hull.length / 2 + 2;
  expect([auras(game, building), auras(game, game.unit('guard'))]).toMatchObject([
    [{ circles: [{ radius }] }],
    [],
  ]);
});

test('STAR-44: facilities of a kind are numbered', () => {
  const { battle } = fortified({ bastion: 2 }, []);
  expect(battle.units.map(({ name }) => name).slice(2)).toEqual(['Bastion 1', 'Bastion 2']);
});

test.each([
  ['medicae', 50, 20],
  ['spaceport', 500, 150, 1],
  ['shield-generator', 100, 0, 3],
  ['fortification', 100, 50],
  ['aegis-line', 50, 25],
  ['bastion', 75, 50],
  ['manufactorum', 200, 50],
  ['supply-dump', 50, 0],
  ['minefield', 30, 0],
  ['defence-line', 30, 0],
  ['automated-turret', 50, 0],
  ['interceptor-gun', 50, 0],
  ['landing-pad', 75, 25],
  ['shrine', 50, 0],
  ['defence-laser', 350, 0, 1],
])('STAR-44: a %s costs %i SP, and yields %i', (id, cost, output, most) => {
  const row = FACILITIES.find((each) => each.id === id);
  expect([row.cost, row.output, row.most]).toEqual([cost, output, most]);
});

test.each([
  ['medicae', { armour: 12, size: 4 }],
  ['shield-generator', { armour: 12, size: 3 }],
  ['manufactorum', { armour: 12, size: 6 }],
  ['spaceport', { armour: 13, size: 10 }],
  ['defence-laser', { armour: 13, size: 5 }],
  ['fortification', { armour: 14, size: 4, holds: { capacity: 30, firePoints: 4 } }],
  ['automated-turret', { guns: [{ range: 36, strength: 5, ap: 4, shots: 3 }] }],
])('STAR-45, STAR-50 to STAR-52: a %s stands as %o', (id, building) => {
  expect(STRUCTURES[id]).toMatchObject([{ building }]);
});

test.each([
  ['minefield', { going: 'dangerous' }],
  ['defence-line', { cover: 4 }],
])('STAR-44: a %s is a section 6" long about its middle, with %o', (id, ground) => {
  const [work] = STRUCTURES[id];
  expect(work.ground).toMatchObject(ground);
  expect(boundsAround(work.ground.sections.flat())).toMatchObject({ x: 0, top: -3, bottom: 3 });
});
