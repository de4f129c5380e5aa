import { gap, gapToPoint, isInRange } from '../../geometry/footprint.ts';
import { distance, isWithin, type Point, TOLERANCE } from '../../geometry/point.ts';
import { type Battle, presenceOf } from '../../state/battle.ts';
import type { Circle } from '../../state/places.ts';
import type { Model, Unit } from '../../state/unit.ts';
import type { Shell, Struck } from '../ground.ts';
import { blockersBetween, seesAny } from './line-of-sight.ts';
import { circleAround } from './screens.ts';
import { standpointOf } from './standing.ts';
import { friendsOf, struckBy } from './struck.ts';

export function isUnder(model: Model, centre: Point, radius: number): boolean {
  return (
    isWithin(distance(model, centre) - model.radius, radius) &&
    isWithin(gapToPoint(model, centre), radius)
  );
}

/** TABLE-8: over the centre of a model. Of equally good ones, the nearest. */
export function aimBlast(
  battle: Battle,
  unit: Unit,
  firer: Model,
  target: Unit,
  { width, range, minimumRange = 0, barrage, at }: Shell,
): Point | undefined {
  const eye = standpointOf(battle, unit, firer);
  const targets = presenceOf(battle, target);
  const radius = width / 2;
  const spread = circleAround(targets);
  const friends = friendsOf(battle, unit, (one) => isUnder(one, spread, spread.radius + radius));
  const blockers = barrage ? [] : blockersBetween(battle, [eye], targets);

  let best: { model: Model; covered: number; away: number } | undefined;
  for (const model of targets) {
    const away = Math.max(0, gap(eye, model));
    if (!isWithin(away, range) || away < minimumRange - TOLERANCE) continue;
    if (friends.some((friend) => isUnder(friend, model, radius))) continue;
    if (!seesAny(blockers, eye, [model])) continue;
    if (model.id === at) return { x: model.x, y: model.y };
    let covered = 0;
    for (const other of targets) if (isUnder(other, model, radius)) covered++;
    if (!best || covered > best.covered || (covered === best.covered && away < best.away)) {
      best = { model, covered, away };
    }
  }
  return best && { x: best.model.x, y: best.model.y };
}

export function underBlast(battle: Battle, blast: Circle, target: Unit): Struck[] {
  const { width, depth } = battle.table;
  const beyondEdge = Math.max(-blast.x, -blast.y, blast.x - width, blast.y - depth);
  if (!isWithin(beyondEdge, 0)) return [];
  return struckBy(
    battle,
    {
      from: blast,
      touches: (model) => isUnder(model, blast, blast.radius),
      isCentredOn: (model) => isUnder(model, blast, 0),
    },
    target,
  );
}

export function aroundHull(battle: Battle, vehicle: Model, inches: number): Struck[] {
  return struckBy(battle, {
    from: vehicle,
    touches: (model) => model.id !== vehicle.id && isInRange(model, vehicle, inches),
  });
}
