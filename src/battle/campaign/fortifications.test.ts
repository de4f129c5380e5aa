import { expect, test } from 'vitest';
import {
  extra,
  feature,
  said,
  takeDefaults,
  zonesChosen,
} from '../../../test/support/briefings.ts';
import { realSetup, TablePhone } from '../../../test/support/real-table.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';
import { distance } from '../geometry/point.ts';
import { muster } from '../lobby/muster.ts';
import { whyNoTarget } from '../shooting/targets.ts';
import { boundsAround } from '../terrain/bounds.ts';
import { firstKit } from '../units.ts';
import { FOUNDED } from './building.ts';

const given = (parameters, rest) =>
  zonesChosen({ extraRules: [extra('CORE-118', 'p1', parameters)], ...rest });

test('CORE-118: a bastion is an armour 14 building for 20 models, placed in its zone before deployment', () => {
  const red = { twenty: { models: times(20, trooper()) }, more: { models: times(21, trooper()) } };
  const game = given({ kind: 'bastion', count: 1 }, { red });
  expect(game.battle.choice).toMatchObject({ title: 'Place Bastion', side: 0 });
  game.answer({ to: { x: 20, y: 10 } });
  // It goes no further than its zone's edge.
  expect(game.models('Bastion')[0].y).toBeGreaterThanOrEqual(38.49);
  expect(firstKit(game.battle, game.unit('Bastion')).profile.armour.front).toBe(14);
  expect(() => game.act({ do: 'attach', unit: 'more', host: 'Bastion' })).toThrow(
    'holds 20 models',
  );
  expect(() => game.act({ do: 'withdraw', unit: 'Bastion' })).toThrow('it has been built there');
  game.act({ do: 'attach', unit: 'twenty', host: 'Bastion' });
  expect(game.unit('twenty').where).toBe('aboard');
});

test('CORE-118: a defence line is four sections of 4+ cover, and its gun stands beside it', () => {
  const game = given({ kind: 'defence-line', count: 1, upgrade: 'quad-gun' });
  expect(() => game.pick('Straight').answer({ x: 20, y: 10 })).toThrow('shaded area');
  game.answer({ x: 3, y: 38 }).answer({ to: { x: 60, y: 44 } });
  const { terrain } = game.battle.table;
  expect(terrain.map(({ cover }) => cover)).toEqual([4, 4, 4, 4]);
  const xs = terrain.flatMap(({ outline }) => outline.map(({ x }) => x));
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([0, 22]);
  expect(game.models('Quad-gun')[0].x).toBeLessThan(11);
  // Its crew makes it a target, where an empty building is none.
  expect(whyNoTarget(game.field, game.unit('blues'), game.unit('Quad-gun'))).toBeUndefined();
});

test('CORE-118: with no kind given, the owner picks each one', () => {
  const game = given({ count: 2 }).pick('Bastion').usual();
  takeDefaults(game.pick('Landing pad'));
  expect(said(game)).toMatch(/red built Bastion[\s\S]*red built Landing pad/);
});

test('CORE-118: a fortification in a list needs no profile, and is built with its upgrade', () => {
  const unit = (name, more) => ({
    id: name.replaceAll(' ', '-'),
    name,
    points: 50,
    models: [],
    rules: [],
    ...more,
  });
  const squad = unit('Bastion Guard', { models: [trooper()] });
  const line = unit('Aegis Defence Line', {
    rules: [{ name: 'Gun emplacement with Icarus lascannon' }],
  });
  const list = { name: 'Red', units: [line, squad], specialists: [], answers: {} };
  expect(muster([{ side: 0, list }]).units.map(({ name }) => name)).toEqual(['Bastion Guard']);

  const phone = new TablePhone(realSetup([list, { ...list, units: [squad] }])).playTo(
    0,
    'movement',
  );
  expect(
    phone.battle.table.terrain.filter(({ feature }) => feature === 'defence-line'),
  ).toHaveLength(4);
  expect(phone.battle.units.at(-1)).toMatchObject({
    name: 'Icarus lascannon',
    side: 0,
    where: 'table',
  });
});

const boundsOfWorks = ({ battle }) =>
  boundsAround(battle.table.terrain.flatMap(({ outline }) => outline));

test.each([
  ['Straight ahead', [30, 40], { left: 26, right: 34, top: 39.5, bottom: 40.5 }],
  ['Right', [30, 42], { left: 29.5, right: 30.5, top: 38, bottom: 46 }],
  ['Straight ahead', [1, 40], { left: 0, right: 8 }],
  ['Straight ahead', [71, 40], { left: 64, right: 72 }],
])('TABLE-22: a redoubt 8" long that faces %s at %j stays on the table', (way, [x, y], bounds) => {
  const game = given({ kind: 'redoubt' }).pick(way).answer({ x, y });
  expect(boundsOfWorks(game)).toMatchObject(bounds);
  expect(game.battle.table.terrain).toMatchObject([
    { cover: 3, height: 'low', going: 'difficult' },
  ]);
  expect(said(game)).toMatch('red built Redoubt.');
});

test('TABLE-22: a wall that faces half right has its right end drawn back', () => {
  const game = given({ kind: 'redoubt' }).pick('Half right').answer({ x: 30, y: 42 });
  const [rightmost] = game.battle.table.terrain[0].outline.toSorted(
    (one, other) => other.x - one.x,
  );
  expect(rightmost.y).toBeGreaterThan(44);
});

test.each([
  ['landing-pad', { left: 25, right: 35, top: 37, bottom: 47 }, { going: 'open' }],
  ['statue', { left: 29, right: 31, top: 41, bottom: 43 }, { going: 'difficult', cover: 4 }],
])('TABLE-22: the size and ground of a %s', (kind, bounds, ground) => {
  const game = given({ kind }).answer({ x: 30, y: 42 });
  expect([boundsOfWorks(game), game.battle.table.terrain]).toMatchObject([bounds, [ground]]);
});

test('TABLE-22: a defence line is four sections an inch thick, end to end for 22"', () => {
  const game = given({ kind: 'defence-line' }).pick('Straight').answer({ x: 30, y: 42 });
  const sections = game.battle.table.terrain.map(({ outline }) => outline);
  expect(boundsOfWorks(game)).toMatchObject({ left: 19, right: 41 });
  expect(sections.slice(1).map(([start]) => start)).toEqual(
    sections.slice(0, 3).map(([, end]) => end),
  );
  const mirrored = sections.flat().map(({ x, y }) => ({ x: 60 - x, y }));
  expect(sections.flat()).toEqual(expect.arrayContaining(mirrored));
  for (const [front, , , back] of sections) expect(back.y - front.y).toBe(1);
});

const gunOf = (range, strength, ap, shots) => [{ range, strength, ap, shots }];

test.each([
  ['bastion', 14, 5, { capacity: 20, firePoints: 4 }, []],
  ['bunker', 14, 4, { capacity: 10, firePoints: 3 }, []],
  ['quad-gun', 10, 2, undefined, gunOf(48, 7, 4, 4)],
  ['icarus-lascannon', 10, 2, undefined, gunOf(96, 9, 2, 1)],
])(
  'TABLE-22, STAR-52: a %s has armour %i, and is %i" square',
  (kind, front, length, transport, weapons) => {
    const { battle } = given({ kind }).usual();
    const [unit, kit, isGun] = [battle.units.at(-1), battle.kits.at(-1), weapons.length > 0];
    expect(kit).toMatchObject({
      hull: { length },
      weapons,
      profile: { armour: { front }, bs: isGun ? 3 : 0, w: 1 },
    });
    expect([kit.transport, kit.crewed ?? false]).toEqual([transport, isGun]);
    expect(unit).toMatchObject({
      points: 0,
      marks: [{ id: FOUNDED }],
      models: [{ id: 2, wounds: 1 }],
    });
  },
);

test('TABLE-22: by default, works stand side by side from the middle of the zone, clear of terrain', () => {
  const game = takeDefaults(given({ kind: 'bunker', count: 3 }));
  const [first, second, third] = game.battle.units.slice(2).map(({ models }) => models[0].x);
  expect([first, second + third, Math.abs(second - first) > 8]).toEqual([
    36,
    expect.closeTo(72),
    true,
  ]);

  const usual = given({ kind: 'statue' }).battle.choice.usual;
  const terrain = [feature('statue', [usual.x, usual.y])];
  expect(distance(given({ kind: 'statue' }, { terrain }).battle.choice.usual, usual)).toBeCloseTo(
    4,
  );
});

test('MAP-14: fortifications that are still to be chosen are numbered, if there are several', () => {
  const titles = [1, 2].map((count) => given({ count }).battle.choice.title);
  expect(titles).toEqual(['Choose your fortification', 'Choose your fortification (1 of 2)']);
  expect(given({ count: 0 }).battle.choice).toBeFalsy();
});
