import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings } from '../settings.ts';
import { chartOf, turnsFrom } from './chart.ts';
import { checkMap } from './check-map.ts';
import { generateStarMap, planetsFor } from './generate.ts';
import { starMapSchema } from './star-map.ts';

const settings = defaultSettings();
const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const locationsOf = (map) => map.planets.flatMap((planet) => planet.locations);
const output = ({ facilities = {} }) =>
  sum(settings.facilities.map(({ id, output }) => output * (facilities[id] ?? 0)));
const worthOf = ({ bonus, locations }) =>
  bonus + sum(locations.map((location) => location.value + output(location)));

const requests = fc
  .tuple(fc.integer({ min: 2, max: 16 }), fc.nat(), fc.constantFrom(0, 0, 1, 30))
  .map(([players, seed, more]) => ({ players, seed, planets: planetsFor(players) + more }));
const maps = [
  ...fc.sample(requests, 40),
  { players: 2, seed: 'duel' },
  { players: 100, seed: 'crowd' },
].map((request) => ({ request, map: generateStarMap(request) }));

function onEveryMap(name, check) {
  test(name, () => {
    for (const { request, map } of maps) {
      try {
        check(map, request);
      } catch (cause) {
        throw new Error(`On the map for ${JSON.stringify(request)}`, { cause });
      }
    }
  });
}

function checkNames(map) {
  const names = [...map.planets, ...locationsOf(map)].map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
}

onEveryMap('STAR-7: a map is valid, of the size asked, and uses no name twice', (map, request) => {
  expect(starMapSchema.parse(map)).toEqual(map);
  checkMap(map, settings);
  checkNames(map);
  expect(map.planets).toHaveLength(request.planets ?? planetsFor(request.players));
  expect(new Set(map.starts).size).toBe(request.players);
});

onEveryMap('planets keep apart, inside the box, and have one to five locations', (map) => {
  for (const planet of map.planets) {
    const others = map.planets.filter((other) => other !== planet);
    const gaps = others.map(({ x, y }) => Math.hypot(x - planet.x, y - planet.y));
    expect(Math.min(...gaps)).toBeGreaterThan(130);
    expect(planet.x < map.width && planet.y < map.height).toBe(true);
    expect(planet.locations.length).toBeLessThanOrEqual(5);
    expect(planet.locations[0].moon).toBeUndefined();
  }
});

onEveryMap('routes join every planet, and never cross', (map) => {
  const chart = chartOf(map);
  expect(turnsFrom(chart, [map.starts[0]]).size).toBe(map.planets.length);
  const lines = map.routes.map(({ from, to }) => [chart.planets[from], chart.planets[to]]);
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const straddles = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0;
  const crossing = lines.find((one) =>
    lines.some((other) => straddles(one, other) && straddles(other, one)),
  );
  expect(crossing).toBeUndefined();
});

onEveryMap('STAR-23, STAR-24: two turns of travel reach a rival, and one does not', (map) => {
  const chart = chartOf(map);
  // However few of the players turn up.
  for (const [place, start] of map.starts.entries()) {
    const rivals = map.starts.slice(0, Math.max(2, place)).filter((other) => other !== start);
    expect(turnsFrom(chart, rivals).get(start)).toBe(2);
  }
});

onEveryMap('STAR-25, STAR-47: starts are equal, with a free landing fit for a spaceport', (map) => {
  const homes = map.planets.filter(({ id }) => map.starts.includes(id));
  expect(new Set(homes.map(worthOf)).size).toBe(1);
  for (const { locations } of homes) {
    const landings = locations.filter(
      ({ neutral, ground, size, facilities }) =>
        !neutral && ground !== 'rural' && size !== 'small' && !facilities,
    );
    expect(landings).not.toEqual([]);
  }
});

onEveryMap('no start has 15% more than another within one turn, or two', (map) => {
  const chart = chartOf(map);
  const distances = map.starts.map((start) => turnsFrom(chart, [start]));
  for (const reach of [1, 2]) {
    const worths = distances.map((turns) =>
      sum(map.planets.filter(({ id }) => turns.get(id) > 0 && turns.get(id) <= reach).map(worthOf)),
    );
    expect(Math.max(...worths) / Math.min(...worths)).toBeLessThanOrEqual(1.15);
  }
});

onEveryMap('STAR-8: rich places are guarded, and near ones by no more than 500 points', (map) => {
  const turns = turnsFrom(chartOf(map), map.starts);
  for (const { id, locations } of map.planets) {
    for (const { value, neutral, facilities } of locations) {
      if (value > 120 || facilities) expect(neutral).toBeDefined();
      if (neutral && turns.get(id) <= 2) expect(neutral.points).toBeLessThanOrEqual(500);
      expect(value).toBeGreaterThanOrEqual(20);
      expect(value).toBeLessThanOrEqual(350);
    }
  }
});

onEveryMap('STAR-63: a warp gate always has another to lead to', (map) => {
  expect(locationsOf(map).filter(({ gate }) => gate).length).toBeGreaterThanOrEqual(2);
});

test('moons, secrets and longer routes are there, but are the exception', () => {
  const locations = maps.flatMap(({ map }) => locationsOf(map));
  const routes = maps.flatMap(({ map }) => map.routes);
  const shares = [
    ...['moon', 'discovery', 'rule', 'facilities', 'gate'].map(
      (key) => locations.filter((location) => location[key]).length / locations.length,
    ),
    routes.filter(({ turns }) => turns > 1).length / routes.length,
  ];
  expect(Math.min(...shares)).toBeGreaterThan(0.02);
  expect(Math.max(...shares)).toBeLessThan(0.3);
});

test('100 players can have 1,000 locations and more, all named apart', () => {
  const map = generateStarMap({ players: 100, seed: 1, planets: 1000 });
  expect(locationsOf(map).length).toBeGreaterThan(1000);
  checkMap(starMapSchema.parse(map), settings);
  checkNames(map);
});

test('a seed always gives the same map, and another seed another', () => {
  const map = generateStarMap({ players: 6, seed: 1 });
  expect(generateStarMap({ players: 6, seed: 1 })).toEqual(map);
  expect(generateStarMap({ players: 6, seed: 2 })).not.toEqual(map);
});

test.each([
  [{ players: 1 }, 'from 2 to 100 players, not 1'],
  [{ players: 2.5 }, 'players, not 2.5'],
  [{ players: 6, planets: 10 }, 'from 26 to 1000 planets, not 10'],
  [{ players: 6, planets: 1001 }, 'planets, not 1001'],
])('%o is refused', (request, message) => {
  expect(() => generateStarMap({ ...request, seed: 1 })).toThrow(message);
});
