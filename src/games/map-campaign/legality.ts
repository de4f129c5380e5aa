import type { SeatId } from '../../kernel/audience.ts';
import { type Reason, type RuleId, reason } from '../../kernel/refusal.ts';
import {
  hasBenefit,
  holdingOf,
  type Order,
  sectorOf,
  type Theatre,
  territoryOf,
} from './campaign.ts';
import type { Sector, SectorId } from './map/campaign-map.ts';
import { isLandingZone } from './map/sectors.ts';

export interface LegalOrders {
  pin: SectorId[];
  fortify: SectorId[];
}

/** Judges orders against the map as it is now. */
export interface Umpire {
  whyNot(seat: SeatId, order: Order): Reason | undefined;
  /** The rule by which a legal pin reaches its sector. */
  reach(seat: SeatId, sector: SectorId): RuleId;
  legalOrders(seat: SeatId): LegalOrders;
}

function isFree(theatre: Theatre, sector: Sector): boolean {
  const { controller, battle } = holdingOf(theatre, sector.id);
  return !controller && !battle;
}

/** MAP-4. */
export function whyNotLand(theatre: Theatre, sector: Sector): Reason | undefined {
  const { name } = sector;
  if (!sector.edge)
    return reason('not-an-edge', `${name} is inland. Land on the edge of the map.`, 'MAP-4');
  if (!isLandingZone(sector)) {
    const kind = sector.hive ? 'part of a hive city' : 'a special sector';
    return reason('not-a-landing-zone', `${name} is ${kind}, so nobody starts there.`, 'MAP-4');
  }
  return isFree(theatre, sector) ? undefined : reason('taken', `${name} is taken.`, 'MAP-4');
}

export function landingZones(theatre: Theatre): Sector[] {
  return Object.values(theatre.sectors).filter(
    (sector) => isLandingZone(sector) && isFree(theatre, sector),
  );
}

export function umpireOf(theatre: Theatre): Umpire {
  let anyFreeEdge: boolean | undefined;

  function hasSpaceport(seat: SeatId): boolean {
    return hasBenefit(theatre, seat, 'pin-anywhere');
  }

  function borders(seat: SeatId, sector: Sector): boolean {
    return sector.neighbours.some((id) => holdingOf(theatre, id).controller === seat);
  }

  function whyNotLandAgain(sector: Sector): Reason | undefined {
    if (!sector.edge)
      return reason(
        'not-an-edge',
        'You hold no sector, so you must land on the edge of the map.',
        'MAP-15',
      );
    anyFreeEdge ??= Object.values(theatre.sectors).some(
      (each) => each.edge && isFree(theatre, each),
    );
    if (anyFreeEdge && !isFree(theatre, sector)) {
      return reason(
        'taken',
        `${sector.name} is taken. While an edge sector is free, land on a free one.`,
        'MAP-15',
      );
    }
    return undefined;
  }

  function whyNotPin(seat: SeatId, sector: Sector): Reason | undefined {
    if (holdingOf(theatre, sector.id).controller === seat) {
      return reason('own-sector', `You already hold ${sector.name}.`, 'MAP-5');
    }
    if (borders(seat, sector) || hasSpaceport(seat)) return undefined;
    if (territoryOf(theatre, seat).length === 0) return whyNotLandAgain(sector);
    return reason(
      'not-adjacent',
      `${sector.name} does not border a sector that you hold.`,
      'MAP-5',
    );
  }

  function whyNotFortify(seat: SeatId, sector: Sector): Reason | undefined {
    const { controller, fortification } = holdingOf(theatre, sector.id);
    const most = theatre.settings.fortificationLevels;
    if (most === 0)
      return reason('no-fortifying', 'This campaign is played without fortifying.', 'MAP-14');
    if (controller !== seat)
      return reason('not-yours', `You do not hold ${sector.name}.`, 'MAP-14');
    if (fortification < most) return undefined;
    return reason('fully-fortified', `${sector.name} is as fortified as it can be.`, 'MAP-14');
  }

  function whyNot(seat: SeatId, order: Order): Reason | undefined {
    if (order.type === 'pass') return undefined;
    const sector = sectorOf(theatre, order.sector);
    if (holdingOf(theatre, sector.id).battle) {
      return reason('contested', `${sector.name} is closed until its battle is settled.`, 'MAP-12');
    }
    return order.type === 'pin' ? whyNotPin(seat, sector) : whyNotFortify(seat, sector);
  }

  return {
    whyNot,
    reach(seat, sector) {
      if (borders(seat, sectorOf(theatre, sector))) return 'MAP-5';
      return territoryOf(theatre, seat).length > 0 ? 'MAP-29' : 'MAP-15';
    },
    legalOrders(seat) {
      const own = territoryOf(theatre, seat);
      const nearby = own.length > 0 && !hasSpaceport(seat);
      const inReach = nearby
        ? new Set(own.flatMap((sector) => sector.neighbours))
        : Object.keys(theatre.sectors);
      return {
        pin: [...inReach].filter((sector) => !whyNot(seat, { type: 'pin', sector })),
        fortify: own
          .map(({ id }) => id)
          .filter((sector) => !whyNot(seat, { type: 'fortify', sector })),
      };
    },
  };
}
