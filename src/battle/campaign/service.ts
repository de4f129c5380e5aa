import type { Referee, Rule } from '../field.ts';
import { task } from '../procedure.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { areEnemies, isMarked, type Unit, type UnitId } from '../state/unit.ts';

type Feat = 'assaults' | 'objective';

function countOf({ tallies }: Battle, unit: Unit, feat: Feat): number {
  return tallies[`_${feat}:${unit.id}`] ?? 0;
}

export function credit(referee: Referee, unit: Unit, feat: Feat, times = 1): void {
  const count = countOf(referee.battle, unit, feat) + times;
  referee.announce({ type: 'tallied', name: `_${feat}:${unit.id}`, count });
}

/** Ruling: every enemy in the combat has the credit for a unit that broke or was destroyed. */
const creditVictors = task<UnitId[]>('credit-victors', (referee, combatants) => {
  const units = combatants.map((id) => unitOf(referee.battle, id));
  const beaten = units.filter((unit) => unit.where === 'destroyed' || isMarked(unit, 'routed'));
  for (const unit of units) {
    const victims = beaten.filter((other) => areEnemies(unit, other));
    if (victims.length > 0) credit(referee, unit, 'assaults', victims.length);
  }
});

/** What each unit did to earn experience, for the battle's report. */
export const serviceRecords: Rule = {
  id: 'CORE-112',
  name: 'Experience',
  procedures: [creditVictors],
  fought: (_field, combatants) => [creditVictors(combatants)],
  records: ({ battle }, unit) => ({
    assaults: countOf(battle, unit, 'assaults'),
    objective: countOf(battle, unit, 'objective') > 0,
  }),
};
