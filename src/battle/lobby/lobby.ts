import type { Person, SeatId } from '../../kernel/audience.ts';
import type { Command } from '../../kernel/game.ts';
import type { Play } from '../../kernel/play.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Battle, Seat } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import { mayDisposeOf, seatOf } from './seats.ts';

export type LobbyPlay = Play<Battle, BattleEvent>;

/** Lets a command's arguments take their type from its schema. */
export function lobbyCommand<Args>(
  command: Command<Battle, BattleEvent, Args>,
): Command<Battle, BattleEvent> {
  return command;
}

export function senderOf({ person }: LobbyPlay): Person {
  return person ?? refuse('forbidden', 'Only a person can do that.');
}

export function seatToDisposeOf(play: LobbyPlay, id: SeatId): Seat {
  const seat = seatOf(play.state, id);
  if (mayDisposeOf(play.state, senderOf(play), seat)) return seat;
  return refuse('forbidden', `That is for ${seat.person ? seat.name : 'the players'} to do.`);
}

export function requireMustering({ state }: LobbyPlay): void {
  if (state.stage !== 'mustering') refuse('started', 'The battle has begun, so that is settled.');
}

/** What they agreed to has changed. */
export function unready(play: LobbyPlay): void {
  const { stage, ready } = play.state;
  if (stage === 'mustering' && ready.length > 0) play.announce({ type: 'unready' });
}
