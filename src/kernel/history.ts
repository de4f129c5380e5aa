import { mayKnow, type Viewer } from './audience.ts';
import type { Entry, Game, Line } from './game.ts';
import type { GameEvent } from './play.ts';

/** The entries of one command. */
export interface Moment<Event extends GameEvent = GameEvent> {
  at: number;
  entries: readonly Entry<Event>[];
}

export interface LogLine extends Line, Pick<Entry, 'turn' | 'organiser' | 'byDefault'> {
  /** Its place among the lines that this viewer may read, so it counts nothing hidden. */
  number: number;
  at: number;
  secret?: true;
}

/** The game's story as one viewer may read it, oldest first. */
export function logOf<State, Event extends GameEvent>(
  { game, state }: { game: Game<State, Event>; state: State },
  moments: readonly Moment<Event>[],
  viewer: Viewer,
): LogLine[] {
  const log: LogLine[] = [];
  for (const { at, entries } of moments) {
    for (const { event, audience, ...credit } of entries) {
      const line = mayKnow(viewer, audience) && game.narrate(state, event);
      if (!line) continue;
      const secrecy = audience === 'everyone' ? {} : { secret: true as const };
      log.push({ number: log.length + 1, at, ...line, ...credit, ...secrecy });
    }
  }
  return log;
}
