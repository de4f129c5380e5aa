import { expect, test } from 'vitest';
import { said, takeDefaults, zonesChosen } from '../../../../test/support/briefings.ts';
import {
  gun,
  gunner,
  hull,
  piece,
  rollsOf,
  woundsOf,
} from '../../../../test/support/firing-range.ts';
import { sectorBattle } from '../../../../test/support/sector-battle.ts';
import { skirmish, trooper } from '../../../../test/support/skirmish.ts';
import { allianceBetween } from '../../../battle/campaign/alliances.ts';
import { battleSetupSchema, termsOf } from '../../../battle/lobby/founding.ts';
import { beginBattle } from '../../../battle/state/apply.ts';
import { coverageOf } from '../../../battle/terrain/playable.ts';
import { firstKit } from '../../../battle/units.ts';
import { bike, jumpInfantry, times, walker } from '../../../forces/samples/recruits.ts';
import { REGISTRY } from '../../battle.ts';
import { defaultSettings } from '../settings.ts';

const LINE = [3, 3, 3, 3, 1, 3, 1, 7, 4];
const blues = { models: trooper(), at: [70, 2] };

/** What the campaign's own briefing brings to a table. */
function briefed(position) {
  return { registry: REGISTRY, extraRules: sectorBattle(position).terms().extraRules };
}
const inB2 = (B2, settings) => ({ sectors: { B2 }, settings });

function tableIn(position) {
  const setup = battleSetupSchema.parse({
    ...sectorBattle(position).terms(),
    sides: [{ seats: [{}] }, { seats: [{}] }],
  });
  return termsOf(REGISTRY, setup, { id: 'ann', name: 'Ann' }, false).table;
}
const looksOf = ({ terrain }) => [...new Set(terrain.map(({ look }) => look))].sort();
const bulletinsOf = ({ field }) =>
  field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? []).map(({ text }) => text);

test('MAP-2: each terrain lays out its own kind of table', () => {
  const [desert, arctic, forest, dense, barren, ruins, city] = [
    'desert',
    'arctic',
    'forest',
    'dense-forest',
    'barren',
    'ruins',
    'city',
  ].map((terrain) => tableIn(inB2({ terrain })));
  const shareOf = (look, table) =>
    coverageOf({ ...table, terrain: table.terrain.filter((piece) => piece.look === look) }) /
    coverageOf(table);
  expect([looksOf(desert), looksOf(arctic)]).toEqual([
    ['hill', 'rock'],
    ['hill', 'rock'],
  ]);
  expect(coverageOf(desert)).toBeLessThan(0.16);
  expect(shareOf('wood', forest)).toBeGreaterThan(0.6);
  expect(looksOf(dense)).toEqual(['wood']);
  expect(coverageOf(dense)).toBeGreaterThan(0.8);
  expect(coverageOf(dense)).toBeLessThan(1);
  expect(barren.terrain).toEqual([]);
  expect(shareOf('ruin', ruins)).toBeGreaterThan(0.6);
  expect(coverageOf(city)).toBeGreaterThan(0.4);
});

test.each([
  ['troops on foot', trooper(), { difficult: [2, 3] }, 3],
  ['a tank', hull(), {}, 6],
  ['a walker', walker('Walker', 50, [3, 3, 6, 12, 12, 10, 3, 1]), {}, 6],
  ['a bike', bike('Rider', 10, LINE), {}, 6],
  ['troops who fly', jumpInfantry('Jumper', 10, LINE), {}, 6],
])('MAP-2: over open arctic ground, how far %s may go', (_, models, dice, inches) => {
  const game = skirmish({
    ...briefed(inB2({ terrain: 'arctic' })),
    red: { unit: { models, at: [20, 30], facing: 270 } },
    blue: { blues },
  });
  expect(game.move('unit', [20, 24], dice).models('unit')[0].y).toBeCloseTo(30 - inches, 1);
});

test('MAP-2: an assault in the arctic is through difficult terrain, and one on the plains is not', () => {
  const charge = (terrain, dice) =>
    skirmish({
      ...briefed(inB2({ terrain })),
      phase: 'assault',
      red: { unit: { models: trooper(), at: [20, 30] } },
      blue: { foe: { models: trooper(), at: [20, 25] } },
    }).assault('unit', 'foe', dice);
  expect(said(charge('arctic', { difficult: [3, 3] }))).toMatch(/could not reach foe/);
  expect(charge('plains').unit('unit').foes).toHaveLength(1);
});

test("MAP-3: a sector's own rule is put to the players, and stays in view unless they drop it", () => {
  const asked = () =>
    skirmish({
      ...briefed(inB2({ localRule: 'Acid rain.' })),
      red: { reds: { models: trooper(), at: [5, 40] } },
      blue: { blues },
    });
  expect(asked().battle.choice).toMatchObject({
    rule: 'MAP-3',
    title: expect.stringContaining('Acid rain.'),
  });
  expect(bulletinsOf(asked().pick('We will apply'))).toEqual(['Rule of B2: Acid rain.']);
  const without = asked().pick('We will play without');
  expect(bulletinsOf(without)).toEqual([]);
  expect(said(without)).toMatch(/"Rule of B2" is not applied/);
});

test("MAP-3: an organiser's terrain has the theme of its name, and its words are put to the players", () => {
  const swamp = { id: 'swamp', name: 'Swamp', colour: '#8fb3a5', table: 'Tanks sink.' };
  const position = inB2({ terrain: 'swamp' }, { terrains: [...defaultSettings().terrains, swamp] });
  expect(looksOf(tableIn(position))).toContain('water');
  expect(zonesChosen({ ...briefed(position), dice: {} }).battle.choice.title).toMatch(
    /^Swamp: Tanks sink/,
  );
});

test("MAP-22: a hive city's table is a city, whatever its terrain, and city-fight rules are put to the players", () => {
  const position = { hive: ['B2', 'B3', 'C2', 'C3'] };
  expect(tableIn(position).theme).toBe('city');
  expect(zonesChosen({ ...briefed(position), dice: {} }).battle.choice.rule).toBe('MAP-22');
});

test('MAP-14: each level is one fortification, of a kind that the defender picks, in their own zone', () => {
  const before = ({ order, hurry, campaign }) => {
    for (const turn of [1, 2]) {
      order('p2', 'fortify', 'B2');
      while (campaign().turn === turn) hurry();
    }
  };
  const game = zonesChosen(briefed({ before }));
  expect(game.prompt.seats).toEqual(['p2']);
  takeDefaults(game.pick('Bastion').usual().pick('Redoubt'));
  expect(game.unit('Bastion')).toMatchObject({ side: 1, where: 'table' });
  expect(game.models('Bastion')[0].y).toBeLessThan(12);
  expect(game.battle.table.terrain).toMatchObject([{ cover: 3, builder: 1 }]);
});

test('MAP-28: the defender of a firebase has two bunkers, or a bastion and a defence line', () => {
  const built = (label) =>
    said(takeDefaults(zonesChosen(briefed(inB2({ special: 'firebase' }))).pick(label))).match(
      /(?<=blue built )[\w ]+/g,
    );
  expect([built('Two bunkers'), built('A firebase')]).toEqual([
    ['Bunker', 'Bunker'],
    ['Bastion', 'Defence line'],
  ]);
});

test("MAP-30: the gun bunker is armour 14 and fires by itself, with the organiser's gun", () => {
  const game = zonesChosen({
    ...briefed(inB2({ special: 'gun-emplacement' }, { gunBunker: { strength: 5, shots: 2 } })),
    red: { reds: { models: times(3, gunner(gun())) } },
  });
  game
    .answer({ to: { x: 36, y: 9 } })
    .done()
    .done();
  expect(firstKit(game.battle, game.unit('Gun bunker')).profile.armour.front).toBe(14);
  game.pick('No').pick('No');
  while (game.battle.active === 0 || game.battle.phase === 'movement') game.done();
  game.shoot('Gun bunker', 'reds', { hit: [4, 3], wound: [2] });
  expect(woundsOf(game, 'reds')).toEqual([1, 1]);
});

test('MAP-30, CORE-120: the holder of a gun emplacement bombards in a battle anywhere', () => {
  const game = zonesChosen({
    ...briefed({
      sectors: { A3: { special: 'gun-emplacement' } },
      players: { Red: ['A2', 'A3'], Blue: ['B2'] },
    }),
    blue: { blues: { models: times(2, trooper()) } },
  });
  game
    .done()
    .done()
    .pick('Yes', { bombardment: [6], wounds: [1], save: [3], leadership: [1, 1] });
  expect(woundsOf(game, 'blues')).toEqual([1]);
});

test('MAP-30, TABLE-27: a bombardment rolled on the page is not rolled again, and its hits fall on the table', () => {
  const { run, battle, terms } = sectorBattle({
    sectors: { A3: { special: 'gun-emplacement' } },
    players: { Red: ['A2', 'A3'], Blue: ['B2'] },
  });
  const targets = [
    ...['Blues', 'the others', 'spared'].map((name) => ({ name })),
    { name: 'Wire', obstacle: true },
  ];
  const roll = { type: 'roll-bombardment', seat: 'p1', battle: battle().id, targets };
  run(roll, undefined, [6, 2, 6, 1, 5, 6]);
  const squad = { models: times(3, trooper()) };
  const game = zonesChosen({
    registry: REGISTRY,
    extraRules: terms().extraRules,
    terrain: [piece('wire', 10, 5, 16, 6)],
    blue: { blues: squad, others: squad, spared: squad },
  });
  game.done().done({ save: [3, 3], leadership: [1, 1] });
  expect(game.battle.choice.title).toContain('"the others"');
  game.pick('others', { save: [3], leadership: [1, 1] });
  expect(['blues', 'others', 'spared'].map((name) => woundsOf(game, name).length)).toEqual([
    1, 2, 3,
  ]);
  expect(game.battle.table.terrain).toEqual([]);

  run({ type: 'open-table', battle: battle().id, game: 'table', real: true });
  expect(() => run(roll)).toThrow('rolls that itself');
});

test("CORE-117: an allied detachment stands as the campaign's own matrix says", () => {
  const unit = (id, alliedFrom) => ({ id, name: id, points: 10, models: [trooper()], alliedFrom });
  const list = { name: 'Host', army: 'Eldar', units: [unit('own'), unit('guests', 'Tau')] };
  const standing = (settings) => {
    const setup = sectorBattle({ lists: [list, list], settings }).setup();
    const battle = beginBattle(termsOf(REGISTRY, setup, { id: 'ann', name: 'Ann' }, false));
    return allianceBetween(battle, ...battle.units.slice(2));
  };
  expect(standing({})).toBe('battle-brothers');
  expect(standing({ alliesMatrix: { Tau: { desperate: ['Eldar'] } } })).toBe('desperate');
});

const COMPLEX = {
  sectors: { A3: { special: 'mechanicus-complex' } },
  players: { Red: ['A2', 'A3'], Blue: ['B2'] },
};

test("MAP-31: the complex's holder may have any reserve deep strike, and the enemy may not", () => {
  const game = zonesChosen(briefed(COMPLEX));
  game.act({ do: 'reserve', unit: 'reds', arrival: 'deep-strike' }).done();
  expect(game.unit('reds').arrival).toBe('deep-strike');
  expect(() => game.act({ do: 'reserve', unit: 'blues', arrival: 'deep-strike' })).toThrow(
    'deep strike',
  );
});

const teleport = (models, dice) =>
  skirmish({
    ...briefed(COMPLEX),
    turn: 5,
    red: { late: { models, reserve: 'deep-strike' } },
    blue: { blues },
  }).move('late', [30, 30], { scatter: [1], ...dice });

test('MAP-31: on a 1 each model suffers a wound on a 4+, with no armour save', () => {
  const squad = times(3, trooper({ save: 2 }));
  expect(woundsOf(teleport(squad, { teleporter: [2] }), 'late')).toEqual([1, 1, 1]);
  expect(
    woundsOf(teleport(squad, { teleporter: [1], 'teleport wound': [4, 3, 6] }), 'late'),
  ).toEqual([1]);
});

function rolledOnThePage(unit, dice) {
  const { run, battle, terms } = sectorBattle(COMPLEX);
  run({ type: 'roll-teleport', seat: 'p1', battle: battle().id, unit, models: 3 }, undefined, dice);
  const red = { reds: { models: trooper() }, late: { models: times(3, trooper({ save: 2 })) } };
  return zonesChosen({ registry: REGISTRY, extraRules: terms().extraRules, red });
}

test('MAP-31: a teleport rolled on the page is not rolled again when the unit arrives', () => {
  const game = rolledOnThePage('Late', [1, 4, 3, 6]);
  game.act({ do: 'reserve', unit: 'late', arrival: 'deep-strike' }).done().done().pick('No');
  while (game.battle.active === 0 || game.battle.phase !== 'shooting') game.done();
  game.done({ reserves: [6] });
  expect(woundsOf(game, 'late')).toEqual([1, 1, 1]);
  expect(woundsOf(game.move('late', [30, 30], { scatter: [1] }), 'late')).toEqual([1]);
});

test('MAP-31: deploying the unit does not escape that roll, and nor does a name that the table lacks', () => {
  const game = rolledOnThePage('the lads', [1, 4, 3, 6]).done().done();
  expect(game.battle.choice.title).toContain('"the lads"');
  expect(woundsOf(game.pick('late'), 'late')).toEqual([1]);
});

test('MAP-31: a vehicle takes a glancing hit instead, and a unit with its own Deep Strike runs no risk', () => {
  const tank = teleport(hull(), { teleporter: [1], 'teleport wound': [4], damage: [6] });
  expect(tank.marks('late')).toContain('immobilised');
  expect(rollsOf(teleport(trooper({}, 'deep-strike')), 'MAP-31')).toEqual([]);
});

test('MAP-28, CORE-111: in a clash fought as Kill Team, bunkers do not keep a team from breaking', () => {
  const game = skirmish({
    ...briefed(inB2({ special: 'firebase' })),
    mission: REGISTRY.missions['kill-team'],
    fromStart: true,
    dice: { 'roll-off': [6, 1] },
    red: { reds: { models: times(2, trooper()) } },
    blue: { blues: { models: times(2, trooper()) } },
  });
  const twos = { roll: () => 2 };
  while (game.battle.turn === 0) game.battle.choice ? game.usual(twos) : game.done(twos);
  expect(game.unit('Bunker').where).toBe('table');
  expect(bulletinsOf(game)).toContainEqual(expect.stringMatching(/^blue: 2 of 2 left/));
});

test.each([
  [{ teleporter: [2] }, /for the teleporter: it arrives safely\.$/],
  [
    { teleporter: [1], 'teleport wound': [4] },
    /for the teleporter: (?!it arrives safely).*\nlate rolled .*\n.*has 1 Wound left\.$/s,
  ],
])('MAP-31: the log tells of a teleport on %j', (dice, lines) => {
  expect(said(teleport(trooper({ w: 2 }), dice))).toMatch(lines);
});

test('MAP-2: in the arctic, the players are reminded of the snow whenever models move', () => {
  const isTold = (phase) => {
    const red = { reds: { models: gunner(gun({ range: 99 })), at: [68, 5] } };
    return bulletinsOf(
      skirmish({ ...briefed(inB2({ terrain: 'arctic' })), phase, red, blue: { blues } }),
    )
      .join()
      .includes('difficult');
  };
  expect(['movement', 'shooting', 'assault'].map(isTold)).toEqual([true, false, true]);
});
