import { refuse } from '../../../kernel/refusal.ts';
import type { Battle } from '../campaign.ts';
import type { Sector } from '../map/campaign-map.ts';
import type { CampaignView } from '../view.ts';

export function sectorNamed(sectors: Sector[], wanted: string): Sector {
  const sector = sectors.find(({ name }) => name === wanted);
  return sector ?? refuse('bad-case', `There is no sector called "${wanted}".`);
}

export function sectorId({ sectors }: CampaignView, name: string): string {
  return sectorNamed(Object.values(sectors), name).id;
}

export function battlesAt({ battles }: CampaignView, sector: string): Battle[] {
  return Object.values(battles).filter((battle) => battle.sector === sector);
}

/** "B2" is the latest battle there, and "B2 (1)" the first. */
export function battleNamed(view: CampaignView, wanted: string): Battle {
  const [, sector = wanted, number = 0] = wanted.match(/^(.+) \((\d+)\)$/) ?? [];
  const battle = battlesAt(view, sectorId(view, sector)).at(Number(number) - 1);
  return battle ?? refuse('bad-case', `There has been no battle at ${wanted}.`);
}
