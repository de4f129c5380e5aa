import { distance, heading, middle, type Point, rounded, TOLERANCE } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import { isOneChain } from './coherency.ts';
import type { Course } from './course.ts';
import { goalOf, wayOf } from './guide.ts';
import { footprintAt, girthOf, leastBy, sortedBy } from './nearness.ts';
import type { Obstacle } from './obstacles.ts';
import { cutShort, endOf, lastCornerOf, type Path, sweeps } from './path.ts';
import { Plan } from './plan.ts';
import { type Stand, standOf } from './stand.ts';

/** A way round terrain that is this much longer than the way across cuts a model off from its guide. */
const CUT_OFF = 3;
/** How much longer still a way round may be, and be looked for. */
const LONGEST_DETOUR = 24;

/**
 * The unit's move toward a point, for any share of its reach, before its chain is seen to. The model
 * nearest the middle finds the way, and the rest keep their places by it.
 */
export function headFor(
  course: Course,
  models: readonly Model[],
  to: Point,
  facing?: number,
): ((stride: number) => Plan) | undefined {
  const { reach } = course.pace;
  const centre = middle(models);
  const guide = leastBy(models, (model) => distance(model, centre));
  if (!guide || reach <= 0 || distance(centre, to) <= TOLERANCE) return undefined;
  const way = wayOf(course, guide, goalOf(course, models, guide, centre, to));
  const inches = Math.min(way.length, reach);
  const goesOn = way.length > reach;
  return (stride) => follow(course, models, guide, cutShort(way, inches * stride), goesOn, facing);
}

function follow(
  course: Course,
  models: readonly Model[],
  guide: Model,
  way: Path,
  goesOn: boolean,
  facing?: number,
): Plan {
  const plan = new Plan(course, models);
  const end = endOf(way);
  const x = rounded(end.x - guide.x);
  const y = rounded(end.y - guide.y);
  const lag = Math.max(1.5, way.length / 3);
  // The foremost go first, to make room for those behind.
  for (const stand of sortedBy(plan.stands, (each) => -each.x * x - each.y * y)) {
    const place = { x: stand.x + x, y: stand.y + y };
    if (stand.hull) driveTo(plan, stand, place, facing ?? heading(lastCornerOf(way), end));
    else if (!plan.advance(stand, place, { facing }) && facing !== undefined)
      pivot(plan, stand, facing);
    const lags = distance(stand, place) > lag;
    if (lags || goesOn) catchUp(plan, stand, end, lags, facing);
  }
  return plan;
}

/** One that terrain holds back, or would cut off, follows the guide round instead of the wall. */
function catchUp(plan: Plan, stand: Stand, guide: Point, lags: boolean, facing?: number): void {
  const { course } = plan;
  const { model } = stand;
  const { reach, flies, straight } = course.pace;
  if (flies || straight) return;
  const isBetween = (each: Obstacle): boolean =>
    each.outline !== undefined && sweeps(each, stand, guide, girthOf(model));
  if (!course.obstacles.some(isBetween) || !course.waysFor(model).isOpen(guide)) return;
  const across = (stand.path?.length ?? 0) + distance(stand, guide);
  const way = course.pathOf(model, guide, across + LONGEST_DETOUR);
  if (way && (lags || way.length > across + CUT_OFF))
    plan.advance(stand, endOf(cutShort(way, reach)), { facing });
}

/** A hull takes the facing unless there is no room to, or it would end far short of its place. */
function driveTo(plan: Plan, stand: Stand, place: Point, facing: number): void {
  const { model } = stand;
  const short = plan.advance(stand, place, { facing }) ? distance(stand, place) : Infinity;
  if (short <= stand.radius) return;
  const turned = { ...stand };
  const better =
    plan.advance(stand, place, { facing: model.facing }) && distance(stand, place) < short - 1;
  if (!better) plan.take(stand, turned);
}

/** CORE-59: free, where there is room. A squadron does not pivot out of coherency. */
export function pivot(plan: Plan, stand: Stand, facing: number): void {
  const turned = standOf(stand.model, footprintAt(stand, stand, facing));
  if (stand.hull) {
    const squadron = plan.stands.map((each) => (each === stand ? turned : each));
    if (!plan.attempt(stand, stand, { facing })) return;
    if (!isOneChain(squadron, plan.course.pace.coherency)) return;
  }
  plan.take(stand, turned);
}
