import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMap } from '../../../games/map-campaign/map/check-map.ts';
import { generateMap } from '../../../games/map-campaign/map/generate.ts';
import { squareMap } from '../../../games/map-campaign/map/squares.ts';
import { defaultSettings } from '../../../games/map-campaign/settings.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { moveHive, paint, removeSectors, toggleHive } from './edits.ts';

const settings = defaultSettings();
const { terrains } = settings;
const idsWhere = (map, test) => map.sectors.filter(test).map(({ id }) => id);
const withCity = () => toggleHive(squareMap(4, 4), 'B2', terrains);

test('MAP-22: a hive city is founded on four sectors, inland if it can be, and razed whole', () => {
  const city = ['B2', 'C2', 'B3', 'C3'];
  expect(idsWhere(withCity(), ({ hive, terrain }) => hive && terrain === 'city')).toEqual(city);
  const razed = toggleHive(withCity(), 'C3', terrains);
  expect(idsWhere(razed, ({ hive, terrain }) => !hive && terrain === 'ruins')).toEqual(city);
});

test('MAP-22: a hive city that moves takes its names and terrain with it', () => {
  const map = generateMap({ players: 6, shape: 'hexes', seed: 1 });
  const quarters = ({ sectors }) =>
    sectors.flatMap(({ hive, name, terrain }) => (hive ? `${name} ${terrain}` : [])).sort();
  const [target] = idsWhere(map, ({ edge, special }) => edge && !special);
  const moved = moveHive(map, target, terrains);
  expect(idsWhere(moved, ({ hive }) => hive)).toContain(target);
  expect(quarters(moved)).toEqual(quarters(map));
  expect(new Set(moved.sectors.map(({ name }) => name)).size).toBe(map.sectors.length);
});

test('the brush paints what it touches, except a hive city', () => {
  const painted = paint(withCity(), ['A1', 'B2'], 'desert');
  expect(idsWhere(painted, ({ terrain }) => terrain === 'desert')).toEqual(['A1']);
});

test('MAP-1: removing a sector puts its neighbours on the edge, but may not split the map', () => {
  const map = removeSectors(squareMap(4, 3), ['B1']);
  expect(idsWhere(map, ({ edge }) => !edge)).toEqual(['C2']);
  expect(() => removeSectors(map, ['A2'])).toThrow('cut off A1');
  expect(() => removeSectors(withCity(), ['B2'])).toThrow('Move the city first');
});

test('MAP-22, MAP-24: any run of edits leaves a playable map', () => {
  const edit = fc.constantFrom(moveHive, toggleHive, (map, id) => removeSectors(map, [id]));
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.tuple(edit, fc.nat())), (seed, edits) => {
      let map = generateMap({ players: 4, shape: 'regions', seed });
      for (const [apply, at] of edits) {
        try {
          map = apply(map, map.sectors[at % map.sectors.length].id, terrains);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
        checkMap(map, settings);
      }
    }),
    { numRuns: 40 },
  );
});
