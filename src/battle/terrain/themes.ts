import type { KindId } from './kinds.ts';

export interface Theme {
  name: string;
  /** Pieces stand square to the table, along streets. */
  streets?: true;
  /** The piece in the middle, which blocks the long views but can be entered. */
  centre: KindId;
  /** What takes the place of smaller pieces when the table must be crowded. */
  fillers: KindId[];
  /** How often each kind comes up. */
  mix: Partial<Record<KindId, number>>;
}

/** The shares of the table that players choose among. */
export const COVERAGE = { none: 0, light: 0.15, medium: 0.35, heavy: 0.6 };
export const MAX_COVERAGE = 0.75;

/** They take in the sectors of MAP-2 and the locations of STAR-43. The first is the usual one. */
export const THEMES: Record<string, Theme> = {
  plains: {
    name: 'Plains',
    centre: 'ruin',
    fillers: ['wood', 'grass', 'hill'],
    mix: { wood: 4, hill: 2, ruin: 1.5, hedge: 2, wall: 1.5, grass: 1.5, rock: 1.5, crater: 1 },
  },
  forest: {
    name: 'Forest',
    centre: 'wood',
    fillers: ['wood'],
    mix: { wood: 8, hill: 1, rock: 1.5, grass: 1, hedge: 1 },
  },
  ruins: {
    name: 'Ruins',
    streets: true,
    centre: 'ruin',
    fillers: ['ruin'],
    mix: { ruin: 7, wall: 2, crater: 2, building: 1.5 },
  },
  city: {
    name: 'City',
    streets: true,
    centre: 'tenement',
    fillers: ['tenement'],
    mix: { tenement: 6, building: 4, ruin: 1, wall: 1.5, wood: 0.5 },
  },
  industrial: {
    name: 'Industrial',
    streets: true,
    centre: 'works',
    fillers: ['works', 'scrap'],
    mix: { works: 4, silo: 2, building: 1.5, scrap: 2, wire: 1, wall: 1, redoubt: 0.5, crater: 1 },
  },
  desert: {
    name: 'Desert',
    centre: 'hill',
    fillers: ['boulders', 'hill'],
    mix: { hill: 3, rock: 4, boulders: 3 },
  },
  arctic: {
    name: 'Arctic',
    centre: 'hill',
    fillers: ['boulders', 'hill'],
    mix: { hill: 4, rock: 3, boulders: 3 },
  },
  volcanic: {
    name: 'Volcanic',
    centre: 'hill',
    fillers: ['boulders', 'craters'],
    mix: { lava: 1.8, rock: 3, boulders: 2, crater: 2, hill: 1.5 },
  },
  swamp: {
    name: 'Swamp',
    centre: 'wood',
    fillers: ['reeds', 'wood', 'water'],
    mix: { water: 4, wood: 3, reeds: 2, bog: 1, rock: 1 },
  },
  crystal: {
    name: 'Crystal fields',
    centre: 'crystals',
    fillers: ['crystals'],
    mix: { crystals: 6, spire: 3, hill: 1, crater: 1 },
  },
  moonscape: {
    name: 'Moonscape',
    centre: 'hill',
    fillers: ['craters', 'boulders'],
    mix: { crater: 5, rock: 2.5, hill: 1.5, boulders: 1.5 },
  },
};
