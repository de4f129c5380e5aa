import { along, distance, heading, hypot, type Point } from '../../../battle/geometry/point.ts';
import { nearestOnOutline } from '../../../battle/geometry/polygon.ts';
import { clamp, toward } from '../../../battle/table/moves/nearness.ts';
import type { Stride } from '../../../battle/terms.ts';
import { mapped } from '../../../kernel/arrays.ts';
import type { Line } from './land.ts';
import type { Footing, Outlook } from './outlook.ts';

/** A place that a unit could move to. */
export interface Station {
  /** What it is told, and where it can expect to end up. */
  aim: Point;
  at: Point;
  /** It has to roll for difficult terrain. */
  slowed: boolean;
  /** In points, over staying where it is. */
  gain: number;
}

/** An inch in each direction that is tried, if its aim lies to the right. */
const VEERS = [30, -30, 75, -75, 130, -130, 180].map((veer) => along({ x: 0, y: 0 }, veer, 1));
/** In inches: what it can count on in difficult terrain, and a vehicle's combat speed. */
const WADE = 4.3;
const COMBAT_SPEED = 6;
/** So many models, or fewer. */
const SMALL = 8;
/** As a share of its worth: a move that gains less is not worth making. */
const BOTHER = 0.004;

/** The near side of each piece of cover within reach, far enough in for most of the unit. */
function shelters({ board, own }: Outlook, reach: number): Point[] {
  const places: Point[] = [];
  if (own.vehicle) return places;
  const here = board.land.pieceAt(own.at);
  for (const { piece, bounds } of board.land.shelters) {
    if (piece === here || hypot(bounds.x - own.at.x, bounds.y - own.at.y) > bounds.radius + reach)
      continue;
    const rim = nearestOnOutline(own.at, piece.outline);
    const place = toward(rim, bounds, Math.min(1 + own.spread / 2, distance(rim, bounds)));
    if (distance(own.at, place) <= reach) places.push(place);
  }
  return places;
}

function placesFor(outlook: Outlook, reach: number): Point[] {
  const { own } = outlook;
  const { aim } = outlook.purpose;
  const ahead = heading(own.at, aim);
  const stride = along({ x: 0, y: 0 }, ahead, reach);
  const places = mapped(VEERS, ({ x, y }) => ({
    x: own.at.x + x * stride.x - y * stride.y,
    y: own.at.y + x * stride.y + y * stride.x,
  }));
  if (distance(own.at, aim) > reach / 2) places.push(along(own.at, ahead, reach / 2));
  for (const { enemy, fronts } of outlook.rivals.slice(0, 2)) {
    const gap = distance(own.at, enemy.at) - fronts;
    if (enemy.at !== aim && gap > 2 && gap < reach + 12)
      places.push(toward(own.at, enemy.at, Math.min(reach, gap - 1.2)));
  }
  if (own.kit.type === 'vehicle' && reach > COMBAT_SPEED)
    for (const veer of [0, 60, -60, 180])
      places.push(along(own.at, ahead + veer, COMBAT_SPEED - 0.1));
  for (const place of shelters(outlook, reach)) places.push(place);
  return places;
}

/** CORE-12: the share of the unit that dangerous terrain can be expected to cost. */
function mishap({ own, board }: Outlook, pace: Stride, way: Line, end: Point): number {
  if (pace.surefooted) return 0;
  const unridable = pace.terrain === 'dangerous';
  const crossing = Number(way.dangerous || (way.rough > 0 && unridable));
  if (own.vehicle) return 0.06 * crossing;
  const { models } = own.unit;
  if (models.length === 1) return crossing / own.wounds / 6;
  const testing = Math.max(
    pace.flies ? 0 : crossing,
    own.shareIn(board.land, unridable ? 'rough' : 'dangerous', end),
  );
  // CORE-52: a few losses may put a small unit to flight.
  return ((testing * models.length) / own.wounds / 6) * (models.length <= SMALL ? 2 : 1);
}

function footingAfter({ own }: Outlook, inches: number, footing: Footing): Footing {
  if (footing === 'spent' || own.kit.type !== 'vehicle') return footing;
  return inches > COMBAT_SPEED * (own.kit.rules.includes('fast') ? 2 : 1) ? 'spent' : footing;
}

/** The best place that it can move to at that pace, if any is better than where it is. */
export function bestStation(outlook: Outlook, pace: Stride, footing: Footing): Station | undefined {
  const { own, board } = outlook;
  const { pull } = outlook.purpose;
  const { land } = board;
  const { width, depth } = board.field.battle.table;
  const short = outlook.shortAt(own.at);
  const staying = outlook.worthAt(own.at, footing === 'spent' ? footing : 'still');
  // Where the straight way is barred, only the referee's way round is sure to lead anywhere.
  const barred = !pace.flies && land.line(own.at, outlook.purpose.aim).impassable;
  let best: Station | undefined;

  const weigh = (to: Point, direct: boolean): void => {
    const length = Math.min(pace.reach, own.distanceTo(to));
    const end = toward(own.at, to, length);
    const way = land.line(pace.flies ? end : own.at, end);
    if (way.impassable && !direct) return;
    const rough =
      way.rough > 0 || (own.spread > 0 && own.wades(land, end.x - own.at.x, end.y - own.at.y));
    const slowed = pace.slowed === true || (pace.terrain === 'slows' && rough);
    const inches = Math.min(length, slowed ? WADE : length) * (way.impassable ? 0.7 : 1);
    const at = toward(own.at, to, inches);
    const left = outlook.shortAt(at);
    const arrival = outlook.purpose.duty ? 2 * (Number(left === 0) - Number(short === 0)) : 0;
    const progress = short - left + arrival;
    const onTheWay =
      pull * (barred && !direct ? Math.min(progress, progress / 2) : progress) -
      own.worth * own.stake * mishap(outlook, pace, way, at) -
      staying;
    const toBeat = (best?.gain ?? BOTHER * own.worth) - onTheWay;
    const worth = outlook.worthAt(at, footingAfter(outlook, inches, footing), toBeat);
    if (worth > toBeat)
      best = { aim: direct && barred ? to : end, at, slowed, gain: worth + onTheWay };
  };

  const { quarry } = outlook.purpose;
  const room =
    distance(own.at, outlook.purpose.aim) - (quarry && !barred ? quarry.fronts + 1.2 : 0);
  if (room > 0.1) weigh(toward(own.at, outlook.purpose.aim, room), true);
  const margin = Math.min(own.kit.radius, 1);
  for (const { x, y } of placesFor(outlook, pace.reach))
    weigh({ x: clamp(x, margin, width - margin), y: clamp(y, margin, depth - margin) }, false);
  return best;
}

/** The best of some places to be put down in, from off the table. */
export function bestLanding(
  outlook: Outlook,
  places: Point[],
  footing: Footing,
): Point | undefined {
  let [best, most] = [places[0], -Infinity];
  for (const at of places) {
    const going = outlook.board.land.pieceAt(at)?.going;
    if (going === 'impassable' || going === 'dangerous') continue;
    const detour = outlook.purpose.pull * outlook.shortAt(at);
    const worth = outlook.worthAt(at, footing, most + detour) - detour;
    if (worth > most) [best, most] = [at, worth];
  }
  return best;
}
