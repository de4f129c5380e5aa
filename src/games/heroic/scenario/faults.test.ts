import { expect, test } from 'vitest';
import { band, figures, RADIUS, scenarioOf } from '../../../../test/support/heroic.ts';
import { rectangle } from '../../../battle/geometry/polygon.ts';
import { rustborn } from '../../../forces/samples/rustborn.ts';
import { doubtsOf, faultsOf } from './faults.ts';
import { scenarioSchema } from './scenario.ts';
import { nightRaid } from './shipped/night-raid.ts';
import { bandsFrom, blankScenario, newCast } from './troupe.ts';

test('HERO-16: a side with nothing to score is pointed out', () => {
  expect(doubtsOf(nightRaid)).toEqual([]);
  const scenario = structuredClone(nightRaid);
  for (const player of scenario.sides[1].players) player.objectives = [];
  expect(doubtsOf(scenario).map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Cinder Hollow can score nothing/),
  ]);
});

const TANK = {
  name: 'Tank',
  count: 1,
  type: 'vehicle',
  profile: { armour: { front: 11, side: 11, rear: 10 } },
};
const ROCK = {
  id: 'rock',
  name: 'Rock',
  look: 'rock',
  height: 'solid',
  going: 'impassable',
  outline: rectangle(10, 10, 14, 14),
};
const JOB = { name: 'Job', task: { to: 'judged' } };
const ONE = band('one', [20, 40]);
const posted = (...places) => ({
  id: 'watch',
  name: 'Watch',
  models: [figures(2)],
  posts: places.map(([x, y]) => ({ x, y })),
});
const written = (red, more) =>
  scenarioSchema.parse(scenarioOf({ red: [red], blue: [band('foe', [20, 4])], ...more }));

test.each([
  [{ units: [] }, 'Red 1 has no units', 'units'],
  [{ units: [ONE, ONE] }, 'Two units have the id "one"', 'units.1.id'],
  [
    { units: [band('ghost', [5, 5], { name: 'Ghost', count: 1 })] },
    'needs a profile',
    'units.0.models.0.profile',
  ],
  [{ units: [band('mix', [5, 5], [TANK, figures()])] }, 'mixes vehicles', 'units.0.models'],
  [
    { units: [band('horde', [5, 5], [figures(60), figures(41)])] },
    'more than the 100',
    'units.0.models',
  ],
  [
    { units: [band('hero', [5, 5], figures(1, { gifts: [{ name: 'Luck' }, { name: 'Luck' }] }))] },
    'Two abilities',
    'units.0.models.0.gifts.1.name',
  ],
  [{ units: [band('lost', [49, 5])] }, 'lost starts off the table', 'units.0.at'],
  [{ units: [band('lost', [5, 49])] }, 'lost starts off the table', 'units.0.at'],
  [
    { units: [posted([5, 5], [5.9, 5])] },
    'Post 2 of Watch is on top of another',
    'units.0.posts.1',
  ],
  [{ units: [posted([0.4, 5])] }, 'Post 1 of Watch is off the table', 'units.0.posts.0'],
  [{ units: [posted([9.6, 12])] }, 'in Rock, which is impassable', 'units.0.posts.0'],
  [{ units: [ONE], objectives: [JOB, JOB] }, 'two objectives', 'objectives.1.name'],
])('HERO-19: a scenario that cannot be played says why, and where: %#', (role, words, path) => {
  const faults = faultsOf(written({ name: 'Red 1', ...role }, { terrain: [ROCK] }));
  expect(faults.map((fault) => [fault.message, fault.path.join('.')])).toEqual([
    [expect.stringContaining(words), `sides.0.players.0.${path}`],
  ]);
});

test('HERO-1: sentries may stand base to base, at the edge and against a rock, in a unit of 100', () => {
  const units = [
    { ...posted([RADIUS, 5], [3 * RADIUS, 5], [10 - RADIUS, 12]), models: [figures(100)] },
    band('edge', [48, 48]),
  ];
  expect(faultsOf(written({ units }, { terrain: [ROCK] }))).toEqual([]);
});

test('HERO-19: two pieces cannot share an id', () => {
  const faults = faultsOf(written({ units: [ONE] }, { terrain: [ROCK, ROCK] }));
  expect(faults).toMatchObject([{ path: ['table', 'terrain', 1, 'id'] }]);
});

test.each([
  [0, [0, 1]],
  [1, [1]],
])('HERO-16: an objective worth %i points', (points, sides) => {
  const doubts = doubtsOf(written({ units: [ONE], objectives: [{ ...JOB, points }] }));
  expect(doubts.map(({ path }) => path)).toEqual(
    sides.map((side) => ['sides', side, 'players', 0, 'objectives']),
  );
});

test('HERO-15: a list’s units are given ids that the scenario has not used', () => {
  const [unit] = rustborn.lists[200].units;
  const units = ['One', 'One', 'Constructor'].map((name) => ({ ...unit, name }));
  const bands = bandsFrom(
    { units: [...units, { ...unit, models: [] }] },
    written({ units: [ONE] }),
  );
  expect(bands.map(({ id }) => id)).toEqual(['one-2', 'one-3', 'constructor-2']);
});

test('HERO-19: a new scenario has the usual settings, and a new model the usual profile', () => {
  const { name, sides, table } = blankScenario();
  const bare = sides.map(({ zone: _, ...side }) => side);
  expect(scenarioSchema.parse({ name, table, sides: bare })).toEqual(blankScenario());
  expect(table).toMatchObject({ width: 48, depth: 48 });
  expect(newCast(1).profile).toEqual(figures(1, { profile: { save: 5 } }).profile);
});
