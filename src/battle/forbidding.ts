import { type Reason, reason } from '../kernel/refusal.ts';
import type { Field, Forbiddable } from './field.ts';
import type { Unit } from './state/unit.ts';

const VERBS: Partial<Record<Forbiddable, string>> = {
  'tank-shock': 'tank shock',
  special: 'do that',
  reserve: 'stay in reserve',
  'go-to-ground': 'go to ground',
};

export function cannot(unit: Unit, deed: Forbiddable, why: string, rule: Reason['rule']): Reason {
  return reason(`cannot-${deed}`, `${unit.name} cannot ${VERBS[deed] ?? deed}: ${why}.`, rule);
}

/** A reason before it is made into a sentence, which most who ask have no use for. */
export interface Objection {
  because: string;
  rule: Reason['rule'];
}

/** That of the first rule that forbids it. */
export function objectionTo(
  field: Field,
  unit: Unit,
  deed: Forbiddable,
  target?: Unit,
): Objection | undefined {
  for (const { rule, why } of field.rules.forbidding.get(deed) ?? []) {
    const because = why(field, unit, target);
    if (because) return { because, rule: rule.id };
  }
  return undefined;
}

export function worded(unit: Unit, deed: Forbiddable, objection?: Objection): Reason | undefined {
  return objection && cannot(unit, deed, objection.because, objection.rule);
}

/** The same, in words. */
export function prohibition(
  field: Field,
  unit: Unit,
  deed: Forbiddable,
  target?: Unit,
): Reason | undefined {
  return worded(unit, deed, objectionTo(field, unit, deed, target));
}

/** The same reason against several deeds. */
export function against<Why>(deeds: Forbiddable[], why: Why): Partial<Record<Forbiddable, Why>> {
  return Object.fromEntries(deeds.map((deed) => [deed, why]));
}

/** All that a unit does of its own accord. */
export const EVERYTHING: Forbiddable[] = [
  'move',
  'run',
  'embark',
  'disembark',
  'tank-shock',
  'shoot',
  'assault',
  'special',
];
