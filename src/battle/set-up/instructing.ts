import type { RuleId } from '../../kernel/refusal.ts';
import { askWhich } from '../asking.ts';
import type { Referee } from '../field.ts';
import type { SideId } from '../state/unit.ts';

const BRISK = 'set-up-untold';

/** At a real table, says what to do by hand and waits. It asks, so it comes before a step acts. */
export function instruct(referee: Referee, side: SideId, title: string, rule: RuleId): void {
  const { battle } = referee;
  if (!battle.table.real || battle.tallies[BRISK]) return;
  const answers = ['Done', 'Done, and skip the other placings'];
  const answer = askWhich(battle, { side, title, rule }, answers, (label) => ({ label }));
  if (answer !== 'Done') referee.announce({ type: 'tallied', name: BRISK, count: 1 });
}
