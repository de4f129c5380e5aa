import type { Demo } from '../bots/demo.ts';
import type { Person, SeatId } from '../kernel/audience.ts';
import type { Dice } from '../kernel/dice.ts';
import type { Game } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import type { Prompt } from '../kernel/prompt.ts';
import type { EnteredList } from '../season/season.ts';
import type { Billing } from '../store/listings.ts';

/** What is otherwise for organisers. */
export type Right = { to: 'invite' | 'discard' } | { to: 'hand-over'; seat: SeatId };

/** The computer players of a rule set. */
export interface Bots<State> {
  /** Whether it is theirs to answer, with no person to wait for. */
  owns(state: State, prompt: Prompt): boolean;
  /** Whether the answer leaves nothing for a person to follow, and so needs no pause. */
  isFormality(prompt: Prompt): boolean;
  /** For the prompt's first seat. `undefined` applies the prompt's default. */
  answer(state: State, prompt: Prompt, whims: Dice): unknown;
}

/** A game, with what the server needs to know of its state. */
export interface RuleSet<State = unknown> {
  game: Game<State>;
  demo: Demo;
  /** An open seat has no name. */
  seats(state: State): readonly { id: SeatId; name?: string; person: string | null }[];
  /** The time zone in which its dates are told. */
  zone?(state: State): string;
  /** An entered list that anyone who can see the game may read. */
  openList?(state: State, id: string): EnteredList | undefined;
  /** Any member may found one, and it appoints no organisers. */
  casual?: { mostUnfinished: number };
  grants?(state: State, person: Person, right: Right): boolean;
  billing?(state: State): Billing;
  /** An event holds nothing that its audience may not read, so it can be sent as it is. */
  replayable?: boolean;
  /** Its state is plain JSON, so a long game can be reopened from a copy of it. */
  snapshots?: boolean;
  bots?: Bots<State>;
}

/** The next thing that a bot has to answer. */
export function botsPrompt({ bots }: RuleSet, match: Match): Prompt | undefined {
  if (!bots) return undefined;
  return match.openPrompts().find((prompt) => !prompt.answered && bots.owns(match.state, prompt));
}
