import type { Sector } from './campaign-map.ts';

/** A special sector whose kind is not rolled yet (MAP-24). */
export const UNKNOWN_SPECIAL = 'unknown';

/** MAP-4. */
export function isLandingZone(sector: Sector): boolean {
  return Boolean(sector.edge) && !sector.special && !sector.hive;
}
