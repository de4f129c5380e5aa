import type { Field } from '../../battle/field.ts';
import { circleGap } from '../../battle/geometry/footprint.ts';
import { isWithin } from '../../battle/geometry/point.ts';
import { type Battle, kitOf, presenceOf } from '../../battle/state/battle.ts';
import type { Arm, Kit } from '../../battle/state/kit.ts';
import type { Model, Unit } from '../../battle/state/unit.ts';
import { canLock, firstKit } from '../../battle/units.ts';

/** Rules of thumb for what a unit can do to another. The referee has the last word. */

const USUAL_STRENGTH = 4;
const SHORT_RANGE = 12;

/** Between their nearest models, counting a hull as the circle round it. */
export function roughGap(battle: Battle, unit: Unit, other: Unit): number {
  return roughGapBetween(presenceOf(battle, unit), presenceOf(battle, other));
}

export function roughGapBetween(some: readonly Model[], others: readonly Model[]): number {
  let least = Infinity;
  for (const one of some)
    for (const other of others) least = Math.min(least, circleGap(one, other));
  return least;
}

/** CORE-19 and CORE-62: a 6 would do something. */
function canHurt(strength: number, { profile }: Kit, facing: 'side' | 'rear'): boolean {
  return profile.armour ? strength + 6 >= profile.armour[facing] : strength + 3 >= profile.t;
}

function isUsefulGun(arm: Arm, victim: Kit): boolean {
  if (arm.kind === 'melee') return false;
  const venomous = arm.traits.includes('sniper') || arm.traits.includes('poisoned');
  const strength = arm.strength ?? (arm.rolled ? 7 : USUAL_STRENGTH);
  return (venomous && !victim.profile.armour) || canHurt(strength, victim, 'side');
}

export function rangeOfGun({ battle }: Field, arm: Arm): number {
  return arm.traits.includes('template')
    ? battle.settings.templateLength
    : (arm.range ?? SHORT_RANGE);
}

function serves(field: Field, arm: Arm, victim: Kit, gap: number): boolean {
  return isUsefulGun(arm, victim) && isWithin(gap, rangeOfGun(field, arm));
}

/** Its weapons that could hurt the target from so far away. */
export function gunsFor(field: Field, unit: Unit, target: Unit, gap: number): Arm[] {
  const victim = firstKit(field.battle, target);
  const guns: Arm[] = [];
  for (const model of unit.models) {
    for (const arm of kitOf(field.battle, model).weapons) {
      if (serves(field, arm, victim, gap)) guns.push(arm);
    }
  }
  return guns;
}

export function hasGunFor(field: Field, unit: Unit, target: Unit, gap: number): boolean {
  const victim = firstKit(field.battle, target);

  return unit.models.some((model) =>
    kitOf(field.battle, model).weapons.some((arm) => serves(field, arm, victim, gap)),
  );
}

function bestBlow({ profile, weapons, rules, type }: Kit, victim: Kit): number {
  const doubled = weapons.some(({ traits }) => traits.includes('power-fist'));
  const strength = doubled ? 2 * profile.s : profile.s;
  if (!victim.profile.armour) return strength;
  if (type === 'monstrous-creature' || rules.includes('melta-bombs')) return 10;
  return rules.includes('krak-grenades') ? Math.max(6, strength) : strength;
}

export function canHurtByHand({ battle }: Field, unit: Unit, target: Unit): boolean {
  const victim = firstKit(battle, target);
  const facing = victim.type === 'walker' ? 'side' : 'rear';
  return (
    canLock(battle, unit) &&
    unit.models.some((model) => canHurt(bestBlow(kitOf(battle, model), victim), victim, facing))
  );
}

/** CORE-27: it cannot assault after firing this. */
export function isBraced({ kind }: Arm): boolean {
  return kind === 'rapid-fire' || isHeavy({ kind });
}

export function isHeavy({ kind }: Pick<Arm, 'kind'>): boolean {
  return kind === 'heavy' || kind === 'ordnance';
}
