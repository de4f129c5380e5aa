import type { Point } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import type { Course } from './course.ts';
import { clamp, girthOf, toward } from './nearness.ts';
import { type Path, straightPath } from './path.ts';

/** TABLE-13: a way round dangerous terrain may be this many times as long as the way through. */
const LIKE_LENGTH = 1.3;

/** Where the guide stands when the middle is as near to the aim as the table's edges allow. */
export function goalOf(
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
export function wayOf(course: Course, guide: Model, goal: Point): Path {
  const direct = straightPath(guide, goal);
  if (course.pace.straight) return direct;
  const ways = course.waysFor(guide);
  let short = 0;
  let end = goal;
  for (; short < direct.length && ways.barrierAt(end); end = toward(goal, guide, short))
    short += 0.25;
  if (short >= direct.length) return direct;
  const shortest = ways.between(guide, end, Infinity);
  if (!shortest) return direct;
  const way =
    course.skirting('dangerous', guide, shortest, shortest.length * LIKE_LENGTH) ?? shortest;
  if (short === 0) return way;
  return way.points.length === 2
    ? direct
    : { points: [...way.points, goal], length: way.length + short };
}
