import { TOLERANCE } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Aim, Edge, Move, Pace } from '../../state/places.ts';
import type { Unit } from '../../state/unit.ts';
import { boundsAround } from '../../terrain/bounds.ts';
import { strip } from '../edges.ts';
import { Course } from './course.ts';
import { crossings, INWARD } from './crossing.ts';
import { girthOf, SNUG } from './nearness.ts';
import type { Path } from './path.ts';
import { nameOf, refuseDistance, requireChain, requireRoom, standsFor } from './poses.ts';
import { type Box, seat } from './seating.ts';
import { inOrder, type Stand } from './stand.ts';

/** TABLE-14: always enough to get wholly on. */
function reachOf({ pace }: Course, { radius }: Stand): number {
  return Math.max(pace.reach, radius + 2 * SNUG);
}

/** A path from the edge, which starts clear of everything. It is straight if it can be. */
function wayOn(course: Course, edge: Edge, stand: Stand, limit: number): Path | undefined {
  const ways = course.waysFor(stand);
  const starts = crossings(course.table, edge, stand, 0, limit).filter((at) => ways.isOpen(at));
  const direct = starts.find((from) => ways.isClear(from, stand));
  for (const from of direct ? [direct] : starts) {
    const path = course.pathOf(stand, stand, limit, from);
    if (path) return path;
  }
  return undefined;
}

/** The strip along the edge that the unit can end in. */
function stripOf({ table, pace }: Course, edge: Edge, { models }: Unit): Box {
  const deep = Math.max(
    ...models.map(
      (model) =>
        Math.max(pace.reach, model.radius + 2 * SNUG) +
        (model.hull ? model.hull.length / 2 : girthOf(model)),
    ),
  );
  return boundsAround(strip(table, edge, Math.min(deep, table.width, table.depth)).inside);
}

/** CORE-76: a unit moves on from an edge. */
export function enter(battle: Battle, unit: Unit, aim: Aim, pace: Pace, edge: Edge): Move {
  const course = new Course(battle, unit, pace);
  const { coherency } = pace;
  const fits = (stand: Stand): boolean => {
    if (!course.hasRoomFor(stand)) return false;
    stand.path = wayOn(course, edge, stand, reachOf(course, stand) + TOLERANCE / 2);
    return stand.path !== undefined;
  };
  if ('to' in aim) {
    const facing = aim.facing ?? INWARD[edge];
    const formation = { centre: aim.to, facing, gap: Math.min(1, coherency / 2), coherency, fits };
    const stands = seat(unit.models, formation, stripOf(course, edge, unit));
    return course.moveTo(inOrder(unit.models, stands ?? []));
  }
  const stands = standsFor(battle, unit, aim.poses, true);
  for (const stand of stands) {
    requireRoom(battle, unit, course.obstacles, stand, stands);
    if (fits(stand)) continue;
    const needed = wayOn(course, edge, stand, Infinity)?.length;
    refuseDistance(nameOf(battle, unit, stand.model), needed, reachOf(course, stand));
  }
  requireChain(battle, unit, stands, coherency);
  return course.moveTo(stands);
}
