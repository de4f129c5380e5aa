import type { Reason } from '../kernel/refusal.ts';
import type { Field } from './field.ts';
import { type Objection, objectionTo, prohibition, worded } from './forbidding.ts';
import { isWithin } from './geometry/point.ts';
import { moverOf, paceOf } from './movement/pace.ts';
import { hasShotAt } from './shooting/volley.ts';
import type { Deed } from './state/acts.ts';
import type { Battle, Phase } from './state/battle.ts';
import { reckoned } from './state/reckonings.ts';
import { isMarked, type Unit } from './state/unit.ts';
import { sortedBy } from './table/moves/nearness.ts';
import type { Offer } from './terms.ts';
import { isPresent } from './units.ts';

const MOVEMENT: Deed[] = ['move', 'embark', 'disembark', 'tank-shock'];
const SHOOTING: Deed[] = ['shoot', 'run'];
const ASSAULT: Deed[] = ['assault', 'move'];
const TARGETED: Deed[] = ['shoot', 'assault', 'embark'];
const NO_OFFERS: readonly Offer[] = [];

/** CORE-7. */
function deedsIn(phase: Phase | null): readonly Deed[] {
  if (phase === 'movement') return MOVEMENT;
  return phase === 'shooting' ? SHOOTING : phase === 'assault' ? ASSAULT : [];
}

function whyNotFromThere(battle: Battle, unit: Unit, deed: Deed): string | undefined {
  const { where } = unit;
  if (where === 'table') return deed === 'disembark' ? 'it is not aboard anything' : undefined;
  if (where === 'reserve')
    return deed === 'move' && isMarked(unit, 'arriving') ? undefined : 'it is in reserve';
  if (!isPresent(battle, unit)) return 'it is not on the table';
  if (where === 'aboard')
    return deed === 'shoot' || deed === 'disembark' ? undefined : 'it is aboard';
  const leaves =
    deed === 'move' && battle.phase === 'movement' && moverOf(battle, unit).where === 'table';
  return leaves ? undefined : 'it has joined a unit';
}

/** CORE-6: where players may measure, a shot or a charge that could not arrive is not offered. */
function whyOutOfReach(field: Field, unit: Unit, deed: Deed, target: Unit): Objection | undefined {
  const { battle, ground } = field;
  if (!battle.settings.measuring || battle.table.real) return undefined;
  if (
    deed === 'shoot' &&
    !reckoned(battle, [target, 'shot', unit], () => hasShotAt(field, unit, target))
  ) {
    return { because: `${target.name} is out of range`, rule: 'CORE-17' };
  }
  if (deed === 'assault' && !ground.charge(battle, unit, target, paceOf(field, unit, 'assault'))) {
    return { because: `it has no way through to ${target.name}`, rule: 'CORE-40' };
  }
  return undefined;
}

function inability(field: Field, unit: Unit, deed: Deed, target?: Unit): Objection | undefined {
  const { battle } = field;
  const where = whyNotFromThere(battle, unit, deed);
  if (where) return { because: where, rule: 'CORE-8' };
  return (
    objectionTo(field, moverOf(battle, unit), deed, target) ??
    (target && whyOutOfReach(field, unit, deed, target))
  );
}

function hindrance(field: Field, unit: Unit, deed: Deed, target?: Unit): Objection | undefined {
  const { phase, active } = field.battle;
  if (unit.side !== active) return { because: 'it is not its turn', rule: 'CORE-7' };
  if (!deedsIn(phase).includes(deed))
    return { because: 'this is not the phase for it', rule: 'CORE-7' };
  return inability(field, unit, deed, target);
}

/** Whatever the turn and the phase, for rules that let a unit act out of them. */
export function whyUnable(field: Field, unit: Unit, deed: Deed, target?: Unit): Reason | undefined {
  return worded(unit, deed, inability(field, unit, deed, target));
}

export function whyNot(field: Field, unit: Unit, deed: Deed, target?: Unit): Reason | undefined {
  return worded(unit, deed, hindrance(field, unit, deed, target));
}

export function may(field: Field, unit: Unit, deed: Deed, target?: Unit): boolean {
  return !hindrance(field, unit, deed, target);
}

function isCandidate(unit: Unit, deed: Deed, target: Unit): boolean {
  const { where, side } = target;
  if (target === unit || (where !== 'table' && where !== 'joined')) return false;
  return deed === 'embark' || side !== unit.side;
}

function isTarget(field: Field, unit: Unit, deed: Deed, target: Unit): boolean {
  return isCandidate(unit, deed, target) && may(field, unit, deed, target);
}

export function targetsOf(field: Field, unit: Unit, deed: Deed): Unit[] {
  if (!may(field, unit, deed)) return [];
  return field.battle.units.filter((target) => isTarget(field, unit, deed, target));
}

/** Where players may measure, those that an assault could reach, the likeliest first. */
function withinCharge(field: Field, unit: Unit): readonly Unit[] {
  const { battle, ground } = field;
  if (!battle.settings.measuring || battle.table.real) return battle.units;
  const { reach } = paceOf(field, unit, 'assault');
  const gapTo = (other: Unit): number => ground.reckon(battle, unit, other) ?? Infinity;
  const near = battle.units.filter(
    (other) =>
      other.side !== unit.side && other.where !== 'destroyed' && isWithin(gapTo(other), reach),
  );
  return sortedBy(near, gapTo);
}

function canDo(field: Field, unit: Unit, deed: Deed): boolean {
  if (!may(field, unit, deed)) return false;
  if (!TARGETED.includes(deed)) return true;
  const others = deed === 'assault' ? withinCharge(field, unit) : field.battle.units;
  return others.some((target) => isTarget(field, unit, deed, target));
}

/** What it can do now. One that needs a target is left out if there is none. */
export function deedsOf(field: Field, unit: Unit): Deed[] {
  return deedsIn(field.battle.phase).filter((deed) => canDo(field, unit, deed));
}

export function offersOf(field: Field, unit: Unit): readonly Offer[] {
  return offered(field, unit, true);
}

/** The same, though it may leave out those that are optional. */
export function chiefOffersOf(field: Field, unit: Unit): readonly Offer[] {
  return offered(field, unit, false);
}

function offered(field: Field, unit: Unit, options: boolean): readonly Offer[] {
  const { active, phase } = field.battle;
  if (field.rules.on.offers.length === 0 || unit.side !== active || !phase) return NO_OFFERS;
  if (unit.where === 'joined' || unit.where === 'destroyed') return NO_OFFERS;
  const present = isPresent(field.battle, unit);
  if (!present && unit.where !== 'away') return NO_OFFERS;
  const offers: Offer[] = [];
  for (const rule of field.rules.on.offers) {
    const own = options || !rule.offersOptions ? rule.offers(field, unit) : undefined;
    if (own) offers.push(...own);
  }
  const barred = offers.length > 0 ? prohibition(field, unit, 'special')?.message : undefined;
  return barred ? offers.map((offer) => (offer.anyTime ? offer : { ...offer, barred })) : offers;
}

/** Only its closest model's way is planned, as the whole squad's takes far longer. */
function mightAssault(field: Field, unit: Unit): boolean {
  const { battle, ground } = field;
  if (!may(field, unit, 'assault')) return false;
  const isInReach = (target: Unit): boolean =>
    !battle.settings.measuring ||
    ground.mightCharge(battle, unit, target, paceOf(field, unit, 'assault'));
  return withinCharge(field, unit).some(
    (target) =>
      isCandidate(unit, 'assault', target) &&
      !objectionTo(field, unit, 'assault', target) &&
      isInReach(target),
  );
}

function hasSomethingToDo(field: Field, unit: Unit, exactly: boolean): boolean {
  const { phase, active } = field.battle;
  if (unit.side !== active || !phase || unit.where === 'destroyed') return false;
  const isOpen = (deed: Deed): boolean =>
    deed === 'assault' && !exactly ? mightAssault(field, unit) : canDo(field, unit, deed);
  return (
    // A target takes finding, and most that could shoot could run.
    (phase === 'shooting' && may(field, unit, 'run')) ||
    deedsIn(phase).some(isOpen) ||
    chiefOffersOf(field, unit).some(({ barred, optional }) => !barred && !optional)
  );
}

export function canAct(field: Field, unit: Unit): boolean {
  return hasSomethingToDo(field, unit, true);
}

/** The same, but also for a squad whose assault would break its coherency. */
export function mightAct(field: Field, unit: Unit): boolean {
  return hasSomethingToDo(field, unit, false);
}
