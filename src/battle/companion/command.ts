import type { z } from 'zod';
import type { Command } from '../../kernel/game.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Referee } from '../field.ts';
import { viewerOf } from '../lobby/seats.ts';
import { type FieldOf, refereeing } from '../referee.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Unit, UnitId } from '../state/unit.ts';
import { isIdle, unitNamed } from '../turn/phase-question.ts';

export type TableCommand = (fieldOf: FieldOf) => Command<Battle, BattleEvent>;

/** CLUB-13: any player may give it, for any side, whenever nothing is being asked, or `anyTime`. */
export function tableCommand<Args>(
  args: z.ZodType<Args>,
  run: (referee: Referee, args: Args) => void,
  { anyTime = false } = {},
): TableCommand {
  return (fieldOf): Command<Battle, BattleEvent, Args> => ({
    by: 'member',
    args,
    run(play, given) {
      const { state, person } = play;
      if (!state.table.real) refuse('not-real', 'That is for a real table only.', 'CLUB-13');
      const viewer = person && viewerOf(state, person);
      if (viewer && viewer.seats.length === 0 && !viewer.organiser) {
        refuse('forbidden', 'That is for the players to do.');
      }
      if (state.result) refuse('finished', 'The battle is over.');
      if (!anyTime && !isIdle(state)) refuse('busy', 'Answer the question first.');
      refereeing(fieldOf, play, (referee) => run(referee, given));
    },
  });
}

export function unitInPlay(battle: Battle, id: UnitId): Unit {
  if (battle.stage !== 'playing') refuse('not-started', 'That must wait for the first turn.');
  const unit = unitNamed(battle, id);
  if (unit.where === 'destroyed') refuse('destroyed', `${unit.name} has been destroyed.`);
  return unit;
}

/** So that the same thing entered on two phones is not taken twice. */
export function already(): never {
  return refuse('stale', 'That has been entered already.');
}
