import { expect, test } from 'vitest';
import { carrier } from '../../../../test/support/footwork.ts';
import { TablePhone } from '../../../../test/support/real-table.ts';
import { listOf, trooper } from '../../../../test/support/skirmish.ts';
import { fightCampaign } from '../../../../test/support/star-fights.ts';
import { ARMIES, frontSetup } from '../../../../test/support/star-front.ts';
import { concede, meeting, starSkirmish, War } from '../../../../test/support/star-table.ts';
import { allianceBetween } from '../../../battle/campaign/alliances.ts';
import { areaOf } from '../../../battle/geometry/polygon.ts';
import { boundsAround } from '../../../battle/terrain/bounds.ts';
import { coverageOf, whyUnplayable } from '../../../battle/terrain/playable.ts';
import { assault } from '../../../forces/samples/armoury.ts';
import { times } from '../../../forces/samples/recruits.ts';
import { modelCount, totalPoints } from '../../../forces/units.ts';
import { tableSetUp } from '../../../season/table-set-up.ts';
import { awaitedAt, awaitedByBots } from '../battles/taking-the-field.ts';
import { locationOf } from '../map/chart.ts';
import { stageOf } from '../stage.ts';
import { tabletop } from './tabletop.ts';
import { corridors } from './terrain.ts';

const TWO = ARMIES.slice(0, 2);
const ability = (seat) => ({ name: seat, holder: { seat }, landsAnywhere: true });

function tableOf(port, settings) {
  const before = (war) => {
    for (const name of ['p1', 'p2']) war.run({ type: 'set-ability', name, ability: ability(name) });
  };
  return meeting(TWO, { port, settings, before }).bout(1).match.state.table;
}

test.each([
  ['small', true, 48, 48],
  ['medium', true, 72, 48],
  ['large', true, 96, 96],
  ['large', false, 72, 48],
])('STAR-42: a %s location (large table: %s) is %i" by %i"', (size, largeTable, width, depth) => {
  expect(tableOf({ size }, { largeTable })).toMatchObject({ width, depth });
});

test.each([
  ['rural', /Wood/, 0.5],
  ['city', /Tenement|building/, 0.5],
  ['ruin', /Ruin/, 0.5],
  ['crystal', /Crystal/, 0.5],
  ['water', /Shallows|Bog/, 0.25],
  ['dead', /Crater|Rock|Hill|Boulder/, 1],
])(
  'STAR-43: %s terrain is %s for at least %d of it, and covers at most half',
  (ground, kind, share) => {
    const area = (pieces) => pieces.reduce((sum, { outline }) => sum + areaOf(outline), 0);
    for (const size of ['small', 'medium', 'large']) {
      const table = tableOf({ ground, size });
      const own = table.terrain.filter(({ name }) => kind.test(name));
      expect(area(own)).toBeGreaterThanOrEqual(share * area(table.terrain));
      expect(coverageOf(table)).toBeGreaterThan(0.1);
      expect(coverageOf(table)).toBeLessThanOrEqual(0.5);
    }
  },
);

test("STAR-38, STAR-65: a ship's corridors are a playable table", () => {
  expect(whyUnplayable(corridors())).toBeUndefined();
});

test('STAR-15: a fixed unit takes the field without its casualties, and with its leader', () => {
  const squad = TWO[0].find(({ models }) => models.some(({ leader }) => leader));
  const war = meeting(TWO);
  const casualties = squad.models.reduce((sum, { count }) => sum + count, -1);
  war.run({ type: 'amend-unit', seat: 'p1', army: 'primary', unit: squad.id, casualties });
  const { units, kits } = war.bout(1).match.state;
  const { models } = units.find(({ side, bought }) => side === 0 && bought.listed === squad.id);
  expect(models.map(({ kit }) => kits[kit].leader)).toEqual([true]);
});

test('STAR-15, STAR-16, CORE-114: the losses on the table are the ones that fixed units keep', () => {
  const fix = (war, unit) => war.run({ type: 'amend-unit', seat: 'p2', army: 'primary', unit });
  const gunner = (x) => ({ models: trooper({}, assault(1)('Gun', [48, 3, 1])), at: [x, 30] });
  const game = starSkirmish({
    phase: 'shooting',
    prepare: (war) => ['lord', 'squad', 'scout'].reduce(fix, war),
    red: { one: gunner(10), two: gunner(30), three: gunner(50) },
    blue: {
      lord: { models: trooper({ w: 3 }), at: [10, 10], slot: 'HQ' },
      squad: { models: times(5, trooper()), at: [30, 10] },
      scout: { models: trooper(), at: [50, 10] },
    },
  });
  const kill = { hit: [4], wound: [4] };
  game.shoot('one', 'lord', kill).shoot('two', 'squad', kill).shoot('three', 'scout', kill);

  const { realms, veterans, battles } = game.war.hear(concede(game, 'p1'), {
    recovery: 3,
  }).campaign;
  expect(battles.b1.result).toMatchObject({ winner: 'p2', because: 'by concession' });
  expect(realms.p2.fixed).toEqual({
    lord: expect.objectContaining({ casualties: 0, wounds: 1 }),
    squad: expect.objectContaining({ casualties: 1, wounds: 0 }),
  });
  expect(veterans.p2.map(({ honours }) => honours.length)).toEqual([1, 1]);
});

test('STAR-15: a player cannot unsay what the virtual table counted, and a unit that fled keeps its models', () => {
  const game = starSkirmish({
    prepare: (war) => war.run({ type: 'amend-unit', seat: 'p2', army: 'primary', unit: 'late' }),
    settings: { turns: 1 },
    red: { raider: { models: trooper(), at: [10, 30] } },
    blue: {
      guard: { models: trooper(), at: [10, 10] },
      late: { models: times(3, trooper()), reserve: 'edge' },
    },
  });
  while (game.prompt) game.done();
  const { war } = game;
  war.report(game.battle).answer('casualties', 'p2', [{ unit: 'late', left: 1 }]);
  const { packets } = war.rehearsal.view({ seats: ['p2'] });
  expect(packets.p2.engagements.b1.returned).toContainEqual({
    unit: 'late',
    left: 3,
    wounds: 0,
    fled: true,
  });
});

function defended() {
  const war = meeting(TWO, { port: { facilities: { 'supply-dump': 1 } }, stored: 200 });
  return war.answer('defence', 'p2', 150);
}
const added = (war) =>
  totalPoints(war.setUp().setup.sides[1].list) - totalPoints({ units: TWO[1] });

test("STAR-43: the table's rules name the ground, for players who lay it out themselves", () => {
  const { extraRules } = meeting(TWO, { port: { ground: 'water' } }).setUp().setup;
  expect(extraRules.find(({ rule }) => rule === 'STAR-43').text).toMatch(/quarter.*water/);
  const dead = meeting(TWO, { port: { ground: 'dead' } }).setUp().setup.extraRules;
  expect(dead.find(({ rule }) => rule === 'STAR-43').title).toBe('Dead land');
});

test('STAR-67: veterans who have joined are Battle Brothers on the table, and no part of the army', () => {
  const war = meeting(TWO);
  const card = { id: 'old-guard', name: 'Old Guard', points: 90, models: [times(3, trooper())] };
  war.run({ type: 'give-unit', seat: 'p1', army: 'primary', card });
  const battle = war.bout(1).match.state;
  const guests = battle.units.find(({ name }) => name === 'Old Guard');
  expect(allianceBetween(battle, battle.units[0], guests)).toBe('battle-brothers');
  expect(allianceBetween(battle, battle.units[0], battle.units[1])).toBeUndefined();
});

test('STAR-60: an emergency defence is the units chosen, within what the dump paid, or else stand-ins', () => {
  const war = defended();
  expect(added(war)).toBeGreaterThan(100);
  expect(added(war)).toBeLessThanOrEqual(150);

  const choose = (points) => {
    const list = { name: 'Levy', units: [{ ...ARMIES[0][0], points }] };
    return war.run({ type: 'enter-defence-list', seat: 'p2', battle: 'b1', list });
  };
  expect(() => choose(151)).toThrow('you have 150');
  const list = { name: 'Levy', units: [{ id: 'tower', name: 'Bastion', points: 75 }] };
  const fortify = () => war.run({ type: 'enter-defence-list', seat: 'p2', battle: 'b1', list });
  expect(fortify).toThrow('buys no buildings');
  expect(added(choose(60))).toBe(60);
  expect(JSON.stringify(war.rehearsal.view({ seats: ['p1'] }).musters)).not.toContain('levy');
});

test('CLUB-13: an army that is only points has stand-ins on the virtual table, and blanks at a real one', () => {
  const war = meeting([[{ id: 'host', name: 'The host', points: 400 }], TWO[1]]);
  for (const seat of ['p1', 'p2']) war.run({ type: 'take-the-field', seat, battle: 'b1' });
  const open = (real) =>
    tableSetUp(tabletop, war.campaign, war.battle, { real, opener: { id: 'organiser' } }, {}).setup
      .sides[0];
  expect(totalPoints(open(false).list)).toBeGreaterThan(300);
  expect(open(true)).toMatchObject({ list: undefined, blanks: [{ name: 'The host' }] });
});

test('CLUB-13, STAR-45, STAR-56: at a real table the players are asked what a bombardment hits, and tap in a ruin', () => {
  const war = meeting(TWO, { port: { facilities: { medicae: 1, shrine: 1, minefield: 1 } } });
  const { setup } = war.answer('bombardment', 'p1', '1').setUp();
  const sides = setup.sides.map(({ list }) => ({ list, seats: [{ founder: true }] }));
  const phone = new TablePhone({ ...setup, sides, table: { ...setup.table, real: true } });
  const asked = [];
  while (phone.battle.choice?.title !== 'Is one of these under the marker?') {
    const { choice } = phone.battle;
    asked.push(choice?.title);
    if (choice) phone.answer(choice.usual);
    else phone.goOn();
  }
  phone.answer(phone.option('Minefield'), { demolition: [4] });
  phone.answer(phone.option('No'));
  expect(asked).toContain('Aim the bombardment');
  expect(asked).toContain('Which unit within 2" of Medicae has Feel No Pain?');
  phone.enter({ type: 'fact', id: 'levelled:facility:shrine:1' });
  phone.enter({ type: 'concede', seat: 'p1' });
  expect(war.report(phone.battle).battle.result.claim.ruined).toEqual({ minefield: 1, shrine: 1 });
});

test.each(['kill-team', 'recon'])(
  'its effects and its count survive the mission being %s',
  (mission) => {
    const port = { facilities: { medicae: 1, bastion: 1, 'automated-turret': 1, minefield: 1 } };
    const war = meeting(TWO, { port }).answer('bombardment', 'p1', '3');
    war.give('p1', 'relic-blade', TWO[0][0].id);
    const bout = war.bout(1, { mission });
    const ended = bout.playOut();
    expect(ended.units.map(({ name }) => name)).toContain('Automated turret');
    expect(ended.kits.flatMap(({ weapons }) => weapons).map(({ name }) => name)).toContain(
      'Relic blade',
    );
    expect(Object.keys(ended.tallies).join()).toContain('_bombarded');
    const { counted } = war.report(ended).campaign.fields.b1;
    expect(counted.p1.map(({ unit }) => unit)).toEqual(TWO[0].map(({ id }) => id));
  },
);

test('bots fight every battle of a short campaign on a table, and each report is accepted', () => {
  expect(fightCampaign(1, { turns: 2 }).battles).toBeGreaterThan(0);
});

test('STAR-38: a ship’s inside looks the same from both sides, and all of it gives 4+ cover', () => {
  const { terrain } = corridors();
  const boxes = terrain.map(({ outline }) => boundsAround(outline));
  const shapes = boxes.map(({ left, right, top, bottom }) => [
    left + right,
    top + bottom,
    right - left,
    bottom - top,
  ]);
  // Turned about the diagonal that joins the two corners with cargo.
  expect(shapes).toEqual(
    expect.arrayContaining(shapes.map(([x, y, wide, deep]) => [y, x, deep, wide])),
  );
  expect(shapes[4]).toEqual([48, 48, 6, 6]);
  expect(shapes.map(([, , wide, deep]) => wide * deep)).toEqual([
    36, 27, 27, 27, 36, 27, 27, 27, 36,
  ]);
  expect(new Set(terrain.map(({ id }) => id)).size).toBe(9);
  expect(terrain.map(({ cover }) => cover)).toEqual(Array(9).fill(4));
});

const fielding = (war) =>
  war.rehearsal.match
    .openPrompts()
    .filter(({ kind }) => kind === 'field')
    .flatMap(({ seats }) => seats);
const takeField = (war, seat) => war.run({ type: 'take-the-field', seat, battle: 'b1' });

test('STAR-3: a table opens once every player has taken the field, and each does so once', () => {
  const war = meeting(TWO);
  const open = (opener) => () =>
    tableSetUp(tabletop, war.campaign, war.battle, { real: true, opener }, {});
  const organiser = { id: 'organiser', name: 'Organiser' };
  expect(fielding(war)).toEqual([]);
  takeField(war, 'p1');
  expect(fielding(war)).toEqual(['p2']);
  expect(() => takeField(war, 'p1')).toThrow('settled already');
  expect(open(organiser)).toThrow('once every player has taken the field');
  war.answer('field', 'p2');
  expect(open({ id: 'cy', name: 'Cy' })).toThrow('which you are blind to');
  expect(open(organiser)).not.toThrow();
});

test('STAR-3: an organiser takes the field for those on paper or away, and for nobody else', () => {
  const awaitedAfter = (seat) => {
    const war = meeting(TWO);
    Object.assign(war.campaign.seats.p1, seat);
    return awaitedAt(war.run({ type: 'field-absentees', battle: 'b1' }).campaign, war.battle);
  };
  expect(
    [{ person: 'ann' }, { person: 'ann', away: true }, { bot: true }].map(awaitedAfter),
  ).toEqual([['p1'], [], ['p1']]);
});

test('CLUB-27: bots wait for no player who is in the battle', () => {
  const war = takeField(meeting(TWO), 'p1').run({ type: 'order-bots', battle: 'b1' });
  expect([awaitedByBots(war.campaign, war.battle), fielding(war)]).toEqual([[], []]);
});

test('STAR-60: an emergency defence’s list is its raiser’s, has units, may cost all of it, and is due before the field is taken', () => {
  const war = defended();
  const enter = (seat, units) => () =>
    war.run({ type: 'enter-defence-list', seat, battle: 'b1', list: { name: 'Levy', units } });
  const units = [{ ...TWO[0][0], points: 150 }];
  expect(enter('p1', units)).toThrow('raised no emergency defence');
  expect(enter('p2', [])).toThrow('no units yet');
  expect(enter('p2', units)).not.toThrow();
  takeField(war, 'p2');
  expect(enter('p2', units)).toThrow('settled already');
});

test('STAR-60: a defence too small for a whole unit fields as many models as it pays for', () => {
  const war = meeting(TWO, { port: { facilities: { 'supply-dump': 1 } }, stored: 200 }).answer(
    'defence',
    'p2',
    1,
  );
  const levy = war.setUp().setup.sides[1].list.units.slice(TWO[1].length);
  expect(levy.map((unit) => [unit.points, modelCount(unit)])).toEqual([[1, 1]]);
});

test('CLUB-9: an organiser sets a unit’s honours, and takes back a find', () => {
  const war = meeting(TWO);
  const [{ id: unit }] = TWO[0];
  const amend = (honours) =>
    war.run({ type: 'amend-unit', seat: 'p1', army: 'primary', unit, honours });
  const remarks = () =>
    war.rehearsal.moments
      .at(-1)
      .entries.flatMap(({ event }) => event.text?.match(/^Honours.*: (.*)/)?.[1] ?? []);
  expect([['Stealth'], ['Stealth'], []].map((honours) => amend(honours) && remarks())).toEqual([
    ['Stealth.'],
    [],
    ['none.'],
  ]);

  for (const find of ['charm', 'ward'])
    war.run({ type: 'give-find', seat: 'p1', army: 'primary', find });
  const [first, second] = war.campaign.realms.p1.items;
  war.run({ type: 'amend-realm', seat: 'p1', withdrawn: [first.id] });
  expect(war.campaign.realms.p1.items).toEqual([second]);
});

test.each([
  [{ type: 'set-ability', name: 'Old', ability: ability('p1') }, 'already an ability called p1'],
  [
    { type: 'set-ability', name: 'New', ability: { name: 'New', holder: { race: 'squats' } } },
    'no race "squats"',
  ],
  [{ type: 'choose-event', seat: 'p1', event: 'picnic' }, 'no event "picnic"'],
  [{ type: 'give-unit', seat: 'p1', army: 'primary' }, 'a name first'],
  [{ type: 'place-ship', seat: 'p1', planet: 'nowhere' }, 'planet'],
  [{ type: 'set-up', ...frontSetup() }, 'Play has begun'],
])('CLUB-9: the organiser is refused %#', (action, words) => {
  const war = meeting(TWO).run({ type: 'set-ability', name: 'p1', ability: ability('p1') });
  expect(() => war.run(action)).toThrow(words);
});

test('STAR-7: until the start, the map can be replaced by a sound one, and there are no packets', () => {
  const war = new War(frontSetup(), ['Ada', 'Ben']);
  const { settings, map } = frontSetup({ port: { name: 'Port Joy' } });
  expect(() => war.run({ type: 'tell-story', text: 'Once' })).toThrow('no packets');
  expect(() => war.run({ type: 'set-up', settings, map: { ...map, starts: ['nowhere'] } })).toThrow(
    'nowhere',
  );
  expect(locationOf(war.run({ type: 'set-up', settings, map }).campaign, 'port').name).toBe(
    'Port Joy',
  );
});

const FRONT = frontSetup();
const [ASTER] = FRONT.map.planets;

test.each([
  [{ map: { ...FRONT.map, planets: [ASTER, ASTER] } }, 'as another'],
  [{ map: { ...FRONT.map, routes: [{ from: 'aster', to: 'aster', turns: 1 }] } }, 'to itself'],
  [frontSetup({ port: { facilities: { moat: 1 } } }), 'which is no facility'],
  [
    frontSetup({
      settings: { races: [{ id: 'other', name: 'Us', allies: { squats: 'desperate' } }] },
    }),
    'which is no race',
  ],
])('STAR-7: a campaign is not founded on parts that do not fit (%#)', (parts, words) => {
  expect(() => new War({ ...FRONT, ...parts }, [])).toThrow(words);
});

test('STAR-7: a campaign starts once, with two players or more', () => {
  const war = new War(FRONT, ['Ada']);
  expect(stageOf(war.campaign)).toBe('Signing up');
  expect(() => war.run({ type: 'start' })).toThrow('at least two players');
  war.run({ type: 'add-seat', name: 'Ben' }).run({ type: 'start' });
  expect(() => war.run({ type: 'start' })).toThrow('already started');
});

test('STAR-60: each unit of an emergency defence is one of its own, and a transport stays with its squad', () => {
  const { units } = listOf('Levy', {
    first: { models: trooper(), points: 30 },
    second: { models: trooper(), points: 30 },
    third: { models: trooper(), points: 30 },
    ride: { models: carrier(), points: 50, carries: 'third' },
  });
  const list = { name: 'Levy', units };
  const war = defended().run({ type: 'enter-defence-list', seat: 'p2', battle: 'b1', list });
  const fielded = war.setUp().setup.sides[1].list.units;
  const { partOf } = fielded.find(({ name }) => name === 'ride');

  expect(new Set(fielded.map(({ id }) => id)).size).toBe(TWO[1].length + 4);
  expect(fielded.find(({ id }) => id === partOf.unit).name).toBe('third');
});

test('CORE-114: a player may name a unit for an ability, though the virtual table counted its losses', () => {
  const game = starSkirmish({
    red: { raider: { models: trooper(), at: [10, 30] } },
    blue: { guard: { models: trooper(), at: [10, 10] } },
  });
  const named = { unit: 'guard', left: 1, commended: 'melee' };
  const war = game.war.report(concede(game, 'p1')).answer('casualties', 'p2', [named]);
  const { packets } = war.rehearsal.view({ seats: ['p2'] });
  expect(packets.p2.engagements.b1.returned).toMatchObject([named]);
});
