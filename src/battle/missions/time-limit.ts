import { z } from 'zod';
import type { Command } from '../../kernel/game.ts';
import type { RuleId } from '../../kernel/refusal.ts';
import type { ExtraRule } from '../briefing.ts';
import type { Rule } from '../field.ts';
import { task } from '../procedure.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import { finish, judge } from './ending.ts';

/** The tally that is 1 once time has been called. */
export const TIME_UP = '_time-up';

export function isTimeUp({ tallies }: Pick<Battle, 'tallies'>): boolean {
  return tallies[TIME_UP] === 1;
}

export const drawAtTime = task<RuleId>('draw-at-time', (referee, rule) => {
  if (!judge(referee)) finish(referee, { winner: null, because: 'at time', rule });
});

/** As an extra rule it follows the mission's own, which have their say at the turn's end first. */
export function timeLimit({ rule, title }: ExtraRule): Rule[] {
  const text = 'Time has been called: this is the last game turn.';
  return [
    {
      id: rule,
      name: title,
      gameTurnEnds: ({ battle }) => (isTimeUp(battle) ? [drawAtTime(rule)] : undefined),
      bulletins: ({ battle }) => (isTimeUp(battle) ? [{ text, rule, reminder: true }] : undefined),
    },
  ];
}

/** The clock is the season's, since rules have none. An organiser who gives more time takes it back. */
export const callTime: Command<Battle, BattleEvent, { up: boolean }> = {
  by: 'host',
  args: z.object({ up: z.boolean() }),
  run({ state, announce }, { up }) {
    if (state.result || isTimeUp(state) === up) return;
    announce({ type: 'tallied', name: TIME_UP, count: Number(up) });
    const text = up ? 'Time is called. Finish this game turn.' : 'There is more time. Play on.';
    announce({ type: 'remarked', text, rule: 'CLUB-20' });
  },
};
