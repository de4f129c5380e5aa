import type { RuleId } from '../../../kernel/refusal.ts';
import { answeringFor, ask, askWhether, askWhich } from '../../asking.ts';
import type { Battle } from '../../state/battle.ts';
import type { Unit } from '../../state/unit.ts';

/** The three forms of question that the unit's player is asked about a real table. */

export function whether(
  battle: Battle,
  unit: Unit,
  rule: RuleId,
  title: string,
  usual: boolean,
): boolean {
  return askWhether(battle, { ...answeringFor(battle, unit), title, rule }, usual);
}

export function howMany(
  battle: Battle,
  unit: Unit,
  rule: RuleId,
  title: string,
  most: number,
  usual = most,
): number {
  return ask(battle, { ...answeringFor(battle, unit), type: 'count', title, rule, most, usual });
}

/** The first is the usual answer. */
export function which<Answer>(
  battle: Battle,
  unit: Unit,
  rule: RuleId,
  title: string,
  answers: [string, Answer][],
): Answer | undefined {
  return askWhich(battle, { ...answeringFor(battle, unit), title, rule }, answers, ([label]) => ({
    label,
  }))?.[1];
}
