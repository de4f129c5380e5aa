import type { SeatId } from '../../kernel/audience.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Season } from '../../season/season.ts';
import type { SecretAbility } from './abilities.ts';
import type { Battle, Field } from './battles/battle.ts';
import type { Chart, Facilities, LocationId, NeutralArmy, PlanetId } from './map/star-map.ts';
import type { Order } from './orders/order.ts';
import type { Realm } from './realm.ts';
import type { Settings } from './settings.ts';
import type { Race } from './tables/races.ts';
import type { Troops } from './troops.ts';

/** Stands for a neutral army wherever a controller is shown. */
export const NEUTRAL = 'neutral';

/** What is at a location, and who has it. */
export interface Site {
  controller: SeatId | null;
  neutral?: NeutralArmy;
  facilities: Facilities;
  /** In its dump. */
  stored: number;
  /** Its defence laser is paid for this turn, and was built before it. */
  laserOn: boolean;
  rule?: string;
  /** Those who have held it, and so know its rule. */
  knownTo: SeatId[];
  /** Something may still be found here. */
  discovery: boolean;
  searchedBy: SeatId[];
  /** Those to whom its spaceport has granted a ship. */
  shipsGranted: SeatId[];
  /** The last turn in which an enemy of its holder entered it. */
  attackedIn?: number;
  /** The turn in which a storm broke here. */
  storm?: number;
}

/** One end of a wormhole. The far end shows only once a ship has come through it. */
export interface Wormhole {
  exit: PlanetId;
  seems: PlanetId;
  /** Those who have gone through. */
  knownTo: SeatId[];
  /** The far end's place among the wormholes at `exit`. */
  twin?: number;
}

export interface Hulk {
  planet: PlanetId;
  since: number;
}

/** What everybody knows, and orders are judged against. */
export interface Atlas extends Chart, Pick<Season, 'seats' | 'turn'> {
  settings: Settings;
  /** The ids of the players' races. */
  races: Record<SeatId, string>;
}

export interface Dispatch {
  orders: Order[];
  /** When it was handed in. */
  at: number;
}

/** Where everything stood as a turn ended, for the replay. */
export interface Tableau {
  turn: number;
  supply: Record<SeatId, number>;
  territory: Record<SeatId, number>;
  armies: { seat: SeatId; name: string; location: LocationId; scouts: boolean }[];
  ships: { seat: SeatId; name: string; planet: PlanetId; primary: boolean; laden: boolean }[];
}

export interface Campaign extends Season<Battle>, Atlas {
  phase: 'sign-up' | 'orders' | 'review' | 'battles' | 'over';
  /** This turn is the last (STAR-7). */
  ending: boolean;
  sites: Record<LocationId, Site>;
  starts: PlanetId[];
  wormholes: Record<PlanetId, Wormhole[]>;
  hulks: Hulk[];
  realms: Record<SeatId, Realm>;
  abilities: SecretAbility[];
  /** In the order that they were last sent. */
  dispatches: (Dispatch & { seat: SeatId })[];
  /** Whose orders are in, or have been missed. */
  sent: SeatId[];
  /** STAR-4, for the turn last carried out. */
  initiative: SeatId[];
  /** Fixes the dice of a turn under review, so that it is released as it was previewed. */
  seed?: number;
  /** The ids of the events that an organiser has chosen in place of players' next rolls. */
  omens: Record<SeatId, string>;
  battlesDrawn: number;
  /** What only its sides know of each battle. */
  fields: Record<string, Field>;
  /** The ids of this turn's battles, by the location that each is for. */
  contests: Record<LocationId, string>;
  /** Who has nothing more to do this turn. */
  ready: SeatId[];
  /** Who would rather not command a neutral army this turn. */
  declined: SeatId[];
  /** Every change of holder, neutral armies included. */
  conquests: { turn: number; location: LocationId; holder: SeatId | null }[];
  chronicle: Tableau[];
  /** The events that concern each player, from which their packets are told. A `late` one came after they were done with its turn. */
  records: Record<SeatId, { turn: number; late: boolean; event: { type: string } }[]>;
}

export function siteOf(campaign: Campaign, id: LocationId): Site {
  return campaign.sites[id] ?? refuse('no-such-location', `There is no location "${id}".`);
}

export function holderOf({ controller, neutral }: Site): SeatId | null {
  return controller ?? (neutral ? NEUTRAL : null);
}

export function realmOf(campaign: Campaign, seat: SeatId): Realm {
  return campaign.realms[seat] ?? refuse('no-such-seat', 'That player has no forces on the map.');
}

/** The first row stands in for a race that has not been chosen, or has left the table. */
export function raceOf({ settings, races }: Atlas, seat: SeatId): Race {
  return settings.races.find(({ id }) => id === races[seat]) ?? must(settings.races[0], 'race');
}

export function isHeldBy(atlas: Atlas, { holder }: SecretAbility, seat: SeatId): boolean {
  return 'seat' in holder ? holder.seat === seat : holder.race === raceOf(atlas, seat).id;
}

export function abilitiesFor(campaign: Campaign, seat: SeatId): SecretAbility[] {
  return campaign.abilities.filter((ability) => isHeldBy(campaign, ability, seat));
}

export function troopsOf(campaign: Campaign, seat: SeatId): Troops {
  return { realm: realmOf(campaign, seat), veterans: campaign.veterans[seat] ?? [] };
}

export function areFriends(campaign: Campaign, one: SeatId, other: SeatId | null): boolean {
  return one === other || (other !== null && campaign.realms[one]?.allies.includes(other) === true);
}

/** The turn whose orders are the next to be carried out. */
export function nextOrders({ turn, phase }: Pick<Campaign, 'turn' | 'phase'>): number {
  return phase === 'battles' ? turn + 1 : turn;
}

/** A storm that breaks in one turn rages through the next (STAR-71). */
export function isStormy({ turn }: Atlas, site: Pick<Site, 'storm'> | undefined): boolean {
  return site?.storm !== undefined && turn <= site.storm + 1;
}

/** A late player, who has had no initiative yet, comes last. */
export function byInitiative<Thing extends { seat: SeatId }>(
  campaign: Campaign,
  things: readonly Thing[],
): Thing[] {
  const rank = ({ seat }: Thing): number =>
    campaign.initiative.indexOf(seat) + 1 || Number.MAX_SAFE_INTEGER;
  return things.toSorted((one, other) => rank(one) - rank(other));
}
