import type { Audience, Person } from './audience.ts';
import type { Circumstances, Credit } from './circumstances.ts';
import { type Dice, scriptedDice } from './dice.ts';
import type { Frame } from './frame.ts';
import type { Entry, Game } from './game.ts';
import type { GameEvent, Play } from './play.ts';

const NO_DICE = scriptedDice({});

/** The hands of one match's rules. It writes down what they say, a command at a time. */
export class Clerk implements Play<unknown, GameEvent> {
  readonly state: unknown;
  dice: Dice = NO_DICE;
  now = 0;
  person: Person | null = null;
  entries: Entry[] = [];
  credit: Credit | undefined;
  private readonly game: Game;
  private readonly frames: Frame[];

  constructor(game: Game, state: unknown, frames: Frame[]) {
    this.game = game;
    this.state = state;
    this.frames = frames;
  }

  turnPage({ dice, now, person }: Circumstances): void {
    this.dice = dice;
    this.now = now;
    this.person = person;
    this.entries = [];
    this.credit = undefined;
  }

  // These are fields, since rules take them apart from the play.
  readonly announce = (event: GameEvent): void => this.write('everyone', event);
  readonly confide = (audience: Audience, event: GameEvent): void => this.write(audience, event);
  readonly interrupt = (frame: Frame): void => void this.frames.push(frame);

  /** It is written before it is applied, so that one which fails half-way is known of. */
  private write(audience: Audience, event: GameEvent): void {
    const { game, state, credit } = this;
    const entry = { event, audience, turn: 0 };
    this.entries.push(credit ? Object.assign(entry, credit) : entry);
    game.apply(state, event);
    entry.turn = game.turn(state);
  }
}
