import { mayKnow, type Viewer } from '../kernel/audience.ts';
import type { Entry } from '../kernel/game.ts';
import { type LogLine, logOf, type Moment } from '../kernel/history.ts';
import type { Match } from '../kernel/match.ts';

/** Above the players of the largest game. */
const MAX_READERS = 200;

/** An entry that has a line. */
interface Place {
  number: number;
  at: number;
  entry: Entry;
}

/**
 * A game's story. It remembers which entries have a line for each viewer, so that a page costs the
 * same in a game of any length. Lines are worded afresh each time, since names change.
 */
export class GameLog {
  /** It is only ever added to. */
  readonly moments: Moment[];
  private readonly match: Match;
  private readonly readers = new Map<string, { read: number; places: Place[] }>();
  private readonly witnesses = new Map<string, { read: number; known: Moment[] }>();

  constructor(match: Match, moments: Moment[]) {
    this.match = match;
    this.moments = moments;
  }

  /** The last so many lines whose numbers are lower. */
  before(viewer: Viewer, number: number, lines: number): LogLine[] {
    const places = this.placesOf(viewer);
    const end = Math.max(0, Math.min(number - 1, places.length));
    return this.worded(viewer, places.slice(Math.max(0, end - lines), end));
  }

  ofTurn(viewer: Viewer, turn: number): LogLine[] {
    const places = this.placesOf(viewer).filter(({ entry }) => entry.turn === turn);
    return this.worded(viewer, places);
  }

  /** The commands of which the viewer may know something. */
  knownTo(viewer: Viewer): readonly Moment[] {
    const who = JSON.stringify(viewer);
    const { read, known } = this.witnesses.get(who) ?? { read: 0, known: [] };
    for (const moment of this.moments.slice(read)) {
      if (moment.entries.some(({ audience }) => mayKnow(viewer, audience))) known.push(moment);
    }
    if (this.witnesses.size >= MAX_READERS) this.witnesses.clear();
    this.witnesses.set(who, { read: this.moments.length, known });
    return known;
  }

  private worded(viewer: Viewer, places: Place[]): LogLine[] {
    return places.flatMap(({ number, at, entry }) =>
      logOf(this.match, [{ at, entries: [entry] }], viewer).map((line) => ({ ...line, number })),
    );
  }

  private placesOf(viewer: Viewer): Place[] {
    const who = JSON.stringify(viewer);
    const { read, places } = this.readers.get(who) ?? { read: 0, places: [] };
    for (const { at, entries } of this.moments.slice(read)) {
      for (const entry of entries) {
        const place = { number: places.length + 1, at, entry };
        if (this.worded(viewer, [place]).length > 0) places.push(place);
      }
    }
    if (this.readers.size >= MAX_READERS) this.readers.clear();
    this.readers.set(who, { read: this.moments.length, places });
    return places;
  }
}
