import type { SeatId } from '../../kernel/audience.ts';
import { rank } from '../../season/standings.ts';
import type { Campaign } from './campaign.ts';
import { total } from './realm.ts';
import { territories } from './turn/new-supply.ts';

export interface Standing {
  seat: SeatId;
  place: number;
  supply: number;
  locations: number;
}

/**
 * STAR-7. A player's whole supply would tell of their facilities and abilities, so until it is
 * `exact` it is only what their territory is worth.
 */
export function standingsOf(campaign: Campaign, exact: boolean): Standing[] {
  const worth = territories(campaign);
  const rows = Object.values(campaign.realms).map(({ seat, supply, held }) => ({
    seat,
    supply: exact ? total(supply) : (worth[seat] ?? 0),
    locations: held.length,
  }));
  return rank(rows, [({ supply }) => supply, ({ locations }) => locations]);
}

/** STAR-7. */
export function leadersOf(campaign: Campaign): SeatId[] {
  return standingsOf(campaign, true)
    .filter(({ place }) => place === 1)
    .map(({ seat }) => seat);
}
