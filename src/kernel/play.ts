import type { Person, SeatId } from './audience.ts';
import type { Dice } from './dice.ts';
import type { Frame } from './frame.ts';

export interface GameEvent {
  type: string;
}

/** A rule's hands: it reads the state, rolls dice and says what happened. */
export interface Play<State, Event extends GameEvent> {
  /** Changed only by the events given to `announce` and `confide`, each at once. */
  readonly state: State;
  readonly dice: Dice;
  /** Milliseconds since 1970. Rules have no clock of their own. */
  readonly now: number;
  /** Who gave the command. Nobody did when a deadline passes. */
  readonly person: Person | null;
  announce(event: Event): void;
  confide(seats: readonly SeatId[], event: Event): void;
  /** Suspends whatever is half done until this procedure has run its course. */
  interrupt(frame: Frame): void;
}
