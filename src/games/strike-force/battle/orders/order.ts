import type { Field, Referee, Rule } from '../../../../battle/field.ts';
import { hasMoved } from '../../../../battle/shooting/gunners.ts';
import type { Unit } from '../../../../battle/state/unit.ts';
import type { Use } from '../../../../battle/terms.ts';
import type { RuleId } from '../../../../kernel/refusal.ts';

export interface SpecialOrder {
  /** Also that of the mark that it leaves. */
  id: string;
  name: string;
  rule: RuleId;
  use: Use;
  /** SF-18: it is tried before the unit does this. */
  before: 'moving' | 'shooting';
  about(field: Field): string;
  /** What it still asks of a unit that is under it, as it follows the unit's name. */
  reminder(field: Field, unit: Unit): string;
  /** Its own conditions, as they follow "cannot try Charge:". It may not ask the players. */
  whyNot?(field: Field, unit: Unit): string | undefined;
  /** One that only the players at a real table can tell, as it follows the unit's name. */
  unknown?(field: Field, unit: Unit): string | undefined;
  /** The test is passed. */
  obey(referee: Referee, unit: Unit): void;
  /** What it then does to the game. */
  effects?: Omit<Rule, 'id' | 'name'>;
}

export function unitHasMoved(field: Field, unit: Unit): boolean {
  return unit.models.some((model) => hasMoved(field, unit, model));
}
