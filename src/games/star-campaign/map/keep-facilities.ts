import type { ChartedLocation, StarMap } from './star-map.ts';

/** Takes off the map any facility whose row has left the table. */
export function keepFacilities(map: StarMap, rows: { id: string }[]): StarMap {
  const isKnown = ([kind]: [string, number]): boolean => rows.some(({ id }) => id === kind);
  const isSound = ({ facilities = {} }: ChartedLocation): boolean =>
    Object.entries(facilities).every(isKnown);
  if (map.planets.every(({ locations }) => locations.every(isSound))) return map;
  const pruned = (location: ChartedLocation): ChartedLocation =>
    location.facilities
      ? {
          ...location,
          facilities: Object.fromEntries(Object.entries(location.facilities).filter(isKnown)),
        }
      : location;
  return {
    ...map,
    planets: map.planets.map((planet) => ({ ...planet, locations: planet.locations.map(pruned) })),
  };
}
