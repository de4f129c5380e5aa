import type { Person, Viewer } from './audience.ts';
import type { Circumstances } from './circumstances.ts';
import type { Action } from './dispatch.ts';
import type { Entry, Game } from './game.ts';
import type { Moment } from './history.ts';
import { Match } from './match.ts';
import type { GameEvent } from './play.ts';

/** A game with its journal in memory, and a clock that moves only when it is set. */
export class Rehearsal<State = unknown, View = unknown> {
  match: Match<State, GameEvent, View>;
  readonly moments: Moment[];
  now: number;

  constructor(game: Game<State, GameEvent, View>, setup: unknown, founder: Person, now = 0) {
    const { match, entries } = Match.found(game, setup, founder);
    this.match = match;
    this.moments = [{ at: now, entries }];
    this.now = now;
  }

  /** An action that throws leaves the game as it was. */
  run(action: Action, circumstances: Omit<Circumstances, 'now'>): Entry[] {
    try {
      const entries = this.match.run(action, { ...circumstances, now: this.now });
      this.moments.push({ at: this.now, entries });
      return entries;
    } catch (error) {
      if (this.match.spoiled) this.match = this.reopened();
      throw error;
    }
  }

  view(viewer: Viewer): View {
    return this.match.game.view(this.match.state, viewer);
  }

  /** The game as a server would find it after a restart. */
  reopened(): Match<State, GameEvent, View> {
    const events = this.moments.flatMap(({ entries }) => entries.map(({ event }) => event));
    const saved = JSON.parse(JSON.stringify({ events, frames: this.match.frames }));
    return Match.reopen(this.match.game, saved.events, saved.frames);
  }
}
