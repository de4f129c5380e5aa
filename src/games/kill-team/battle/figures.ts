import type { Field } from '../../../battle/field.ts';
import { figureOf } from '../../../battle/rulebook.ts';
import type { Figure } from '../../../battle/terms.ts';
import type { RuleId } from '../../../kernel/refusal.ts';

/** A figure that is 1 for yes and 0 for no. */
function clause(label: string, rule: RuleId, usual: boolean): Figure {
  return { label, rule, usual: Number(usual), least: 0, most: 1 };
}

/** The † of CORE-109 and CORE-111 that bear on play. Those on specialists are limits of the lists. */
export const CLAUSES = {
  'splits-declared': clause(
    'Split shots and attacks are declared before rolling',
    'CORE-109',
    true,
  ),
  'break-tests-worsen': clause('Each break test makes the next one harder', 'CORE-111', true),
};

export function holds(field: Field, name: keyof typeof CLAUSES): boolean {
  return figureOf(field, name) === 1;
}
