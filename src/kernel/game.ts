import type { z } from 'zod';
import type { Audience, Person, Viewer } from './audience.ts';
import type { Frame } from './frame.ts';
import type { GameEvent, Play } from './play.ts';
import type { Procedure } from './procedure.ts';
import type { Deadline, Question } from './prompt.ts';
import type { RuleId } from './refusal.ts';

/** Something that can be done without being asked. */
export interface Command<State, Event extends GameEvent, Args = unknown> {
  /**
   * `seat` is whoever holds the seat that the arguments name, or an organiser acting for it.
   * `host` is the program that runs the game, once it has checked a link or an upload.
   */
  by: 'member' | 'seat' | 'organiser' | 'host';
  args: z.ZodType<Args>;
  /** May be tried on a copy to see what would change, so it must reveal no secret. */
  previewable?: boolean;
  run(play: Play<State, Event>, args: Args): void;
}

/** An event as the journal keeps it. */
export interface Entry<Event extends GameEvent = GameEvent> {
  event: Event;
  audience: Audience;
  turn: number;
  /** The organiser who did this, or did it for somebody. */
  organiser?: string;
  /** Nobody answered, so a default was applied. */
  byDefault?: true;
}

/** An event, and who may know of it. */
export type Told<Event extends GameEvent> = Pick<Entry<Event>, 'event' | 'audience'>;

/** An event in words. */
export interface Line {
  text: string;
  rule: RuleId;
  dice?: readonly number[];
  /** Re-rolls, what each die needed, and the rules that changed either. */
  again?: readonly number[];
  needed?: number;
  why?: readonly { rule: RuleId; text: string }[];
  /** Worth telling the whole club. */
  news?: boolean;
}

/** What a list of games shows of one. It holds no secret. */
export interface Summary {
  title: string;
  stage: string;
  finished: boolean;
  demo: boolean;
  /** The ids of the people who play in it or organise it. */
  people: string[];
}

/** A rule set, as the kernel runs it. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent, View = unknown> {
  id: string;
  name: string;
  /** Of its events and frames. A journal from a later version is refused. */
  version: number;
  /** Checks the set-up and freezes it in the first event. */
  found(setup: unknown, founder: Person, demo: boolean): Event;
  /** The set-up holds secrets, so only whoever sees secrets may know of the first event. */
  secretSetup?: boolean;
  /** Or else it is told as a public first event, with its secrets in those that follow. */
  tellFounding?(first: Event): Told<Event>[];
  begin(first: Event): State;
  /** The only place where state changes. It runs no rule, and keeps no part of the event to change. */
  apply(state: State, event: Event): void;
  firstFrame: Frame;
  procedures: Record<string, Procedure<State, Event>>;
  questions: Record<string, Question<State, Event>>;
  commands: Record<string, Command<State, Event>>;
  /** Where players are taken at their word, they may bring their own dice, and undo (`trust.ts`). */
  trust?: {
    holds(state: State): boolean;
    /** A command that begins so is no play: it is never undone, and clashes with nothing. */
    isHousekeeping(event: Event): boolean;
    /** Whether they may undo even where nobody is taken at their word. */
    mayRewind?(state: State, viewer: Viewer): boolean;
    /** For a state with secrets: a public `Undone` that has none, and then the rest of the change. */
    tellUndoing?(from: State, to: State, plays: number): Told<Event>[];
  };

  turn(state: State): number;
  /** The one that falls next. */
  deadline(state: State): Deadline | null;
  viewerOf(state: State, person: Person): Viewer;
  /** Built up from what the viewer may know. */
  view(state: State, viewer: Viewer): View;
  /** Events that are only bookkeeping have no line. */
  narrate(state: State, event: Event): Line | undefined;
  summary(state: State): Summary;
}
