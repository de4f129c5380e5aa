import type { Finding, Verdict } from './verdict.ts';

/** Somebody's leave to break a rule, given for the finding with this key. */
export interface Waiver {
  key: string;
  by: string;
  note?: string;
}

export function unwaived(verdict: Verdict, waivers: readonly Waiver[]): Finding[] {
  return verdict.violations.filter(({ key }) => !waivers.some((waiver) => waiver.key === key));
}
