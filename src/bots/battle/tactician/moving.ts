import { may } from '../../../battle/deeds.ts';
import { distance, heading, type Point } from '../../../battle/geometry/point.ts';
import type { Act, March } from '../../../battle/state/acts.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import type { Edge } from '../../../battle/state/places.ts';
import { isMarked, type Unit } from '../../../battle/state/unit.ts';
import { onEdge } from '../../../battle/table/edges.ts';
import { sortedBy } from '../../../battle/table/moves/nearness.ts';
import { mapped } from '../../../kernel/arrays.ts';
import { must } from '../../../kernel/refusal.ts';
import { canAlight, onTable } from '../bot.ts';
import type { Board } from './board.ts';
import { mustStir } from './duties.ts';
import { orderBeforeMoving } from './orders.ts';
import { Outlook } from './outlook.ts';
import { bestLanding, bestStation } from './stations.ts';

/** In inches: how near to its prey or its post riders get out. */
const GETS_OUT = { prey: 14, post: 7 };
/** No command holds more. */
const MOST_AT_ONCE = 200;

export function getOut(board: Board, unit: Unit): Act | undefined {
  const { field } = board;
  if (unit.where !== 'aboard' || !may(field, unit, 'disembark')) return undefined;
  const outlook = new Outlook(board, board.sketch(unit));
  const { own } = outlook;
  const { duty, aim } = outlook.purpose;
  const transport = unitOf(field.battle, must(unit.host, 'transport'));
  const stuck = !isMarked(transport, 'moved') && !may(field, transport, 'move');
  const near =
    duty?.goal.to !== 'leave' && distance(own.at, aim) <= GETS_OUT[duty ? 'post' : 'prey'] + 2;
  // A building is there to be held, for as long as there is anything to shoot from it.
  const garrison = transport.side === null && !duty && outlook.worthAt(own.at, 'still') > 0;
  if (garrison || !(near || stuck)) return undefined;
  const to = onTable(field.battle.table, aim);
  return canAlight(field, unit, to) ? { do: 'disembark', unit: unit.id, to } : undefined;
}

function placesAlong({ field }: Board, edge: Edge, inches: number): Point[] {
  const { table } = field.battle;
  const length = edge === 'top' || edge === 'bottom' ? table.width : table.depth;
  return Array.from({ length: Math.floor(length / 4) }, (_, at) =>
    onEdge(table, edge, { x: 2 + 4 * at, y: 2 + 4 * at }, inches),
  );
}

/** A deep strike comes down short of its aim, since it may scatter. */
function arrivalOf(outlook: Outlook): Point {
  const { board, own } = outlook;
  const { aim } = outlook.purpose;
  const { entersBy, reach } = own.legs.move;
  if (!entersBy) return { x: (2 * aim.x + own.at.x) / 3, y: (2 * aim.y + own.at.y) / 3 };
  return bestLanding(outlook, placesAlong(board, entersBy, reach - 0.5), 'moving') ?? aim;
}

export interface Marcher {
  march: March;
  /** How far it has to go. */
  short: number;
}

/** Those in front go first, to make room. */
export function together(marches: Marcher[]): Act | undefined {
  const acts = mapped(
    sortedBy(marches, ({ short }) => short),
    ({ march }) => march,
  );
  return acts.length > 1 ? { do: 'together', acts: acts.slice(0, MOST_AT_ONCE) } : acts[0];
}

/** An order that some unit should try first, or else every move that is worth making. */
export function moveAll(board: Board, units: Unit[]): Act | undefined {
  const { field } = board;
  const { phase, table } = field.battle;
  const marches: Marcher[] = [];
  for (const unit of units) {
    if (unit.where === 'joined' || !may(field, unit, 'move')) continue;
    const outlook = new Outlook(board, board.sketch(unit));
    const { own, rivals } = outlook;
    const { duty } = outlook.purpose;
    let to: Point | undefined;
    if (unit.where === 'table') {
      const station = bestStation(
        outlook,
        own.legs.move,
        phase === 'movement' ? 'moving' : 'spent',
      );
      const order = phase === 'movement' && orderBeforeMoving(outlook, station);
      if (order) return order;
      to = station?.aim ?? (duty && mustStir(duty) ? duty.at : undefined);
    } else to = arrivalOf(outlook);
    if (!to) continue;
    const foe = own.vehicle ? rivals[0]?.enemy : undefined;
    const aim = { to: onTable(table, to), facing: foe && Math.round(heading(to, foe.at)) };
    marches.push({ march: { do: 'move', unit: unit.id, aim }, short: outlook.shortAt(own.at) });
  }
  return together(marches);
}
