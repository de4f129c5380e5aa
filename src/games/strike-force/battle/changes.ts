import { onLeadership } from '../../../battle/army-rules/faith-tests.ts';
import type { Rule } from '../../../battle/field.ts';
import { mark } from '../../../battle/marks.ts';
import { wipingOut } from '../../../battle/missions/ending.ts';
import { heavyLosses } from '../../../battle/morale/morale.ts';
import { task } from '../../../battle/procedure.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import { markOf, type Unit, type UnitId } from '../../../battle/state/unit.ts';
import { isVehicle } from '../../../battle/units.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import { hasOnlyHidden } from './orders/silent-strike.ts';

const MISHAPS = '_mishaps';

/** Counts models that a unit has lost in this phase to neither shots nor blows. */
export const countMishaps = task<{ unit: UnitId; models: number }>(
  'count-mishaps',
  (referee, { unit: id, models }) => {
    const unit = unitOf(referee.battle, id);
    mark(referee, unit, MISHAPS, 'phase-end', {
      value: (markOf(unit, MISHAPS)?.value ?? 0) + models,
    });
  },
);

/** Those that were shot count as those cut down in melee do: toward its size, but not its losses. */
function withoutShootingLosses(unit: Unit): Unit {
  const { melee, other } = unit.losses;
  const mishaps = markOf(unit, MISHAPS)?.value ?? 0;
  return { ...unit, losses: { melee: melee + other - mishaps, other: mishaps } };
}

export const steadyUnderFire: Rule = {
  id: 'SF-13',
  name: 'No Morale check for shooting',
  procedures: [countMishaps],
  slain: (_field, unit, _model, { melee, strength }) =>
    !melee && strength === 0 ? [countMishaps({ unit: unit.id, models: 1 })] : undefined,
  phaseEnds(field) {
    const { units } = field.battle;
    if (!units.some((unit) => markOf(unit, MISHAPS))) return undefined;
    const battle = { ...field.battle, units: units.map(withoutShootingLosses) };
    return heavyLosses.phaseEnds?.({ battle, rules: field.rules, ground: field.ground });
  },
};

export const anyUnitClaims: Rule = {
  id: 'SF-14',
  name: 'Any unit claims',
  scores: ({ battle }, unit) => !isVehicle(battle, unit) && unit.where !== 'away',
};

export const faithOnLeadership: Rule = {
  id: 'SF-58',
  name: 'Faith on Leadership',
  faithTest: onLeadership,
};

/** SF-16. It is judged after the mission, which may say otherwise. */
export function lastStanding(rule: RuleId = 'SF-16'): Rule {
  return {
    id: rule,
    name: 'Last standing',
    decides(field) {
      const outcome = wipingOut.decides?.(field);
      if (!outcome) return undefined;
      return hasOnlyHidden(field.battle, outcome.winner)
        ? { winner: null, because: 'as the only survivors were hidden', rule: 'SF-24' }
        : { ...outcome, rule };
    },
  };
}
