import type { RuleId } from '../../kernel/refusal.ts';
import type { Field } from '../field.ts';
import type { Unit } from '../state/unit.ts';

const DEEDS = ['move', 'run', 'shoot', 'assault'] as const;

export interface Curb {
  deed: (typeof DEEDS)[number];
  /** As it follows "cannot run:". */
  why: string;
  rule: RuleId;
}

/**
 * What a unit may not do because of what it has done, been ordered or suffered. What it never could
 * do is left out: nobody needs reminding that a tank cannot run.
 */
export function curbsOn(field: Field, unit: Unit): Curb[] {
  if (unit.where !== 'table' && unit.where !== 'aboard') return [];
  const fresh = { ...unit, marks: [], foes: [], fallingBack: false };
  return DEEDS.flatMap((deed) => {
    for (const { rule, why } of field.rules.forbidding.get(deed) ?? []) {
      const because = why(field, unit);
      if (because && because !== why(field, fresh)) return { deed, why: because, rule: rule.id };
    }
    return [];
  });
}
