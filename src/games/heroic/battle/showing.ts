import { z } from 'zod';
import { viewerOf } from '../../../battle/lobby/seats.ts';
import { type FieldOf, refereeing } from '../../../battle/referee.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import { mayKnow } from '../../../kernel/audience.ts';
import type { Command } from '../../../kernel/game.ts';
import { key } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { reveal } from './gifts.ts';
import { papersOf } from './papers.ts';

const args = z.object({ seat: key, id: z.string().max(200) });

/** HERO-14: a player shows an ability, by its paper's id. Another's is refused as if there were none. */
export function revealAbility(fieldOf: FieldOf): Command<Battle, BattleEvent> {
  return {
    by: 'seat',
    args,
    run(play, { seat, id }: z.infer<typeof args>) {
      const { state, person } = play;
      const secret = papersOf(state, 'gift').find((each) => each.id === id);
      // At a real table a phone acts for every seat, but knows the secrets of its own alone.
      const knows = !person || mayKnow(viewerOf(state, person), [seat]);
      if (!knows || !secret?.readers?.includes(seat))
        refuse('not-found', 'You have no such secret.', 'HERO-14');
      if (state.result) refuse('finished', 'The game is over.');
      refereeing(fieldOf, play, (referee) => reveal(referee, secret));
    },
  };
}
