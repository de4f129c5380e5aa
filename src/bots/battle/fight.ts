import type { ExtraRule } from '../../battle/briefing.ts';
import { isTimeUp } from '../../battle/missions/time-limit.ts';
import type { BattleEvent } from '../../battle/state/events.ts';
import { battle as game } from '../../games/battle.ts';
import { SPECTATOR } from '../../kernel/audience.ts';
import { seededDice } from '../../kernel/dice.ts';
import type { Action } from '../../kernel/dispatch.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { must } from '../../kernel/refusal.ts';
import { matchAfter, type Written } from '../../kernel/trust.ts';
import { botAction } from './bout.ts';

const LAST_TURN = 20;

/** More than any one prompt calls for: a phase takes a few for each unit. */
export const MAX_ANSWERS_A_PROMPT = 1000;

/** CLUB-27: some missions have no end but a victory. */
export const BOTS_TIME_LIMIT: ExtraRule = {
  rule: 'CLUB-27',
  title: 'Fought by bots',
  text: `If nobody has won after ${LAST_TURN} game turns, it is a draw.`,
};

export interface Fought {
  journal: Written<BattleEvent>[];
  /** Why each answer that was replaced by a default failed. */
  faults: string[];
}

/**
 * Plays a battle with a bot in every seat from its founding to its end, and gives its whole journal.
 * A bot's answer that fails is replaced by the default, as in a live game.
 */
export function fightOut(founding: Written<BattleEvent>, seed: string): Fought {
  const journal = [founding];
  const faults: string[] = [];
  const [dice, whims] = [seededDice(seed), seededDice(seed, 'bots')];
  let match = matchAfter(game, journal);

  function run(action: Action, seats: Prompt['seats'] = []): void {
    const viewer = { ...SPECTATOR, seats };
    const entries = match.run(action, { person: null, viewer, byHost: true, dice, now: 0 });
    journal.push({ entries, frames: [...match.frames] });
  }

  function answers(prompt: Prompt): boolean {
    try {
      run(botAction(match.state, prompt, whims), prompt.seats);
      return true;
    } catch (error) {
      faults.push(`${prompt.id}: ${error}`);
      if (match.spoiled) match = matchAfter(game, journal);
      return false;
    }
  }

  for (let last = '', times = 0; !match.state.result; ) {
    if (match.state.turn >= LAST_TURN && !isTimeUp(match.state))
      run({ type: 'call-time', up: true });
    const prompt = must(match.firstPrompt(), 'prompt');
    times = prompt.id === last ? times + 1 : 1;
    last = prompt.id;
    if (times > MAX_ANSWERS_A_PROMPT || !answers(prompt))
      run({ type: 'apply-default', prompt: prompt.id }, prompt.seats);
  }
  return { journal, faults };
}
