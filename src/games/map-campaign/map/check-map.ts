import { type RuleId, refuse } from '../../../kernel/refusal.ts';
import type { Settings } from '../settings.ts';
import type { CampaignMap, Sector, SectorId } from './campaign-map.ts';
import { HIVE_SECTORS } from './hive.ts';
import { isLandingZone, UNKNOWN_SPECIAL } from './sectors.ts';
import { byId, clusters } from './steps.ts';

type Tables = Pick<Settings, 'terrains' | 'specials'>;

function called({ id, name }: Sector): string {
  return name === id ? name : `${name} (${id})`;
}

function fault(code: string, sector: Sector, what: string, rule: RuleId): never {
  return refuse(code, `${called(sector)} ${what}.`, rule);
}

function checkNeighbours(sector: Sector, all: Map<SectorId, Sector>): void {
  const wrong = (what: string): never => fault('bad-neighbour', sector, what, 'MAP-1');
  for (const [at, id] of sector.neighbours.entries()) {
    const other = all.get(id) ?? wrong(`borders "${id}", which is not on the map`);
    if (other === sector) wrong('cannot border itself');
    if (sector.neighbours.indexOf(id) < at) wrong(`lists ${called(other)} as a neighbour twice`);
    if (!other.neighbours.includes(sector.id)) {
      wrong(`borders ${called(other)}, which does not border it in return`);
    }
  }
}

function checkDetails(sector: Sector, { terrains, specials }: Tables): void {
  const { terrain, special } = sector;
  if (!terrains.some(({ id }) => id === terrain)) {
    const what = `has the terrain "${terrain}", which is not in the settings`;
    fault('unknown-terrain', sector, what, 'MAP-2');
  }
  if (!special) return;
  if (special !== UNKNOWN_SPECIAL && !specials.some(({ id }) => id === special)) {
    const what = `has the special "${special}", which is not in the settings`;
    fault('unknown-special', sector, what, 'MAP-24');
  }
  if (sector.hive) {
    fault('special-hive', sector, 'is part of a hive city, so it cannot be special', 'MAP-24');
  }
}

/** Refuses a map on which a campaign cannot be played, naming the sector at fault. */
export function checkMap({ sectors }: CampaignMap, settings: Tables): void {
  const all = byId(sectors);
  for (const sector of sectors) {
    const twin = all.get(sector.id);
    if (twin && twin !== sector) {
      fault('duplicate-sector', sector, `has the same id as ${twin.name}`, 'MAP-1');
    }
  }
  for (const sector of sectors) {
    checkNeighbours(sector, all);
    checkDetails(sector, settings);
  }
  for (const city of clusters(sectors.filter((sector) => sector.hive))) {
    if (city[0] && city.length !== HIVE_SECTORS) {
      const what = `is in a hive city that needs four touching sectors and has ${city.length}`;
      fault('hive-size', city[0], what, 'MAP-22');
    }
  }
  if (!sectors.some(isLandingZone)) {
    const message = 'The map needs an edge sector to land on, neither special nor in a hive city.';
    refuse('no-landing-zone', message, 'MAP-4');
  }
  const [, island] = clusters(sectors).sort((a, b) => b.length - a.length);
  if (island?.[0])
    fault('map-in-pieces', island[0], 'is cut off from the rest of the map', 'MAP-1');
}
