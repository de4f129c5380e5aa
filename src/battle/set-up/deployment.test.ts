import { expect, test } from 'vitest';
import { extra, takeDefaults, zonesChosen } from '../../../test/support/briefings.ts';
import { belt, carrier, hero, mounted, rifle, squad } from '../../../test/support/footwork.ts';
import { annsBattle } from '../../../test/support/lobby.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';
import { times } from '../../forces/samples/recruits.ts';
import { gapBetween } from '../geometry/footprint.ts';
import { distance } from '../geometry/point.ts';
import { rectangle } from '../geometry/polygon.ts';
import { placeInLine } from './arranging.ts';

const lone = (...kit) => ({ models: trooper({}, ...kit) });
const deploy = (game, unit, x = 30, y = 42) =>
  game.act({ do: 'deploy', unit, aim: { to: { x, y } } });
const hostOf = (game, name) => game.battle.units[game.unit(name).host]?.name;
const arranged = (red, rest) => takeDefaults(zonesChosen({ red, ...rest })).act({ do: 'arrange' });

test('CORE-56: a character who joins a deployed squad stands with it, and must be withdrawn to leave', () => {
  const game = deploy(
    zonesChosen({ red: { reds: { models: squad(2) }, chief: { models: hero() } } }),
    'reds',
  );
  game.act({ do: 'attach', unit: 'chief', host: 'reds' });
  expect(distance(game.models('chief')[0], { x: 30, y: 42 })).toBeLessThan(3);
  expect(() => deploy(game, 'chief')).toThrow('Withdraw it first');
  game.act({ do: 'withdraw', unit: 'chief' });
  expect([game.unit('chief').where, game.unit('reds').models.length]).toEqual(['waiting', 2]);
  expect(game.act({ do: 'withdraw', unit: 'reds' }).unit('reds').where).toBe('waiting');
});

test('CORE-104, CORE-105: a unit needs room in its zone, and its own side’s turn to deploy', () => {
  const game = zonesChosen({ terrain: [belt('impassable', 36, 48)] });
  expect(() => deploy(game, 'reds')).toThrow('no room for reds in your zone');
  expect(() => deploy(game, 'blues', 30, 5)).toThrow('not its turn');
});

test('CORE-77: Scouts may outflank in their own transport, which must come by its edge once they get out', () => {
  const red = {
    scouts: lone('scouts'),
    truck: { models: carrier(), carries: 'scouts' },
    reds: lone(),
  };
  const game = zonesChosen({ red });
  const outflank = (unit) => game.act({ do: 'reserve', unit, arrival: 'outflank' });
  expect(() => outflank('truck')).toThrow('truck');
  game.act({ do: 'attach', unit: 'scouts', host: 'truck' });
  expect(outflank('truck').unit('truck').arrival).toBe('outflank');
  expect(game.act({ do: 'withdraw', unit: 'scouts' }).unit('truck').arrival).toBe('edge');
});

test('CORE-85: an infiltrator with nowhere to go moves on in turn 1', () => {
  const game = zonesChosen({
    red: { sneak: lone('infiltrate') },
    terrain: [{ ...belt('impassable', 12, 48), height: 'flat' }],
    table: { width: 24 },
  });
  deploy(game.done(), 'blues', 12, 6).done();
  expect(game.unit('sneak')).toMatchObject({ where: 'reserve', arrival: 'first-turn' });
});

test('an army that is arranged for its player has each character with the largest free squad of its kind', () => {
  const game = arranged({
    pair: { models: squad(2) },
    trio: { models: squad(3) },
    bikes: { models: times(4, mounted('bike')) },
    sneaks: { models: squad(5, 'infiltrate') },
    ...{ first: { models: hero() }, second: { models: hero() }, third: { models: hero() } },
  });
  expect(['first', 'second', 'third'].map((name) => hostOf(game, name))).toEqual([
    'trio',
    'pair',
    undefined,
  ]);
  expect(game.unit('sneaks').where).toBe('waiting');
});

test('an arranged squad rides in its own transport, if it fits and does not infiltrate', () => {
  const riding = (models) =>
    hostOf(arranged({ reds: { models }, truck: { models: carrier(), carries: 'reds' } }), 'reds');
  expect([squad(10), squad(11), squad(2, 'infiltrate')].map(riding)).toEqual([
    'truck',
    undefined,
    undefined,
  ]);
});

test('TABLE-22: when an army is arranged, the squad with most heavy weapons that fits starts in a building', () => {
  const cannon = heavy(1)('Cannon', [48, 8]);
  const extraRules = [extra('CORE-118', 'p1', { kind: 'bunker' })];
  const inside = (red) => {
    const game = arranged(red, { extraRules });
    return Object.keys(red).filter((name) => hostOf(game, name) === 'Bunker');
  };
  const [rifles, one, two] = [squad(3, rifle), squad(1, cannon), squad(2, cannon)].map(
    (models) => ({ models }),
  );
  const unfit = {
    horde: { models: squad(11, cannon) },
    sneaks: { models: squad(3, cannon, 'infiltrate') },
  };
  expect([
    inside({ rifles, one, two, ...unfit }),
    inside({ rifles, one }),
    inside({ rifles }),
  ]).toEqual([['two'], ['one'], []]);
});

test.each([
  [
    'along the bottom',
    rectangle(0, 36, 72, 48),
    [
      [24, 39],
      [48, 39],
    ],
  ],
  [
    'along the top',
    rectangle(12, 0, 72, 12),
    [
      [32, 9],
      [52, 9],
    ],
  ],
  [
    'down the left',
    rectangle(0, 6, 12, 48),
    [
      [9, 20],
      [9, 34],
    ],
  ],
  [
    'down the right',
    rectangle(60, 0, 72, 48),
    [
      [63, 16],
      [63, 32],
    ],
  ],
])('two units are arranged evenly, 3" behind the front of a zone %s', (_, inside, places) => {
  const battle = { table: { width: 72, depth: 48 } };
  expect([0, 1].map((at) => placeInLine(battle, { inside }, at, 2))).toEqual(
    places.map(([x, y]) => ({ x, y })),
  );
});

test.each(['spearhead', 'pitched-battle'])(
  'TABLE-17: an army that its player has arranged in %s stands with over an inch between its units',
  (deployment) => {
    const squads = [1, 2, 3, 4, 5, 6, 7].map((at) => [`squad-${at}`, { models: squad(15) }]);
    const red = {
      ...Object.fromEntries(squads),
      one: { models: carrier() },
      two: { models: carrier() },
    };
    const own = arranged(red, { deployment }).battle.units.filter(({ side }) => side === 0);
    expect(own.map(({ where }) => where)).toEqual(Array(9).fill('table'));
    const gaps = own.flatMap((unit, at) =>
      own.slice(0, at).map((other) => gapBetween(unit.models, other.models)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(1);
  },
);

test('CORE-74: one neutral building stands at the centre, and several in a ring round it', () => {
  const placesOf = (buildings) => {
    const { state } = annsBattle({ table: { coverage: 0, buildings } }).begin();
    return state.units.filter(({ side }) => side === null).map(({ models: [{ x, y }] }) => [x, y]);
  };
  expect([placesOf(1), placesOf(2)]).toEqual([
    [[36, 24]],
    [
      [54, 24],
      [18, 24],
    ],
  ]);
});

test('CORE-74: a neutral building is 5" square', () => {
  const { state } = annsBattle({ table: { coverage: 0, buildings: 1 } });
  expect(state.units.at(-1).models).toMatchObject([{ hull: { length: 5, width: 5 } }]);
});
