import { cornersOf, type Footprint, isInRange } from '../../geometry/footprint.ts';
import { along, distance, heading, type Point } from '../../geometry/point.ts';
import { nearestOnSegment } from '../../geometry/polygon.ts';
import type { Stand } from './course.ts';
import { SNUG, sortedBy, toward } from './nearness.ts';
import type { Plan } from './plan.ts';

/** Turns from the straight approach. Six like bases fit round one, a shade over 60° apart. */
const TURNS = [15, 30, 45, 60.5, 75, 90, 105, 121, 140, 160].flatMap((turn) => [turn, -turn]);

/** Where a base can touch the enemy, the straight approach first. */
function* placesAgainst(model: Footprint, enemy: Footprint): Generator<Point> {
  const clearance = model.radius + SNUG;
  if (!enemy.hull) {
    const span = enemy.radius + clearance;
    yield toward(enemy, model, span);
    const approach = heading(enemy, model);
    for (const turn of TURNS) yield along(enemy, approach + turn, span);
    yield along(enemy, approach + 180, span);
    return;
  }
  const corners = cornersOf(enemy, enemy.hull);
  const places = corners.flatMap((corner, at) => {
    const before = corners.at(at - 1) ?? corner;
    const outward = heading(before, corner) - 90;
    const marks = [nearestOnSegment(model, before, corner)];
    for (let gone = 0; gone < distance(before, corner); gone += 0.35)
      marks.push(toward(before, corner, gone));
    const round = [heading(corner, model), outward + 45].map((way) =>
      along(corner, way, clearance),
    );
    return [...marks.map((mark) => along(mark, outward, clearance)), ...round];
  });
  yield* sortedBy(places, (place) => distance(place, model));
}

/** How the model would stand in base contact with the enemy, by about its shortest way. */
export function contactWith(
  plan: Plan,
  stand: Stand,
  enemy: Footprint,
  suits?: (end: Footprint) => boolean,
): Stand | undefined {
  const { model } = stand;
  const { reach } = plan.course.pace;
  if (!isInRange(model, enemy, reach)) return undefined;
  const touches = (end: Footprint): boolean => isInRange(end, enemy, 0) && (!suits || suits(end));
  for (const place of placesAgainst(model, enemy)) {
    // At the very limit it stops a shade short, which is still contact.
    const short = distance(model, place) - reach;
    if (short > 0.02) break;
    const end = short > 0 ? toward(model, place, reach + SNUG) : place;
    const found = plan.attempt(stand, end, { facing: heading(end, enemy), suits: touches });
    if (found) return found;
  }
  return undefined;
}
