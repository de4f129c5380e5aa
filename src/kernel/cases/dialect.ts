import type { z } from 'zod';
import type { Person, SeatId, Viewer } from '../audience.ts';
import type { Action } from '../dispatch.ts';
import type { Game } from '../game.ts';
import { accept } from '../input.ts';
import type { GameEvent } from '../play.ts';
import type { Prompt } from '../prompt.ts';
import type { Facts } from './facts.ts';

/** The game as a case is setting it up. Every die shows its usual face or else 1, so lots keep their order. */
export interface Stage<View> {
  view(): View;
  /** By the organiser, unless somebody else is named. */
  run(action: Action, by?: string): void;
  /** Brings on the next deadline. */
  hurry(): void;
}

/** A position, as the set-up and the opening commands that lead to it. */
export interface Opening<View> {
  setup: unknown;
  now: number;
  play(stage: Stage<View>): void;
}

/** What a verb may know: the whole game, and who is acting. */
export interface Scene<View> {
  view: View;
  prompts: Prompt[];
  viewer: Viewer;
  /** The seat that they act for, where the step names one. */
  proxy?: SeatId;
  personNamed(name: string): Person;
}

/** Turns what follows a sentence's colon into an action. It refuses only what is miswritten. */
export type Verb<View> = (scene: Scene<View>, argument: unknown) => Action;

/** How case files speak of one rule set. */
export interface Dialect<View = unknown> {
  game: Game<unknown, GameEvent, View>;
  open(position: unknown): Opening<View>;
  /** By the words that follow the actor's name. */
  verbs: Record<string, { verb(scene: Scene<View>, argument: unknown): Action }['verb']>;
  /** What a die shows when a case leaves its purpose out, for those that a case may. */
  usualFace?(purpose: string): number | undefined;
  seatNamed(view: View, name: string): SeatId;
  /** The instant that a date and time on the club's wall clock means. */
  instant(view: View, wallTime: unknown): number;
  /** Worked out from what one viewer is shown, so that a case can tell what is secret. */
  facts(view: View, prompts: Prompt[]): Facts;
}

export function verb<View, Argument>(
  schema: z.ZodType<Argument>,
  act: (scene: Scene<View>, argument: Argument) => Action,
): Verb<View> {
  return (scene, argument) => act(scene, accept(schema, argument));
}

/** Answers the actor's open prompt of a kind. If there is none, the game will refuse it as stale. */
export function reply(
  { prompts, viewer, proxy }: Scene<unknown>,
  kind: string,
  answer: unknown,
  isMeant?: (prompt: Prompt) => boolean,
): Action {
  const seats = proxy ? [proxy] : viewer.seats;
  const meant = prompts.filter((prompt) => prompt.kind === kind && (isMeant?.(prompt) ?? true));
  const own = meant.find((prompt) => prompt.seats.some((seat) => seats.includes(seat)));
  const prompt = own ?? (isMeant && meant[0]);
  return { type: 'answer', prompt: prompt?.id ?? '', seat: proxy, answer };
}
