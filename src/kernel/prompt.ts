import type { z } from 'zod';
import type { SeatId } from './audience.ts';
import type { Frame } from './frame.ts';
import type { GameEvent, Play } from './play.ts';

/** A moment at which defaults are applied. Without a time, only an organiser brings it on. */
export interface Deadline {
  id: string;
  at: number | null;
}

/** Who must choose what. */
export interface Prompt {
  kind: string;
  /** Unique among the game's prompts, past and present. Made of public facts, so it counts no secret. */
  id: string;
  /** Any one of them may answer. */
  seats: readonly SeatId[];
  /** The id of what it is about: a battle, say. */
  subject?: string;
  title: string;
  /** The words on its button. */
  action: string;
  /** Which of its game's pages it is answered on, if it has no subject. */
  page?: string;
  deadline: Deadline | null;
  /** Its answer is in, and may still be changed. */
  answered?: boolean;
  /** What is said in place of its title once it is answered. Without one, it is merely optional. */
  receipt?: string;
  /** The legal answers, listed or described, for those who may answer. */
  options?: unknown;
}

export type Ask = Omit<Prompt, 'kind' | 'options'>;

/** One kind of prompt. Its prompts are worked out from the state, so they are never out of date. */
export interface Question<State, Event extends GameEvent, Answer = unknown> {
  /** Whether everyone may know that it is being asked. The answer is another matter. */
  public?: boolean;
  answer: z.ZodType<Answer>;
  /**
   * `frame` is the action in progress: an interrupted one asks nothing until it resumes.
   * Given a `sought` id, it may leave out the others, so that an answer costs the same in any crowd.
   */
  open(state: State, frame: Frame | undefined, sought?: string): Ask[];
  /** An organiser answering for somebody sees these, blind or not. */
  options?(state: State, ask: Ask): unknown;
  resolve(play: Play<State, Event>, ask: Ask, answer: Answer, seat: SeatId): void;
  /** What happens if nobody answers. It closes or puts off this prompt, and no other of its kind. */
  byDefault(play: Play<State, Event>, ask: Ask): void;
}

/** An ask is of one kind for good, so it can become the prompt without being copied. */
export function promptOf(kind: string, ask: Ask & { kind?: string }): Prompt {
  ask.kind = kind;
  return ask as Prompt;
}
