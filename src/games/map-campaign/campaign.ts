import type { Shelling } from '../../battle/preliminary-bombardment.ts';
import type { UnitReport } from '../../battle/report.ts';
import type { Verdict } from '../../forces/checks/verdict.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Fixture, Season } from '../../season/season.ts';
import type { Sized } from '../../season/sizes/sizing.ts';
import type { CampaignMap, Sector, SectorId } from './map/campaign-map.ts';
import type { Settings, Special } from './settings.ts';

export type Order = { type: 'pin' | 'fortify'; sector: SectorId } | { type: 'pass' };

/** What a side has on the objective. `strong` is a unit above half strength, or a mobile vehicle. */
export type Presence = 'none' | 'weak' | 'strong';

/** What players report of a battle. */
export interface Claim {
  /** The size that it was played at, if not the one on the briefing. */
  size?: number;
  /** CLUB-31: who won, where the mission is not the campaign's own. Nobody, in a draw. */
  victor?: SeatId | null;
  sides: Record<SeatId, { objective: Presence; points: number; units?: UnitReport[] }>;
}

/** Who has a sector, and how firmly. */
export interface Tenure {
  controller: SeatId | null;
  fortification: number;
  guardBeaten: boolean;
}

export interface Holding extends Tenure {
  /** The battle pending here. */
  battle: string | null;
  /** The battle that left things so, for as long as nothing has happened here since. */
  decidedBy: string | null;
}

export interface Teleport {
  seat: SeatId;
  unit: string;
  die: number;
  /** On a 1, a die for each model. */
  modelDice: number[];
  wounds: number;
}

export interface Battle extends Fixture<Claim>, Sized<Verdict> {
  sector: SectorId;
  against: 'newcomer' | 'controller' | 'guard';
  /** Newcomers whose turn is still to come (MAP-13). */
  waiting: SeatId[];
  /** The VP for beating this guard. */
  bounty: number;
  /** The sector as the battle found it, for a correction to go back to. */
  before: Tenure;
  /** MAP-16: what each side last proposed, and what they agreed. */
  proposals: Record<SeatId, number>;
  size?: number;
  /** The rolls that its briefing calls for, where the players had them rolled. */
  bombardments: Record<SeatId, Shelling[]>;
  teleports: Teleport[];
}

/** The part of a campaign that everybody sees, and that orders are judged against. */
export interface Theatre {
  settings: Settings;
  sectors: Record<SectorId, Sector>;
  holdings: Record<SectorId, Holding>;
  /** The holdings by controller, so that judging a player never means surveying the map. */
  territories: Record<SeatId, SectorId[]>;
}

export interface Campaign extends Season<Battle>, Theatre {
  size: { width: number; height: number };
  /** The id of a picture of the club's own map. */
  picture: string | null;
  phase: 'sign-up' | 'landing' | 'pins' | 'battles' | 'over';
  /** Fixed for the turn, so that changing the setting never lays a sealed pin open. */
  openPlacement: boolean;
  /** No more pins will be placed (MAP-23). */
  ending: boolean;
  /** The order of landing. */
  order: SeatId[];
  /** Whose pick it is, while players choose one at a time. */
  upNext: SeatId | null;
  alwaysAttacking: SeatId[];
  /** Secret until they are revealed, unless placement is open. */
  orders: Record<SeatId, Order>;
  /** Whose orders are in. */
  sent: SeatId[];
  /** VP given or taken by an organiser. */
  adjustments: Record<SeatId, number>;
  /** Ever caused, which numbers the next. */
  battlesCaused: number;
  /** Every change of control, for replaying the map. */
  conquests: { turn: number; sector: SectorId; seat: SeatId | null }[];
  /** As each turn ended. */
  scores: { turn: number; scores: Record<SeatId, number> }[];
}

export function sectorOf(theatre: Theatre, id: SectorId): Sector {
  return theatre.sectors[id] ?? refuse('no-such-sector', 'There is no such sector.', 'MAP-1');
}

export function holdingOf(theatre: Theatre, id: SectorId): Holding {
  return must(theatre.holdings[id], 'holding');
}

/** Its kind, once that is known. */
export function specialOf(theatre: Theatre, { special }: Sector): Special | undefined {
  return special ? theatre.settings.specials.find(({ id }) => id === special) : undefined;
}

/** MAP-25: who guards the sector, unless they have been beaten or a player is in it. */
export function guardOf(theatre: Theatre, sector: Sector): string | undefined {
  const { controller, guardBeaten } = holdingOf(theatre, sector.id);
  return controller || guardBeaten ? undefined : specialOf(theatre, sector)?.guard;
}

export function territoryOf(theatre: Theatre, seat: SeatId): Sector[] {
  return (theatre.territories[seat] ?? []).map((id) => sectorOf(theatre, id));
}

export function hasBenefit(theatre: Theatre, seat: SeatId, benefit: Special['benefit']): boolean {
  return territoryOf(theatre, seat).some((held) => specialOf(theatre, held)?.benefit === benefit);
}

export function mapOf({ size, sectors }: Pick<Campaign, 'size' | 'sectors'>): CampaignMap {
  return { ...size, sectors: Object.values(sectors) };
}
