import type { RuleId } from '../../kernel/refusal.ts';
import type { Field, Referee } from '../field.ts';
import { rollDice, show, sum } from '../rolls.ts';
import { type Battle, kitOf } from '../state/battle.ts';
import type { Modifier, Roll } from '../state/events.ts';
import type { Model, Unit } from '../state/unit.ts';
import { whether } from '../table/real/questions.ts';
import type { NerveChange, NerveTest } from '../terms.ts';
import { isBlank } from '../units.ts';

export interface Nerve extends NerveChange {
  ld: number;
  why: Modifier[];
}

export function isMoraleCheck(test: NerveTest): boolean {
  return test === 'morale' || test === 'tank-shock';
}

export function highestLeadership(battle: Battle, models: readonly Model[]): number {
  let ld = 0;
  for (const model of models) ld = Math.max(ld, kitOf(battle, model).profile.ld);
  return ld;
}

/** CORE-2: the unit's highest Leadership, as the rules leave it for this test. It may ask. */
export function nerveOf(
  field: Field,
  unit: Unit,
  test: NerveTest,
  by = 0,
  ld = highestLeadership(field.battle, unit.models),
): Nerve {
  const nerve: Nerve = { ld, why: [] };
  let [bonus, penalty] = [Math.max(0, by), Math.min(0, by)];
  for (const rule of field.rules.on.nerve) {
    const change = rule.nerve(field, unit, test);
    if (!change) continue;
    bonus += Math.max(0, change.by ?? 0);
    penalty += Math.min(0, change.by ?? 0);
    nerve.why.push({ rule: rule.id, text: rule.name });
    const waives = nerve.waives === 'all' ? 'all' : (change.waives ?? nerve.waives);
    Object.assign(nerve, change, { waives, ld: Math.max(nerve.ld, change.ld ?? 0) });
  }
  nerve.ld = Math.min(10, nerve.ld + bonus + (nerve.ignoresPenalties ? 0 : penalty));
  return nerve;
}

/** Of the 36 ways that two dice fall, those that come to no more than each figure. */
const WAYS_UP_TO = [0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33];

/** CORE-2. */
export function chanceOfPassing({ ld, passes, again }: Nerve): number {
  const failing = passes ? 0 : 1 - (WAYS_UP_TO[ld] ?? 0) / 36;
  return 1 - failing ** (again ? 2 : 1);
}

export interface Testing {
  /** As it follows "rolled". */
  what: string;
  rule: RuleId;
  by?: number;
  /** In place of the unit's own. */
  nerve?: Nerve;
}

export interface Tested {
  passed: boolean;
  /** None, if it passed without a roll. */
  dice: number[];
}

export function testNerve(referee: Referee, unit: Unit, test: NerveTest, testing: Testing): Tested {
  const { what, rule, nerve = nerveOf(referee, unit, test, testing.by) } = testing;
  const { why } = nerve;
  const told = (result: string): Omit<Roll, 'dice'> => ({ unit: unit.id, what, rule, why, result });
  if (nerve.passes) {
    show(referee, [], told('passed automatically'));
    return { passed: true, dice: [] };
  }
  if (isBlank(referee.battle, unit)) {
    const title = `${unit.name} rolls ${what}, on its Leadership. Does it pass?`;
    const passed = whether(referee.battle, unit, rule, title, true);
    show(referee, [], told(passed ? 'passed' : 'failed'));
    return { passed, dice: [] };
  }
  // CORE-52.
  const most = isMoraleCheck(test) ? Math.max(2, nerve.ld) : nerve.ld;
  const roll = (purpose: string): Tested => {
    const dice = rollDice(referee.dice, purpose, 2);
    const passed = sum(dice) <= most;
    const result = `${sum(dice)} against Ld ${nerve.ld}, ${passed ? 'passed' : 'failed'}`;
    show(referee, dice, told(result));
    return { passed, dice };
  };
  const first = roll('leadership');
  return first.passed || !nerve.again ? first : roll('leadership again');
}
