import type { Field, Rule } from '../field.ts';
import { bodyOf, ridersOf } from '../state/battle.ts';
import { isLocked, isMarked, markOf, type Unit } from '../state/unit.ts';
import { allegianceOf, firstKit, typeOf } from '../units.ts';
import { damageRolls, takeDamage } from '../vehicles/damage.ts';
import { explosion, wreck } from '../vehicles/destruction.ts';
import { hullHits } from '../vehicles/hull-hits.ts';
import { wounding } from '../wounds/wounding.ts';
import { firing } from './firing.ts';
import { canFire, weaponsOf } from './gunners.ts';
import { shoot } from './shoot.ts';
import { isIndirect } from './volley.ts';

/** For shooting and assaults alike. */
export function whyNoTarget({ battle }: Field, unit: Unit, target: Unit): string | undefined {
  if (bodyOf(battle, target).where !== 'table') return `${target.name} is not on the table`;
  const empty =
    typeOf(battle, target) === 'building' &&
    !ridersOf(battle, target) &&
    !firstKit(battle, target).crewed;
  // CORE-74.
  if (empty && !battle.settings.emptyBuildingsAreTargets) return `${target.name} is empty`;
  const side = allegianceOf(battle, target);
  return side === unit.side || (side === null && !empty) ? `${target.name} is no enemy` : undefined;
}

function whyNotAt(field: Field, unit: Unit, target: Unit): string | undefined {
  const { battle, ground } = field;
  const why = whyNoTarget(field, unit, target);
  if (why) return why;
  // CORE-57.
  if (target.where === 'joined' && typeOf(battle, target) !== 'monstrous-creature') {
    return `${target.name} cannot be picked out`;
  }
  if (isLocked(bodyOf(battle, target))) return `${target.name} is locked in combat`;
  const seen =
    ground.mightSee(battle, unit, target) ||
    weaponsOf(field, unit).some((arm) => isIndirect({ arm }));
  return seen ? undefined : `it cannot see ${target.name}`;
}

export const shooting: Rule = {
  id: 'CORE-17',
  name: 'Shooting',
  procedures: [shoot, firing, wounding, hullHits, damageRolls, takeDamage, wreck, explosion],
  forbids: {
    shoot(field, unit, target) {
      if (isMarked(unit, 'shot')) return 'it has already shot';
      if (!canFire(field, unit)) return 'it has no weapon that can fire this turn';
      return target && whyNotAt(field, unit, target);
    },
  },
};

export const assaultAfterShooting: Rule = {
  id: 'CORE-27',
  name: 'Assaulting after shooting',
  forbids: {
    assault({ battle }, unit, target) {
      if (isMarked(unit, 'fired-heavy')) return 'it fired rapid fire or heavy weapons';
      const shot = markOf(unit, 'shot')?.value;
      const shotAt = shot === undefined ? undefined : battle.units[shot];
      // CORE-39.
      const other = target && shotAt && bodyOf(battle, shotAt) !== target;
      return other ? `it shot at ${shotAt.name}` : undefined;
    },
  },
};
