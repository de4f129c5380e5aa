import type {
  Chart,
  ChartedLocation,
  Location,
  StarMap,
} from '../../../games/star-campaign/map/star-map.ts';
import type { Secrets } from '../../../games/star-campaign/view.ts';
import type { Options } from '../../shared/fields.tsx';

const byLabel = ([, one]: [string, string], [, other]: [string, string]): number =>
  one.localeCompare(other);

export function planetOptions({ planets }: Chart): Options<string> {
  return Object.values(planets)
    .map(({ id, name }): [string, string] => [id, name])
    .sort(byLabel);
}

export function locationOptions({ planets, locations }: Chart): Options<string> {
  return Object.values(locations)
    .map(({ id, name, planet }): [string, string] => [id, `${planets[planet]?.name}: ${name}`])
    .sort(byLabel);
}

/** A location as the map editor knows it. */
export function charted(
  { id, name, size, ground, value, moon, gate }: Location,
  secrets?: Secrets,
): ChartedLocation {
  const { rule, discovery, neutral, facilities } = secrets?.sites[id] ?? {};
  return {
    id,
    name,
    size,
    ground,
    value,
    moon,
    gate,
    rule: rule || undefined,
    discovery,
    neutral,
    facilities,
  };
}

/** Without `secrets`, it is the map as everyone knows it. */
export function starMapOf(chart: Chart, secrets?: Secrets): StarMap {
  const planets = Object.values(chart.planets);
  return {
    name: chart.name,
    width: chart.width,
    height: chart.height,
    starts: secrets?.starts ?? [],
    planets: planets.map(({ routes: _, locations, ...planet }) => ({
      ...planet,
      locations: locations.flatMap((id) =>
        chart.locations[id] ? charted(chart.locations[id], secrets) : [],
      ),
    })),
    routes: planets.flatMap(({ id: from, routes }) =>
      Object.entries(routes).flatMap(([to, turns]) => (from < to ? { from, to, turns } : [])),
    ),
  };
}
