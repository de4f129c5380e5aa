import type { SeatId } from '../../kernel/audience.ts';
import { rank } from '../../season/standings.ts';
import { type Campaign, specialOf, type Theatre, territoryOf } from './campaign.ts';
import type { Sector } from './map/campaign-map.ts';

export interface Standing {
  seat: SeatId;
  place: number;
  vp: number;
  sectors: number;
  /** The part of `vp` that comes from beaten guards and the organiser, and is kept for good. */
  bonus: number;
  won: number;
  fought: number;
}

/** MAP-21, MAP-22, MAP-28 and MAP-32, and the organiser's bonus of MAP-3 on top of any of them. */
export function sectorValue(theatre: Theatre, sector: Sector): number {
  const { hiveVp, sectorVp } = theatre.settings;
  return (
    (specialOf(theatre, sector)?.heldVp ?? (sector.hive ? hiveVp : sectorVp)) +
    (sector.bonusVp ?? 0)
  );
}

/** MAP-23: by VP, then by battles won, and otherwise shared. */
export function standingsOf(campaign: Campaign): Standing[] {
  const rows = new Map(
    Object.keys(campaign.seats).map((seat) => [
      seat,
      { seat, bonus: campaign.adjustments[seat] ?? 0, won: 0, fought: 0 },
    ]),
  );
  for (const { sides, result, bounty } of Object.values(campaign.battles)) {
    for (const row of result ? sides.flatMap((side) => rows.get(side) ?? []) : []) {
      row.fought++;
      if (result?.winner !== row.seat) continue;
      row.won++;
      row.bonus += bounty;
    }
  }
  const scored = [...rows.values()].map((row) => {
    const sectors = territoryOf(campaign, row.seat);
    const vp = sectors.reduce((sum, sector) => sum + sectorValue(campaign, sector), row.bonus);
    return { ...row, vp, sectors: sectors.length };
  });
  return rank(scored, [(row) => row.vp, (row) => row.won]);
}

export function scoresOf(campaign: Campaign): Record<SeatId, number> {
  return Object.fromEntries(standingsOf(campaign).map(({ seat, vp }) => [seat, vp]));
}

export function leadersOf(campaign: Campaign): SeatId[] {
  return standingsOf(campaign)
    .filter(({ place }) => place === 1)
    .map(({ seat }) => seat);
}
