import { allOf } from './arrays.ts';
import { holdsAny, type Person, type SeatId, type Viewer } from './audience.ts';
import type { Circumstances } from './circumstances.ts';
import { Clerk } from './clerk.ts';
import { type Action, dispatch } from './dispatch.ts';
import type { Frame } from './frame.ts';
import type { Entry, Game } from './game.ts';
import type { GameEvent } from './play.ts';
import { advance } from './procedure.ts';
import { type Ask, type Prompt, promptOf, type Question } from './prompt.ts';
import { must, refuse } from './refusal.ts';

/** One game in progress. */
export class Match<State = unknown, Event extends GameEvent = GameEvent, View = unknown> {
  readonly game: Game<State, Event, View>;
  readonly state: State;
  readonly frames: Frame[];
  /** A command threw half-way. The state is then ahead of the journal, and must be reopened from it. */
  spoiled = false;
  private readonly clerk: Clerk;
  private readonly questions: [kind: string, Question<State, Event>][];

  private constructor(game: Game<State, Event, View>, state: State, frames: readonly Frame[]) {
    this.game = game;
    this.state = state;
    this.frames = [...frames];
    this.clerk = new Clerk(game, state, this.frames);
    this.questions = Object.entries(game.questions);
  }

  static found<State, Event extends GameEvent, View>(
    game: Game<State, Event, View>,
    setup: unknown,
    founder: Person,
    demo = false,
  ): { match: Match<State, Event, View>; entries: Entry<Event>[] } {
    const event = game.found(setup, founder, demo);
    const audience = game.secretSetup ? [] : 'everyone';
    const told = game.tellFounding?.(event) ?? [{ event, audience }];
    const events = told.map((each) => each.event);
    const match = Match.reopen(game, events, [game.firstFrame]);
    return { match, entries: told.map((each) => ({ ...each, turn: game.turn(match.state) })) };
  }

  /** Applies the events and runs no rule, so a corrected rule never rewrites a game. */
  static reopen<State, Event extends GameEvent, View>(
    game: Game<State, Event, View>,
    [first, ...events]: readonly Event[],
    frames: readonly Frame[],
  ): Match<State, Event, View> {
    return Match.resume(game, game.begin(must(first, 'first event')), events, frames);
  }

  /** Reopens from a snapshot, with the events that came after it. */
  static resume<State, Event extends GameEvent, View>(
    game: Game<State, Event, View>,
    state: State,
    events: readonly Event[],
    frames: readonly Frame[],
  ): Match<State, Event, View> {
    for (const event of events) game.apply(state, event);
    return new Match(game, state, frames);
  }

  /** Carries out an action and all that follows from it. Throws a `Refusal` if it is not allowed. */
  run(action: Action, circumstances: Circumstances): Entry<Event>[] {
    return this.record(action, circumstances, true);
  }

  /** Tries an action on a copy. What would follow is not run, as that might reveal secrets. */
  preview(
    action: Action,
    circumstances: Circumstances,
  ): { match: Match<State, Event, View>; entries: Entry<Event>[] } {
    if (!this.game.commands[action.type]?.previewable) {
      refuse('no-preview', 'That cannot be previewed.');
    }
    const match = new Match(this.game, structuredClone(this.state), this.frames);
    return { match, entries: match.record(action, circumstances, false) };
  }

  /** Every open prompt, without its options. */
  openPrompts(): Prompt[] {
    return allOf(this.questions, ([kind, question]) =>
      this.asks(question).map((ask) => promptOf(kind, ask)),
    );
  }

  firstPrompt(): Prompt | undefined {
    for (const [kind, question] of this.questions) {
      const ask = this.asks(question)[0];
      if (ask) return promptOf(kind, ask);
    }
    return undefined;
  }

  /** Looks no further than the kind of prompt in which it is found. */
  openPrompt(id: string): Prompt | undefined {
    for (const [kind, question] of this.questions) {
      for (const ask of this.asks(question, id)) if (ask.id === id) return promptOf(kind, ask);
    }
    return undefined;
  }

  /** The prompts that a viewer may know of, without options. */
  knownPrompts(viewer: Viewer): Prompt[] {
    return this.openPrompts().filter(
      ({ kind, seats }) =>
        holdsAny(viewer, seats) || this.game.questions[kind]?.public || viewer.seesSecrets,
    );
  }

  /** The same, with options on their own and on those of `actingFor`. */
  prompts(viewer: Viewer, actingFor?: SeatId): Prompt[] {
    return this.knownPrompts(viewer).map((prompt) => {
      const question = must(this.game.questions[prompt.kind], 'question');
      const proxy = viewer.organiser && actingFor !== undefined && prompt.seats.includes(actingFor);
      if (!question.options || !(holdsAny(viewer, prompt.seats) || proxy)) return prompt;
      return { ...prompt, options: question.options(this.state, prompt) };
    });
  }

  private asks(question: Question<State, Event>, sought?: string): Ask[] {
    return question.open(this.state, this.frames.at(-1), sought);
  }

  private record(action: Action, circumstances: Circumstances, followed: boolean): Entry<Event>[] {
    const { game, clerk, frames } = this;
    const framesBefore = frames.slice();
    clerk.turnPage(circumstances);
    try {
      dispatch(this, clerk, circumstances, action);
      if (followed) advance(game.procedures, frames, clerk);
    } catch (error) {
      frames.splice(0, frames.length, ...framesBefore);
      this.spoiled ||= clerk.entries.length > 0;
      throw error;
    }
    return clerk.entries as Entry<Event>[];
  }
}
