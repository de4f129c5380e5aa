import type { RuleId } from '../../kernel/refusal.ts';

/** Something about a rule set's lists that a club may change: a number, or a leave to take something. */
export type Limit = { label: string; rule: RuleId } & (
  | { usual: number; least: number; most: number }
  | { usual: boolean }
);

/** A number that can only be 0 or 1 is a no or a yes too. */
export function isYesOrNo(limit: Limit): boolean {
  return !('least' in limit) || (limit.least === 0 && limit.most === 1);
}

/** By the limit's name, which is stored. One that is left out is as usual. */
export type ChangedLimits = Record<string, number | boolean>;

export type LimitValues<Limits extends Record<string, Limit>> = {
  [Name in keyof Limits]: Limits[Name]['usual'] extends number ? number : boolean;
};

export function valuesOf<Limits extends Record<string, Limit>>(
  limits: Limits,
  changed: ChangedLimits,
): LimitValues<Limits> {
  const values = Object.entries(limits).map(([name, { usual }]) => [
    name,
    typeof changed[name] === typeof usual ? changed[name] : usual,
  ]);
  return Object.fromEntries(values);
}
