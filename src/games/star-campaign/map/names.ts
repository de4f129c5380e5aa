import { type Dice, drawLots, pick } from '../../../kernel/dice.ts';
import { must } from '../../../kernel/refusal.ts';
import { COINED_NAMES, EPITHETS, words } from '../../../season/place-names.ts';
import type { Ground } from './star-map.ts';

/** No word is in two lists, which is what keeps all the names on a map apart. */
const FEATURES: Record<Ground | 'moon', string[]> = {
  rural: words('Farms Orchards Pastures Forest Vale Terraces Granges Uplands'),
  city: words('Spire Port Hive Foundry Citadel Exchange Stacks Bastide'),
  ruin: words('Ruins Tombs Vaults Necropolis Wreck Basilica Arches Remnant'),
  crystal: words('Shards Geode Prisms Glass Needles Lattice Facets Lode'),
  water: words('Reef Sound Shoals Atoll Delta Straits Lagoon Rigs'),
  dead: words('Crater Waste Scar Flats Rift Dust Pit Caldera'),
  moon: words('Moon'),
};

const REGIONS = words('Reach Expanse Cluster Marches Drift Verge Gulf Sector');
/** Without the endings that suit a village better than a world. */
const PLANETS = COINED_NAMES.filter((name) => !/(ock|ach)$/.test(name));
const RANKS = words('Prime Minor Major Secundus Tertius');

const NEUTRALS: Record<Ground, string[]> = {
  rural: words('Yeomanry Rangers Outlaws'),
  city: words('Militia Syndicate Watch'),
  ruin: words('Cult Scavengers Revenants'),
  crystal: words('Prospectors Sentinels Choir'),
  water: words('Corsairs Wreckers Flotilla'),
  dead: words('Marauders Automata Brood'),
};

export interface Namer {
  sector: string;
  planet(): string;
  location(kind: Ground | 'moon'): string;
  army(planet: string, ground: Ground): string;
}

/** Never gives a planet's or a location's name twice. */
export function namer(dice: Dice): Namer {
  const epithets = drawLots(dice, 'name', EPITHETS);
  const taken = new Set<string>();

  /** Plain names are tried first, and rarer ones as those run out. */
  function unused(...ways: (() => string)[]): string {
    for (let tries = 0; ; tries++) {
      const name = must(ways[Math.min(tries >> 2, ways.length - 1)], 'way to name')();
      if (taken.has(name)) continue;
      taken.add(name);
      return name;
    }
  }
  const any = (list: string[]): string => pick(dice, 'name', list);
  let places = 0;
  const nextEpithet = (): string => must(epithets[places++ % epithets.length], 'epithet');
  const openings = drawLots(dice, 'name', [...new Set(PLANETS.map((name) => name.slice(0, 2)))]);
  let planets = 0;
  /** Names that start alike are easily mixed up, so each opening waits its turn. */
  function nextPlanet(): string {
    const opening = must(openings[planets++ % openings.length], 'opening');
    return any(PLANETS.filter((name) => name.startsWith(opening)));
  }

  return {
    sector: `The ${any(PLANETS)} ${any(REGIONS)}`,
    planet: () => unused(nextPlanet, () => `${any(PLANETS)} ${any(RANKS)}`),
    location: (kind) =>
      unused(
        () => `${nextEpithet()} ${any(FEATURES[kind])}`,
        () => `${any(PLANETS)} ${any(FEATURES[kind])}`,
        () => `${nextEpithet()} ${any(FEATURES[kind])} of ${any(PLANETS)}`,
      ),
    army: (planet, ground) => `${planet} ${any(NEUTRALS[ground])}`,
  };
}
