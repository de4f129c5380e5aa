import { holdsAny, type Person, type SeatId, type Viewer } from './audience.ts';
import type { Circumstances, Credit } from './circumstances.ts';
import { type Action, dispatch } from './dispatch.ts';
import type { Frame } from './frame.ts';
import type { Entry, Game } from './game.ts';
import type { GameEvent, Play } from './play.ts';
import { advance } from './procedure.ts';
import type { Ask, Prompt } from './prompt.ts';
import { must, refuse } from './refusal.ts';

/** One game in progress. */
export class Match<State = unknown, Event extends GameEvent = GameEvent, View = unknown> {
  readonly game: Game<State, Event, View>;
  readonly state: State;
  readonly frames: Frame[];
  /** A command threw half-way. The state is then ahead of the journal, and must be reopened from it. */
  spoiled = false;

  private constructor(game: Game<State, Event, View>, state: State, frames: readonly Frame[]) {
    this.game = game;
    this.state = state;
    this.frames = [...frames];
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
    return this.record(circumstances, (play, credit) => {
      dispatch({ match: this, play, circumstances, credit }, action);
      credit({});
      advance(this.game.procedures, this.frames, play);
    });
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
    const entries = match.record(circumstances, (play, credit) =>
      dispatch({ match, play, circumstances, credit }, action),
    );
    return { match, entries };
  }

  /** Every open prompt, without its options. */
  openPrompts(): Prompt[] {
    return Object.keys(this.game.questions).flatMap((kind) =>
      this.asks(kind).map((ask) => ({ kind, ...ask })),
    );
  }

  firstPrompt(): Prompt | undefined {
    for (const kind in this.game.questions) {
      const ask = this.asks(kind)[0];
      if (ask) return { kind, ...ask };
    }
    return undefined;
  }

  /** Looks no further than the kind of prompt in which it is found. */
  openPrompt(id: string): Prompt | undefined {
    for (const kind in this.game.questions) {
      const ask = this.asks(kind, id).find((open) => open.id === id);
      if (ask) return { kind, ...ask };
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

  private asks(kind: string, sought?: string): Ask[] {
    return must(this.game.questions[kind], 'question').open(this.state, this.frames.at(-1), sought);
  }

  private record(
    { person, dice, now }: Circumstances,
    act: (play: Play<State, Event>, credit: (credit: Credit) => void) => void,
  ): Entry<Event>[] {
    const { game, state, frames } = this;
    const entries: Entry<Event>[] = [];
    const framesBefore = [...frames];
    let credit: Credit = {};
    const emit = (audience: Entry['audience'], event: Event): void => {
      this.spoiled = true;
      game.apply(state, event);
      const entry = { event, audience, turn: game.turn(state) };
      entries.push(credit.organiser || credit.byDefault ? Object.assign(entry, credit) : entry);
    };
    const play: Play<State, Event> = {
      state,
      dice,
      now,
      person,
      announce: (event) => emit('everyone', event),
      confide: emit,
      interrupt: (frame) => frames.push(frame),
    };
    try {
      act(play, (next) => {
        credit = next;
      });
    } catch (error) {
      frames.splice(0, frames.length, ...framesBefore);
      throw error;
    }
    this.spoiled = false;
    return entries;
  }
}
