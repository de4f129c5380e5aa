import { mapped, only } from '../../kernel/arrays.ts';
import type { Referee, Rule } from '../field.ts';
import { task } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import { isLocked, type Unit, type UnitId } from '../state/unit.ts';
import { isVehicle } from '../units.ts';
import { fallBack } from './fall-back.ts';
import { type Tested, type Testing, testNerve } from './nerve.ts';

/** CORE-52. One that is already falling back fails (CORE-54). */
export function checkMorale(
  referee: Referee,
  unit: Unit,
  test: 'morale' | 'tank-shock',
  testing: Testing,
): Tested {
  // Ruling: what nobody owns has no edge to run for.
  if (unit.side === null) return { passed: true, dice: [] };
  if (!unit.fallingBack) return testNerve(referee, unit, test, testing);
  const text = 'failed its Morale check, as it was already falling back';
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-54' });
  return { passed: false, dice: [] };
}

const casualtyCheck = task<UnitId>('casualty-check', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  const testing = { what: 'Morale for heavy losses', rule: 'CORE-52' } as const;
  if (!checkMorale(referee, unit, 'morale', testing).passed) referee.queue(fallBack({ unit: id }));
});

function lostAQuarter({ models, losses: { melee, other } }: Unit): boolean {
  return other > 0 && 4 * other >= models.length + melee + other;
}

export const heavyLosses: Rule = {
  id: 'CORE-52',
  name: 'Heavy losses',
  procedures: [casualtyCheck],
  phaseEnds: ({ battle }) =>
    mapped(
      only(
        battle.units,
        (unit) =>
          unit.where === 'table' &&
          lostAQuarter(unit) &&
          !isLocked(unit) &&
          !isVehicle(battle, unit),
      ),
      ({ id }) => casualtyCheck(id),
    ),
};
