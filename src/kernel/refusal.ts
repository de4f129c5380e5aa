/** A rule's id in the rulebook, such as `MAP-5`. */
export type RuleId = `${string}-${number}`;

/** Why something is not allowed: a name for programs, and words for people. */
export interface Reason {
  code: string;
  message: string;
  rule?: RuleId;
}

/** Bad input or an illegal action. Any other error is a fault of ours. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.message);
    this.reason = reason;
  }
}

export function reason(code: string, message: string, rule?: RuleId): Reason {
  return rule ? { code, message, rule } : { code, message };
}

export function refuse(code: string, message: string, rule?: RuleId): never {
  throw new Refusal(reason(code, message, rule));
}

/** For lookups that only a fault of ours can make fail. */
export function must<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
