import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings } from '../settings.ts';
import { campaignMapSchema } from './campaign-map.ts';
import { checkMap } from './check-map.ts';
import { fewestSectors, generateMap } from './generate.ts';
import { isLandingZone } from './sectors.ts';
import { byId, clusters, stepsFrom } from './steps.ts';

const settings = defaultSettings();
const requests = fc.record({
  players: fc.oneof(fc.integer({ min: 2, max: 10 }), fc.integer({ min: 2, max: 100 })),
  shape: fc.constantFrom('hexes', 'regions'),
  seed: fc.nat(),
});

const forMaps = (check) =>
  fc.assert(
    fc.property(requests, (request) => {
      check(generateMap(request), request);
    }),
    { numRuns: 12 },
  );

const sidesOf = ({ outline }) =>
  outline.map((point, at) => [`${point}`, `${outline.at(at - 1)}`].sort().join(' '));

test('MAP-1: a generated map is playable, roughly square, and has a name for every sector', () => {
  forMaps((map, { players }) => {
    expect(campaignMapSchema.parse(map)).toEqual(map);
    checkMap(map, settings);
    expect(map.sectors.filter(isLandingZone).length).toBeGreaterThan(players);
    expect(new Set(map.sectors.map(({ name }) => name)).size).toBe(map.sectors.length);
    expect(Math.max(map.width / map.height, map.height / map.width)).toBeLessThan(1.6);
  });
});

test('MAP-1: neighbours are the sectors that share a border, and edges those with a shore', () => {
  forMaps(({ sectors }) => {
    const owners = new Map();
    for (const sector of sectors) {
      for (const side of sidesOf(sector))
        owners.set(side, [...(owners.get(side) ?? []), sector.id]);
    }
    for (const sector of sectors) {
      const borders = sidesOf(sector).map((side) => owners.get(side));
      expect(new Set(borders.flat())).toEqual(new Set([sector.id, ...sector.neighbours]));
      expect(Boolean(sector.edge)).toBe(borders.some((ids) => ids.length === 1));
    }
  });
});

test('MAP-22: each hive city is four inland city sectors, and there are ruins beside one', () => {
  forMaps(({ sectors }) => {
    const hive = sectors.filter((sector) => sector.hive);
    expect(new Set(clusters(hive).map((city) => city.length))).toEqual(new Set([4]));
    expect(sectors.filter(({ terrain }) => terrain === 'city')).toEqual(hive);
    expect(hive.filter((sector) => sector.edge)).toEqual([]);
    const near = [...stepsFrom(hive, byId(sectors), 1).keys()];
    expect(near.map(({ terrain }) => terrain)).toContain('ruins');
  });
});

test('MAP-24: specials are unrolled, apart, outside hives, and 1 to 3 steps from every landing', () => {
  forMaps(({ sectors }) => {
    const specials = sectors.filter((sector) => sector.special);
    expect(new Set(specials.map(({ special }) => special))).toEqual(new Set(['unknown']));
    expect(specials.filter((sector) => sector.hive)).toEqual([]);
    expect(clusters(specials)).toHaveLength(specials.length);
    const steps = stepsFrom(specials, byId(sectors));
    const walks = sectors.filter(isLandingZone).map((landing) => steps.get(landing));
    expect(Math.max(...walks)).toBeLessThanOrEqual(3);
  });
});

test('every sector is within ten turns of a landing', () => {
  forMaps(({ sectors }) => {
    const steps = stepsFrom(sectors.filter(isLandingZone), byId(sectors));
    expect(Math.max(...steps.values())).toBeLessThanOrEqual(10);
  });
});

test('the seed decides the map', () => {
  const map = (seed) => generateMap({ players: 4, shape: 'regions', seed });
  expect(map(1)).toEqual(map(1));
  expect(map(1)).not.toEqual(map(2));
});

test.each([
  [2, fewestSectors(2)],
  [100, fewestSectors(100)],
  [100, 5000],
])('%i players can have exactly %i sectors', (players, sectors) => {
  const map = generateMap({ players, shape: 'hexes', seed: 1, sectors });
  checkMap(map, settings);
  expect(new Set(map.sectors.map(({ name }) => name)).size).toBe(sectors);
  expect(map.sectors.filter(isLandingZone).length).toBeGreaterThan(players);
});

test('a map that uses up every place name has no unfortunate one', () => {
  const { sectors } = generateMap({ players: 100, shape: 'hexes', seed: 1, sectors: 1000 });
  const unfortunate = /ock |kum |^(Cadia|Fenis|Moron|Mourning) /;
  expect(sectors.filter(({ name }) => unfortunate.test(name))).toEqual([]);
});

test.each([
  [{ players: 1 }, '2 to 100 players, not 1'],
  [{ players: 2.5 }, 'not 2.5'],
  [{ players: 10, sectors: 20 }, '52 to 5000 sectors, not 20'],
  [{ players: 10, sectors: 5001 }, 'not 5001'],
])('%o is refused', (request, message) => {
  expect(() => generateMap({ shape: 'hexes', seed: 1, ...request })).toThrow(message);
});
