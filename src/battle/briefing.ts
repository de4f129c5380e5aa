import type { SeatId } from '../kernel/audience.ts';
import type { RuleId } from '../kernel/refusal.ts';

/** A rule in force for one battle: an id with parameters for programs, and words for players. */
export interface ExtraRule {
  rule: RuleId;
  /** The side that it serves, unless it holds for both. */
  seat?: SeatId;
  parameters?: Record<string, string | number>;
  title: string;
  text: string;
}

/** What goes into a battle, however it will be fought. */
export interface Briefing {
  sides: { seat: SeatId; role: 'attacker' | 'defender'; points: number }[];
  terrain: { id: string; name: string; table: string };
  /** The mission's rules. */
  mission: ExtraRule[];
  rules: ExtraRule[];
}
