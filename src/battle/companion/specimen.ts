import { seededDice } from '../../kernel/dice.ts';
import { Match } from '../../kernel/match.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import { momentOf } from './going-on.ts';
import { asEverySeat } from './notebook.ts';

/** One way that the rest of the set-up may go, to draw before it has. */
export function specimenOf({ game, state, frames }: Match<Battle, BattleEvent>): Battle {
  const copy = Match.resume(game, structuredClone(state), [], frames);
  const battle = copy.state;
  const circumstances = { ...asEverySeat(battle), dice: seededDice('specimen') };
  while (battle.turn === 0 && !battle.result) {
    const action = battle.choice
      ? { type: 'answer', prompt: `choice:${battle.asked}`, answer: battle.choice.usual }
      : { type: 'go-on', from: momentOf(battle) };
    if (copy.run(action, circumstances).length === 0) break;
  }
  return battle;
}
