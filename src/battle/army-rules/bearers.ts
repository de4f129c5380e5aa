import type { SpecialRuleId } from '../../forces/vocabulary.ts';
import { areWary } from '../campaign/alliances.ts';
import type { Battle } from '../state/battle.ts';
import type { SideId, Unit } from '../state/unit.ts';
import { anyHas, isPresent, modelHas } from '../units.ts';

/** A copy of the unit with only the models that have the rule, to measure its range from. */
export function bearersIn(battle: Battle, unit: Unit, rule: SpecialRuleId): Unit {
  return { ...unit, models: unit.models.filter((model) => modelHas(battle, unit, model, rule)) };
}

/** The same, for each of a side's units that is present and has any. */
export function bearersOf(battle: Battle, side: SideId | null, rule: SpecialRuleId): Unit[] {
  return battle.units
    .filter((unit) => unit.side === side && anyHas(battle, unit, rule) && isPresent(battle, unit))
    .map((unit) => bearersIn(battle, unit, rule));
}

/** Those of them that would do anything for this unit (CORE-116). */
export function bearersFor(battle: Battle, unit: Unit, rule: SpecialRuleId): Unit[] {
  return bearersOf(battle, unit.side, rule).filter((bearer) => !areWary(battle, unit, bearer));
}
