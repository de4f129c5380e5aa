import { distance, heading, middle, type Point, rounded, TOLERANCE } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Aim, Move, Pace } from '../../state/places.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { isOneChain } from './coherency.ts';
import { Course, type Stand } from './course.ts';
import { enter } from './entry.ts';
import { closeRanks, mend } from './mending.ts';
import { clamp, footprintAt, girthOf, leastBy, sortedBy, toward } from './nearness.ts';
import { cutShort, endOf, lastCornerOf, type Path, straightPath, sweeps } from './path.ts';
import { Plan, standOf } from './plan.ts';
import { takePoses } from './poses.ts';

/** The shares of its move that a unit tries, until it can keep its chain. */
const STRIDES = [1, 0.7, 0.4, 0.15];

/** TABLE-13: a way round dangerous terrain may be this many times as long as the way through. */
const LIKE_LENGTH = 1.3;

export function march(battle: Battle, unit: Unit, aim: Aim, pace: Pace): Move {
  if (pace.entersBy) return enter(battle, unit, aim, pace, pace.entersBy);
  const fighting = pace.keepOff === 0 && unit.foes.length > 0;
  const course = new Course(battle, unit, pace, fighting ? unit.foes : undefined);
  if ('poses' in aim) return course.moveTo(takePoses(battle, course, unit, aim.poses));
  return course.moveTo(marchOn(course, unit.models, aim.to, aim.facing).stands);
}

/** The model nearest the middle finds the way, and the rest keep their places by it. */
export function marchOn(
  course: Course,
  models: readonly Model[],
  to: Point,
  facing?: number,
): Plan {
  const { reach, coherency } = course.pace;
  const centre = middle(models);
  const guide = leastBy(models, (model) => distance(model, centre));
  if (guide && reach > 0 && distance(centre, to) > TOLERANCE) {
    const way = wayOf(course, guide, goalOf(course, models, guide, centre, to));
    for (const stride of STRIDES) {
      const plan = follow(
        course,
        models,
        guide,
        cutShort(way, Math.min(way.length, reach) * stride),
        facing,
      );
      if (mend(plan, facing)) return plan;
    }
  }
  if (!isOneChain(models, coherency)) return closeRanks(course, models);
  const plan = new Plan(course, models);
  if (facing !== undefined) for (const stand of plan.stands) pivot(plan, stand, facing);
  return plan;
}

/** Where the guide stands when the middle is as near to the aim as the table's edges allow. */
function goalOf(
  { table }: Course,
  models: readonly Model[],
  guide: Model,
  centre: Point,
  to: Point,
): Point {
  let x = to.x - centre.x;
  let y = to.y - centre.y;
  for (const model of models) {
    const girth = girthOf(model);
    x = clamp(x, girth - model.x, table.width - girth - model.x);
    y = clamp(y, girth - model.y, table.depth - girth - model.y);
  }
  return { x: guide.x + x, y: guide.y + y };
}

/** The whole way, however far. A goal that is in an obstacle is approached from the near side. */
function wayOf(course: Course, guide: Model, goal: Point): Path {
  const direct = straightPath(guide, goal);
  if (course.pace.straight) return direct;
  const ways = course.waysFor(guide);
  let short = 0;
  while (short < direct.length && !ways.isOpen(toward(goal, guide, short))) short += 0.25;
  if (short >= direct.length) return direct;
  const shortest = ways.between(guide, toward(goal, guide, short), Infinity);
  if (!shortest) return direct;
  const way =
    course.skirting('dangerous', guide, shortest, shortest.length * LIKE_LENGTH) ?? shortest;
  if (short === 0) return way;
  return way.points.length === 2
    ? direct
    : { points: [...way.points, goal], length: way.length + short };
}

function follow(
  course: Course,
  models: readonly Model[],
  guide: Model,
  way: Path,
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
    if (distance(stand, place) > lag) catchUp(plan, stand, end, facing);
  }
  return plan;
}

/** One that terrain cuts off from its place follows the guide round, instead of hugging the wall. */
function catchUp(plan: Plan, stand: Stand, guide: Point, facing?: number): void {
  const { course } = plan;
  const { model } = stand;
  const { reach, flies, straight } = course.pace;
  if (flies || straight || !course.waysFor(model).isOpen(guide)) return;
  if (!course.obstacles.some((each) => each.outline && sweeps(each, stand, guide, girthOf(model))))
    return;
  const way = course.pathOf(model, guide, 2 * distance(model, guide) + reach);
  if (way) plan.advance(stand, endOf(cutShort(way, reach)), { facing });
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
function pivot(plan: Plan, stand: Stand, facing: number): void {
  const turned = standOf(stand.model, footprintAt(stand, stand, facing));
  if (stand.hull) {
    const squadron = plan.stands.map((each) => (each === stand ? turned : each));
    if (!plan.attempt(stand, stand, { facing })) return;
    if (!isOneChain(squadron, plan.course.pace.coherency)) return;
  }
  plan.take(stand, turned);
}
