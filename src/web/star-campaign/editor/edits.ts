import {
  type ChartedLocation,
  type ChartedPlanet,
  MAX_PLANETS,
  type PlanetId,
  type Route,
  type StarMap,
} from '../../../games/star-campaign/map/star-map.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import { gap, type Point, round } from '../board/geometry.ts';

const MARGIN = 120;
const SPACING = 200;
/** Any nearer, and two planets' rings would touch. */
const NEAREST = 100;

export function planetIn(map: StarMap, id: PlanetId): ChartedPlanet {
  return must(
    map.planets.find((planet) => planet.id === id),
    `planet ${id}`,
  );
}

export function shifted(map: StarMap, by: Point): ChartedPlanet[] {
  return map.planets.map((planet) => ({ ...planet, x: planet.x + by.x, y: planet.y + by.y }));
}

/** Fits the box to the planets. */
function framed(map: StarMap): StarMap {
  const [xs, ys] = [map.planets.map(({ x }) => x), map.planets.map(({ y }) => y)];
  const by = { x: MARGIN - Math.min(...xs), y: MARGIN - Math.min(...ys) };
  return {
    ...map,
    width: Math.max(...xs) + by.x + MARGIN,
    height: Math.max(...ys) + by.y + MARGIN,
    planets: shifted(map, by),
  };
}

function nearestTo(at: Point, planets: ChartedPlanet[]): ChartedPlanet | undefined {
  return planets.toSorted((one, other) => gap(at, one) - gap(at, other))[0];
}

function clearSpot(at: Point, others: ChartedPlanet[]): Point {
  const nearest = nearestTo(at, others);
  if (nearest && gap(at, nearest) < NEAREST) {
    refuse('no-room', `That is too close to ${nearest.name}.`);
  }
  return { x: Math.round(at.x), y: Math.round(at.y) };
}

function freeNumber(kind: string, things: { id: string }[]): number {
  const taken = new Set(things.map(({ id }) => id));
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number++;
  return number;
}

export function newLocation(map: StarMap): ChartedLocation {
  const number = freeNumber(
    'location',
    map.planets.flatMap(({ locations }) => locations),
  );
  const name = `Location ${number}`;
  return { id: `location-${number}`, name, size: 'medium', ground: 'city', value: 100 };
}

export function amendPlanet(map: StarMap, id: PlanetId, changes: Partial<ChartedPlanet>): StarMap {
  const amended = (planet: ChartedPlanet): ChartedPlanet =>
    planet.id === id ? { ...planet, ...changes } : planet;
  return { ...map, planets: map.planets.map(amended) };
}

const joins =
  (one: PlanetId, other: PlanetId) =>
  ({ from, to }: Route): boolean =>
    (from === one && to === other) || (from === other && to === one);

export function routeBetween(map: StarMap, one: PlanetId, other: PlanetId): Route | undefined {
  return map.routes.find(joins(one, other));
}

/** Adds it, or replaces the one between the same planets. */
export function setRoute(map: StarMap, route: Route): StarMap {
  const at = map.routes.findIndex(joins(route.from, route.to));
  return { ...map, routes: at < 0 ? [...map.routes, route] : map.routes.with(at, route) };
}

export function removeRoute(map: StarMap, { from, to }: Route): StarMap {
  return { ...map, routes: map.routes.filter((route) => !joins(from, to)(route)) };
}

/** It comes last, with one location, and a route to `neighbour` or else the nearest planet. */
export function addPlanet(map: StarMap, at: Point, neighbour?: PlanetId): StarMap {
  if (map.planets.length >= MAX_PLANETS) {
    refuse('map-size', `A map can have at most ${MAX_PLANETS} planets.`);
  }
  const number = freeNumber('planet', map.planets);
  const planet = {
    id: `planet-${number}`,
    name: `Planet ${number}`,
    bonus: 50,
    ...clearSpot(at, map.planets),
    locations: [newLocation(map)],
  };
  const from = neighbour ?? must(nearestTo(at, map.planets), 'planet').id;
  const grown = framed({ ...map, planets: [...map.planets, planet] });
  return setRoute(grown, { from, to: planet.id, turns: 1 });
}

/** Wherever there is most room round a planet. */
export function spotBeside(map: StarMap, id: PlanetId): Point {
  const room = (at: Point): number => Math.min(...map.planets.map((planet) => gap(at, planet)));
  const spots = Array.from({ length: 12 }, (_, hour) =>
    round(SPACING, hour / 12, planetIn(map, id)),
  );
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

export function movePlanet(map: StarMap, id: PlanetId, to: Point): StarMap {
  const others = map.planets.filter((planet) => planet.id !== id);
  return framed(amendPlanet(map, id, clearSpot(to, others)));
}

export function removePlanet(map: StarMap, id: PlanetId): StarMap {
  if (map.planets.length === 1) refuse('map-size', 'A map needs at least one planet.');
  return framed({
    ...map,
    planets: map.planets.filter((planet) => planet.id !== id),
    routes: map.routes.filter(({ from, to }) => from !== id && to !== id),
    starts: map.starts.filter((start) => start !== id),
  });
}

export function startsAt(map: StarMap, id: PlanetId): number {
  return map.starts.filter((start) => start === id).length;
}

/** How many players start there. The others keep their order, and new starts come last. */
export function setStarts(map: StarMap, id: PlanetId, players: number): StarMap {
  let left = players;
  const kept = map.starts.filter((start) => start !== id || left-- > 0);
  return { ...map, starts: [...kept, ...Array<PlanetId>(Math.max(0, left)).fill(id)] };
}
