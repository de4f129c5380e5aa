export const BUILD_VERSION = 1;

/** Far above a real army, which has some 30 units, 300 picks and 6 levels. */
export const BUILD_LIMITS = { units: 200, picks: 5000, depth: 16, count: 200 } as const;

/** One or more alike of an entry, each with the same `picks` of its own. */
export interface Picked {
  /** Unique within its build, and never used again. */
  id: number;
  /** The option's key. */
  option: string;
  /** Kept so that the pick can be named after its entry has left the book. */
  name: string;
  /** For each one of its parent. */
  count: number;
  picks: Picked[];
}

/** What an entry from inside another unit becomes, when a house rule makes it a unit. */
export interface Standing {
  slot: string;
  rules: string[];
}

export interface PickedUnit extends Picked {
  promoted?: Standing;
}

/** A player's picks from one catalogue. Costs and profiles stay in the book. */
export interface Build {
  version: typeof BUILD_VERSION;
  catalogueId: string;
  nextId: number;
  units: PickedUnit[];
}

export function emptyBuild(catalogueId: string): Build {
  return { version: BUILD_VERSION, catalogueId, nextId: 1, units: [] };
}

export function allPicks(picks: Picked[]): Picked[] {
  return picks.flatMap((pick) => [pick, ...allPicks(pick.picks)]);
}
