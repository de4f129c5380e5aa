import { allOf, mapped, only, plus } from '../../kernel/arrays.ts';
import { neededToWound } from '../attacks/to-wound.ts';
import type { Field } from '../field.ts';
import { isWithin } from '../geometry/point.ts';
import { kitOf } from '../state/battle.ts';
import type { Arm } from '../state/kit.ts';
import { hasAnyMark, isMarked, type Model, type Unit } from '../state/unit.ts';
import { anyHas, firstKit, isVehicleType, speedOf } from '../units.ts';
import { armsOf, isSilenced } from '../vehicles/condition.ts';
import { firingRoom, transportOf } from '../vehicles/transports.ts';
import { blastWidth } from './salvo.ts';

/** What a player may say about a volley. */
export interface Wish {
  weapons?: string[];
  at?: number;
}

/** A model with a weapon that it can fire this turn. */
export interface Gunner {
  model: Model;
  arm: Arm & { extraShots?: number; spent?: boolean };
  /** It fires as a model that has moved. */
  moving: boolean;
  /** Firing stops its unit from assaulting. */
  braced: boolean;
}

export const RAPID_FIRE_RANGE = 12;
/** CORE-60. */
const DEFENSIVE_STRENGTH = 4;
const WEAPONS_AT = {
  normal: { stationary: Infinity, combat: 1, cruising: 0, 'flat-out': 0 },
  fast: { stationary: Infinity, combat: Infinity, cruising: 1, 'flat-out': 0 },
};

function isPower({ traits }: Arm): boolean {
  return traits.includes('psychic');
}

/** CORE-60. Ruling: so is a gun with no Strength, but not one that rolls for it. */
function isDefensive({ strength = 0, rolled }: Arm): boolean {
  return strength <= DEFENSIVE_STRENGTH && !rolled?.strength;
}

/** A power that is listed as ordnance keeps its marker. */
function traitsOfPower(arm: Arm): Arm['traits'] {
  return arm.kind === 'ordnance' ? [...arm.traits, 'large-blast'] : arm.traits;
}

const COUNT_AS_MOVING = ['moved', 'regrouped', 'disembarked', 'embarked'];

/** CORE-8, CORE-54, CORE-55, CORE-70 and CORE-78. */
export function hasMoved({ battle }: Field, unit: Unit, model: Model): boolean {
  const transport = transportOf(battle, unit);
  if (transport && speedOf(transport) !== 'stationary') return true;
  return unit.fallingBack || hasAnyMark(unit, COUNT_AS_MOVING, model);
}

/** CORE-16, CORE-17 and CORE-60: how many weapons, besides a vehicle's defensive ones. */
function allowance({ battle }: Field, unit: Unit, model: Model): number {
  const { type } = kitOf(battle, model);
  if (type === 'monstrous-creature') return 2;
  if (!isVehicleType(type)) return 1;
  if (type === 'walker') return isMarked(unit, 'landed') ? 0 : Infinity;
  return WEAPONS_AT[anyHas(battle, unit, 'fast') ? 'fast' : 'normal'][speedOf(unit)];
}

/** A weapon as the rules leave it. A shooting power counts as an assault weapon (CORE-58). */
function armAsFired(field: Field, unit: Unit, own: Arm): Gunner['arm'] {
  let arm: Gunner['arm'] = own;
  if (isPower(own)) arm = { ...own, kind: 'assault', traits: traitsOfPower(own) };
  for (const rule of field.rules.on.arms) {
    const change = rule.arms(field, unit, arm);
    if (change) arm = { ...arm, ...change };
  }
  return arm;
}

/** Every way of firing that is open to a model. */
function choicesOf(field: Field, unit: Unit, model: Model): Gunner[] {
  const { battle, rules } = field;
  const { type, profile } = kitOf(battle, model);
  if (profile.bs === 0 || isSilenced(unit, model) || allowance(field, unit, model) === 0) return [];
  const vehicle = isVehicleType(type);
  const steady = vehicle || rules.on.steady.some((rule) => rule.steady(field, unit, model));
  const moving = !steady && hasMoved(field, unit, model);
  let choices: Gunner[] = [];
  for (const own of armsOf(battle, unit, model)) {
    if (own.kind === 'melee') continue;
    const arm = armAsFired(field, unit, own);
    const heavy = arm.kind === 'heavy' || arm.kind === 'ordnance';
    // CORE-27, CORE-31 and CORE-58.
    if ((heavy && moving) || arm.spent) continue;
    if (arm.kind === 'ordnance' && arm.traits.includes('barrage')) {
      if (vehicle ? speedOf(unit) !== 'stationary' : hasMoved(field, unit, model)) continue;
    }
    if (isPower(arm) && isMarked(unit, 'cast', model)) continue;
    const choice = { model, arm, moving, braced: !steady && (heavy || arm.kind === 'rapid-fire') };
    choices = plus(choices, choice);
  }
  return choices;
}

export function rangeOf({ battle }: Field, { arm, moving }: Gunner): number {
  if (arm.traits.includes('template')) return battle.settings.templateLength;
  const range = arm.range ?? RAPID_FIRE_RANGE;
  return arm.kind === 'rapid-fire' && moving ? Math.min(range, RAPID_FIRE_RANGE) : range;
}

/** From the target. At a real table nobody knows, so it is taken to be close. */
function gapOf({ battle, ground }: Field, unit: Unit, { model }: Gunner, target: Unit): number {
  const from =
    unit.where === 'table' && unit.models.length > 1 ? { ...unit, models: [model] } : unit;
  return ground.reckon(battle, from, target) ?? 0;
}

export function isInRange(field: Field, unit: Unit, gunner: Gunner, target: Unit): boolean {
  return isWithin(gapOf(field, unit, gunner, target), rangeOf(field, gunner));
}

/** A rough guide to the harm that it would do, only to choose between weapons. */
function worthOf(field: Field, unit: Unit, gunner: Gunner, target: Unit): number {
  const { arm } = gunner;
  const gap = gapOf(field, unit, gunner, target);
  if (!isWithin(gap, rangeOf(field, gunner))) return 0;
  const { profile } = firstKit(field.battle, target);
  const strength = arm.strength ?? 4;
  const rapid = arm.kind === 'rapid-fire' && isWithin(gap, RAPID_FIRE_RANGE);
  const shots = (arm.shots ?? 1) * (rapid ? 2 : 1);
  if (profile.armour) {
    const bonus = (arm.traits.includes('melta') ? 3 : 0) + (arm.kind === 'ordnance' ? 1 : 0);
    return 0.001 + (shots * Math.max(0, 7 + strength + bonus - profile.armour.side)) / 6;
  }
  const spread = arm.traits.includes('template') ? 4 : (blastWidth(arm) ?? 1);
  const edges = arm.traits.filter((trait) => trait === 'sniper' || trait === 'poisoned');
  const needed = neededToWound({ melee: false, strength, edges }, profile.t) ?? 6.9;
  const saved =
    profile.save !== undefined && (arm.ap ?? 7) > profile.save ? (7 - profile.save) / 6 : 0;
  return shots * Math.min(spread, target.models.length || 1) * (7 - needed) * (1 - saved);
}

/** The weapons that one model fires: its best, one from each mount. Ordnance fires alone (CORE-31). */
function pickArms(
  field: Field,
  unit: Unit,
  choices: readonly Gunner[],
  target: Unit,
): readonly Gunner[] {
  const [first] = choices;
  if (!first || choices.length === 1) return choices;
  const worth = new Map(choices.map((gunner) => [gunner, worthOf(field, unit, gunner, target)]));
  const value = (gunners: Gunner[]): number =>
    gunners.reduce((total, each) => total + (worth.get(each) ?? 0), 0);
  const ranked = choices.toSorted((one, other) => value([other]) - value([one]));
  const vehicle = isVehicleType(kitOf(field.battle, first.model).type);
  let left = allowance(field, unit, first.model);
  const picked: Gunner[] = [];
  for (const gunner of ranked) {
    const { mount, kind } = gunner.arm;
    if (kind === 'ordnance' || picked.some(({ arm }) => arm.mount === mount)) continue;
    // CORE-58.
    if (isPower(gunner.arm) && picked.some(({ arm }) => isPower(arm))) continue;
    if ((vehicle && isDefensive(gunner.arm)) || left-- > 0) picked.push(gunner);
  }
  const ordnance = ranked.filter(({ arm }) => arm.kind === 'ordnance').slice(0, 1);
  return picked.length === 0 || value(ordnance) > value(picked) ? ordnance : picked;
}

/** Each weapon that it could fire, once. */
export function weaponsOf(field: Field, unit: Unit): Arm[] {
  const arms = allOf(unit.models, (model) =>
    mapped(choicesOf(field, unit, model), ({ arm }) => arm),
  );
  return arms.length < 2 ? arms : [...new Map(arms.map((arm) => [arm.name, arm])).values()];
}

/** That of the longest weapon that it could fire. */
export function longestRange(field: Field, unit: Unit): number {
  let longest = 0;
  for (const model of unit.models) {
    for (const gunner of choicesOf(field, unit, model))
      longest = Math.max(longest, rangeOf(field, gunner));
  }
  return longest;
}

export function canFire(field: Field, unit: Unit): boolean {
  return unit.models.some((model) => choicesOf(field, unit, model).length > 0);
}

/** Who fires what, leaving out the `thwarted`. Riders with the best weapons take the fire points. */
export function gunnersOf(
  field: Field,
  unit: Unit,
  target: Unit,
  { weapons }: Wish,
  thwarted: readonly Gunner[] = [],
): Gunner[] {
  const isWanted = ({ model, arm }: Gunner): boolean =>
    (weapons?.includes(arm.name) ?? true) &&
    !thwarted.some((each) => each.model === model && each.arm.name === arm.name);
  const byModel = mapped(unit.models, (model) =>
    pickArms(field, unit, only(choicesOf(field, unit, model), isWanted), target),
  );
  const transport = transportOf(field.battle, unit);
  if (!transport) return allOf(byModel, (gunners) => gunners);
  const worth = ([best]: readonly Gunner[]): number =>
    best ? worthOf(field, unit, best, target) : -1;
  return byModel
    .sort((one, other) => worth(other) - worth(one))
    .slice(0, firingRoom(field.battle, transport))
    .flat();
}
