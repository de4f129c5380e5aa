import type { Referee } from '../../../battle/field.ts';
import { BRINGS } from '../../../battle/lobby/kits.ts';
import { task } from '../../../battle/procedure.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { firstKit } from '../../../battle/units.ts';
import { SPECIAL_RULES, type SpecialRuleId } from '../../../forces/vocabulary.ts';
import { modelOf } from './singles.ts';

/** Its name tells its rule, so that the enemy always knows which it is (KT-3). */
function appoint(referee: Referee, unit: Unit, rule: SpecialRuleId): void {
  const kit = firstKit(referee.battle, unit);
  const rules = [...new Set([...kit.rules, rule, ...(BRINGS[rule] ?? [])])];
  const model = modelOf(unit).id;
  const name = `${unit.name} (${SPECIAL_RULES[rule].name})`;
  referee.announce({ type: 'refitted', unit: unit.id, model, kit: { ...kit, rules } });
  referee.announce({ type: 'renamed', unit: unit.id, name });
  referee.announce({ type: 'remarked', unit: unit.id, text: 'is a specialist', rule: 'CORE-109' });
}

/** CORE-109. How many there are, and whether two are alike, was settled when the lists were checked. */
export const nameSpecialists = task('name-specialists', (referee) => {
  for (const unit of referee.battle.units) {
    for (const { rule } of unit.bought?.specialists ?? []) appoint(referee, unit, rule);
  }
});
