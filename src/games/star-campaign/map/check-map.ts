import { refuse } from '../../../kernel/refusal.ts';
import type { Settings } from '../settings.ts';
import type { StarMap } from './star-map.ts';

function checkUnique(what: string, things: readonly { id: string; name: string }[]): void {
  const seen = new Set<string>();
  for (const { id, name } of things) {
    if (seen.has(id)) refuse('bad-map', `${name} has the id "${id}", as another ${what} does.`);
    seen.add(id);
  }
}

/** What a map's shape cannot say: that its parts fit each other, and the tables. */
export function checkMap(map: StarMap, { facilities }: Pick<Settings, 'facilities'>): void {
  const locations = map.planets.flatMap((planet) => planet.locations);
  checkUnique('planet', map.planets);
  checkUnique('location', locations);

  const planets = new Set(map.planets.map(({ id }) => id));
  for (const id of [...map.starts, ...map.routes.flatMap(({ from, to }) => [from, to])]) {
    if (!planets.has(id))
      refuse('bad-map', `A route or a start names "${id}", which is no planet.`);
  }
  for (const { from, to } of map.routes) {
    if (from === to) refuse('bad-map', `A route leads from "${from}" to itself.`, 'STAR-24');
  }
  for (const { name, facilities: standing = {} } of locations) {
    const unknown = Object.keys(standing).find((kind) => !facilities.some(({ id }) => id === kind));
    if (unknown) refuse('bad-map', `${name} has a "${unknown}", which is no facility.`, 'STAR-44');
  }
}
