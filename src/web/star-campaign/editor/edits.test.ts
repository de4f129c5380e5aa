import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMap } from '../../../games/star-campaign/map/check-map.ts';
import { generateStarMap } from '../../../games/star-campaign/map/generate.ts';
import { starMapSchema } from '../../../games/star-campaign/map/star-map.ts';
import { defaultSettings, settingsSchema } from '../../../games/star-campaign/settings.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import {
  addPlanet,
  amendPlanet,
  movePlanet,
  newLocation,
  removePlanet,
  removeRoute,
  routeBetween,
  setRoute,
  setStarts,
  spotBeside,
} from './edits.ts';
import { allianceBetween, setAlliance, withoutLooseEnds } from './table-edits.ts';

const settings = defaultSettings();
const duel = generateStarMap({ players: 2, seed: 1 });

const EDITS = [
  (map, _planet, _other, at) => addPlanet(map, at),
  (map, { id }) => addPlanet(map, spotBeside(map, id), id),
  (map, { id }, _other, at) => movePlanet(map, id, at),
  (map, { id }) => removePlanet(map, id),
  (map, { id }) => setStarts(map, id, 2),
  (map, { id, locations }) =>
    amendPlanet(map, id, { locations: [...locations.slice(0, 5), newLocation(map)] }),
  (map, one, other) =>
    one === other ? map : setRoute(map, { from: one.id, to: other.id, turns: 2 }),
];

test('STAR-7: any run of edits leaves a valid map, with every planet in its box', () => {
  const axis = fc.integer({ min: -500, max: 1500 });
  const step = fc.tuple(
    fc.constantFrom(...EDITS),
    fc.nat(),
    fc.nat(),
    fc.record({ x: axis, y: axis }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      let map = duel;
      for (const [edit, one, other, at] of steps) {
        const [first, second] = [one, other].map((n) => map.planets[n % map.planets.length]);
        try {
          map = edit(map, first, second, at);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      checkMap(starMapSchema.parse(map), settings);
      expect(map.planets.filter(({ x, y }) => x >= map.width || y >= map.height)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('STAR-24: a route is lengthened or removed from either end', () => {
  const [{ from, to }] = duel.routes;
  const backwards = { from: to, to: from, turns: 3 };
  const longer = setRoute(duel, backwards);
  expect(longer.routes).toHaveLength(duel.routes.length);
  expect(routeBetween(longer, from, to).turns).toBe(3);
  expect(removeRoute(duel, backwards).routes).toEqual(duel.routes.slice(1));
});

test('a planet cannot be put on top of another', () => {
  const [one, other] = duel.planets;
  expect(() => movePlanet(duel, one.id, other)).toThrow(`too close to ${other.name}`);
});

test('starts keep their order as others come and go', () => {
  const map = { ...duel, starts: ['a', 'b', 'a', 'c'] };
  expect(setStarts(map, 'a', 1).starts).toEqual(['a', 'b', 'c']);
  expect(setStarts(map, 'b', 2).starts).toEqual(['a', 'b', 'a', 'c', 'b']);
});

test('any race or bombardment can be removed', () => {
  for (const table of ['races', 'bombardments']) {
    for (const row of settings[table]) {
      const left = { ...settings, [table]: settings[table].filter((other) => other !== row) };
      expect(settingsSchema.safeParse(withoutLooseEnds(left)).error).toBeUndefined();
    }
  }
});

test('an alliance changed under one race reads the same under the other', () => {
  const between = (races) => {
    const [eldar, tau] = ['eldar', 'tau'].map((id) => races.find((race) => race.id === id));
    return [allianceBetween(eldar, tau), allianceBetween(tau, eldar)];
  };
  const desperate = setAlliance(settings.races, 'tau', 'eldar', 'desperate');
  expect(between(desperate)).toEqual(['desperate', 'desperate']);
  expect(between(setAlliance(desperate, 'eldar', 'tau'))).toEqual([undefined, undefined]);
});
