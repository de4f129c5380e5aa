import type { Person, Viewer } from './audience.ts';
import type { Dice } from './dice.ts';
import type { Entry } from './game.ts';

/** Everything about a command but its content. */
export interface Circumstances {
  person: Person | null;
  dice: Dice;
  now: number;
  /** The host vouches for the command: a deadline that has passed, or a link that it checked. */
  byHost?: boolean;
  /** In place of what the game makes of `person`: a bot's seat, or a demo's. */
  viewer?: Viewer;
}

/** What the entries being written say about how they came about. */
export type Credit = Pick<Entry, 'organiser' | 'byDefault'>;
