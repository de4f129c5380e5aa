import type { RuleId } from './refusal.ts';

/** A rule hooks any of the moments that `Hooks` names. Hooks return values and change nothing. */
export type Rule<Hooks> = { id: RuleId } & Partial<Hooks>;

export interface Changes<Hooks> {
  /** A rule with the id of a base rule replaces it. */
  add?: readonly Rule<Hooks>[];
  remove?: readonly RuleId[];
}

/** A variant states only what differs from its base. */
export function vary<Hooks>(
  base: readonly Rule<Hooks>[],
  { add = [], remove = [] }: Changes<Hooks>,
): Rule<Hooks>[] {
  const dropped = new Set([...remove, ...add.map((rule) => rule.id)]);
  return [...base.filter((rule) => !dropped.has(rule.id)), ...add];
}

/** Asks every rule, and tags each answer with the rule that gave it. */
export function gather<Hooks, Answer extends object>(
  rules: readonly Rule<Hooks>[],
  ask: (rule: Rule<Hooks>) => readonly Answer[] | undefined,
): (Answer & { rule: RuleId })[] {
  return rules.flatMap((rule) => (ask(rule) ?? []).map((answer) => ({ ...answer, rule: rule.id })));
}
