import { must, refuse } from '../../../kernel/refusal.ts';
import type { Chart, Location, LocationId, Planet, PlanetId, StarMap } from './star-map.ts';

export function chartOf({ name, width, height, planets, routes }: StarMap): Chart {
  const chart: Chart = { name, width, height, planets: {}, locations: {} };
  for (const { locations, ...planet } of planets) {
    chart.planets[planet.id] = { ...planet, locations: locations.map(({ id }) => id), routes: {} };
    for (const { id, name, size, ground, value, moon, gate } of locations) {
      chart.locations[id] = { id, name, size, ground, value, moon, gate, planet: planet.id };
    }
  }
  for (const { from, to, turns } of routes) {
    planetOf(chart, from).routes[to] = turns;
    planetOf(chart, to).routes[from] = turns;
  }
  return chart;
}

export function planetOf(chart: Chart, id: PlanetId): Planet {
  return chart.planets[id] ?? refuse('no-such-planet', `There is no planet "${id}".`);
}

export function locationOf(chart: Chart, id: LocationId): Location {
  return chart.locations[id] ?? refuse('no-such-location', `There is no location "${id}".`);
}

export function locationsOn(chart: Chart, planet: PlanetId): Location[] {
  return planetOf(chart, planet).locations.map((id) => locationOf(chart, id));
}

/** The turns that a ship needs from the nearest of `origins` to each planet that it can reach. */
export function turnsFrom(chart: Chart, origins: readonly PlanetId[]): Map<PlanetId, number> {
  const turns = new Map(origins.map((origin) => [origin, 0]));
  const frontier = [...origins];
  for (const planet of frontier) {
    for (const [next, length] of Object.entries(planetOf(chart, planet).routes)) {
      const total = must(turns.get(planet), 'distance') + length;
      if (total >= (turns.get(next) ?? Infinity)) continue;
      turns.set(next, total);
      frontier.push(next);
    }
  }
  return turns;
}

/** By turns of travel, and then as the crow flies. A planet that no route reaches is farthest of all. */
export function farthestFrom(chart: Chart, origins: readonly PlanetId[]): Planet {
  const turns = turnsFrom(chart, origins);
  const from = origins.map((id) => planetOf(chart, id));
  const ranked = Object.values(chart.planets).map((planet) => ({
    planet,
    turns: turns.get(planet.id) ?? Number.MAX_SAFE_INTEGER,
    gap: Math.min(
      Number.MAX_SAFE_INTEGER,
      ...from.map(({ x, y }) => Math.hypot(x - planet.x, y - planet.y)),
    ),
  }));
  ranked.sort((one, other) => other.turns - one.turns || other.gap - one.gap);
  return must(ranked[0], 'planet').planet;
}
