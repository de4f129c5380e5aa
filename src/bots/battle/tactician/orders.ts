import { chiefOffersOf } from '../../../battle/deeds.ts';
import { distance } from '../../../battle/geometry/point.ts';
import type { Act } from '../../../battle/state/acts.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import type { Use } from '../../../battle/terms.ts';
import type { Dice } from '../../../kernel/dice.ts';
import { isWorthIt } from '../rush.ts';
import { oneIn } from '../whims.ts';
import type { Board } from './board.ts';
import type { Outlook } from './outlook.ts';
import type { Station } from './stations.ts';

/** In inches: a move and an assault, with a fair run, and from hiding. */
const STRIKE = { walking: 12, running: 16, hidden: 24 };
/** How far an order to cross difficult terrain is sure to take a unit. */
const CROSSING = 4;

/** The offer that is good for that, if the unit has one and may try it. */
export function orderFor({ field }: Board, unit: Unit, use: Use): Act | undefined {
  const offer = chiefOffersOf(field, unit).find((each) => each.use === use && !each.barred);
  return offer && { do: 'special', unit: unit.id, id: offer.id };
}

function needBeforeMoving(outlook: Outlook, station: Station | undefined): Use | undefined {
  const { own } = outlook;
  const { duty, quarry } = outlook.purpose;
  if (own.vehicle || duty?.urgent) return undefined;
  const gap = quarry?.gapFrom(own.at) ?? Infinity;
  if (quarry && gap > STRIKE.walking && gap <= STRIKE.hidden) {
    const line = quarry.lineFrom(own.at);
    const eager = quarry.assault(false) > 2 * quarry.shot(gap - 6, line, 'moving');
    if (eager && gap <= STRIKE.running && line.rough === 0) return 'close';
    if (eager && own.kit.rules.includes('infiltrate')) return 'hide';
  }
  if (!station?.slowed || distance(own.at, station.aim) > CROSSING) return undefined;
  // It gives up its run and its assault, so it must be going there to shoot.
  const shoots = outlook.worthAt(station.at, 'moving') > outlook.worthAt(station.at, 'spent');
  const clear = outlook.rivals.every((rival) => rival.gapFrom(station.at) > 6);
  return shoots && clear ? 'cross' : undefined;
}

export function orderBeforeMoving(outlook: Outlook, station: Station | undefined): Act | undefined {
  const { board, own } = outlook;
  if (!chiefOffersOf(board.field, own.unit).some(({ use }) => use)) return undefined;
  const use = needBeforeMoving(outlook, station);
  return use && orderFor(board, own.unit, use);
}

/** What the mission offers, and what costs nothing. It may pass up one that might never run out. */
export function takeOffer(board: Board, units: Unit[], whims: Dice): Act | undefined {
  const { field } = board;
  for (const unit of units) {
    const offer = chiefOffersOf(field, unit).find((each) =>
      isWorthIt(field, unit, board.goals, each),
    );
    if (offer && (offer.pressing || !oneIn(whims, 50)))
      return { do: 'special', unit: unit.id, id: offer.id, target: offer.targets?.[0] };
  }
  return undefined;
}
