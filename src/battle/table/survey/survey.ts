import { mapped, only } from '../../../kernel/arrays.ts';
import { gap, gapBetween, isInRange } from '../../geometry/footprint.ts';
import { type Battle, presenceOf } from '../../state/battle.ts';
import { reckoned } from '../../state/reckonings.ts';
import type { Model, Unit } from '../../state/unit.ts';
import type { Survey } from '../ground.ts';
import { aimBlast, aroundHull, isUnder, underBlast } from './blast.ts';
import { cover } from './cover.ts';
import { facingToward } from './facing.ts';
import { blockersBetween, seesAny } from './line-of-sight.ts';
import { nearestShelter } from './shelter.ts';
import { standpointOf } from './standing.ts';
import { layTemplate } from './template.ts';

function reckon(battle: Battle, unit: Unit, other: Unit): number | undefined {
  const least = gapBetween(presenceOf(battle, unit), presenceOf(battle, other));
  return least === Infinity ? undefined : Math.max(0, least);
}

function mightSee(battle: Battle, unit: Unit, other: Unit): boolean {
  const look = (): boolean => {
    const eyes = presenceOf(battle, unit);
    const targets = presenceOf(battle, other);
    const blockers = blockersBetween(battle, eyes, targets);
    return eyes.some((eye) => seesAny(blockers, eye, targets));
  };
  // A copy that is planned with will not be asked about again.
  return battle.units[unit.id] === unit ? reckoned(battle, [other, 'seen', unit], look) : look();
}

function reachesAny(model: Model, others: readonly Model[], inches: number): boolean {
  for (const other of others) if (isInRange(model, other, inches)) return true;
  return false;
}

/** The virtual table's answers, which geometry gives. */
export const survey: Survey = {
  reckon,
  mightSee,

  isNear(battle, unit, others, inches) {
    const models = presenceOf(battle, unit);
    return others.some((other) =>
      presenceOf(battle, other).some((model) => reachesAny(model, models, inches)),
    );
  },

  isNearPoint: (battle, point, units) =>
    units.some((unit) =>
      presenceOf(battle, unit).some((model) => isUnder(model, point, point.radius)),
    ),

  nearestSeen(battle, unit, others) {
    let nearest: Unit | undefined;
    let least = Infinity;
    for (const other of others) {
      const away = reckon(battle, unit, other) ?? Infinity;
      if (away < least && mightSee(battle, unit, other)) [nearest, least] = [other, away];
    }
    return nearest;
  },

  inReach(battle, unit, firers, target, inches) {
    const targets = presenceOf(battle, target);
    const eyeOf = (firer: Model): Model => standpointOf(battle, unit, firer);
    const inRange = only(firers, (firer) => reachesAny(eyeOf(firer), targets, inches));
    if (inRange.length === 0) return inRange;
    const isLone =
      unit.where === 'table' && unit.models.length === 1 && inRange[0] === unit.models[0];
    if (isLone) return mightSee(battle, unit, target) ? inRange : [];
    const blockers = blockersBetween(battle, mapped(inRange, eyeOf), targets);
    return only(inRange, (firer) => seesAny(blockers, eyeOf(firer), targets));
  },

  facing(battle, unit, firer, target) {
    const eye = standpointOf(battle, unit, firer);
    const [nearest] = presenceOf(battle, target).toSorted((a, b) => gap(eye, a) - gap(eye, b));
    return nearest ? facingToward(nearest, eye) : 'front';
  },

  cover,
  aimBlast,
  underBlast,
  layTemplate,
  aroundHull,
  nearestShelter,
};
