import type { Circumstances } from '../../kernel/circumstances.ts';
import type { Dice } from '../../kernel/dice.ts';
import type { Action } from '../../kernel/dispatch.ts';
import type { Game } from '../../kernel/game.ts';
import { Refusal, refuse } from '../../kernel/refusal.ts';
import {
  matchAfter,
  playsIn,
  runOnTrust,
  undoneBy,
  type Word,
  type Written,
} from '../../kernel/trust.ts';
import type { TypedDice } from '../../kernel/typed-dice.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';

export type Play = Written<BattleEvent>;

/** Something entered on this phone, as it is sent and as the rules took it. */
export interface Note extends Required<Word>, Play {
  id: string;
  /** The club has it. It stays here until the club's own record of it has been fetched. */
  sent?: true;
}

/** One phone's copy of a battle, which it can play on with no signal. It is stored. */
export interface Notebook {
  /** The club's, as far as it has been fetched. */
  journal: Play[];
  /** What follows it on this phone. */
  notes: Note[];
  /** The club would not take the first of the notes. `theirs` follows the journal there. */
  clash?: { why: string; theirs: Play[] };
  /** Nothing is sent until a player has seen what it means for the notes. */
  upheaval?: Upheaval;
}

/** The club was restored or updated. `journal` is its own now, unless it no longer has the battle. */
export interface Upheaval {
  why: 'restored' | 'updated';
  journal?: Play[];
}

/** What running the rules takes besides a notebook. */
export interface Clerk {
  game: Game<Battle, BattleEvent>;
  newId(): string;
}

const NO_DICE: Dice = {
  roll(purpose) {
    throw new Error(`Nobody was asked for the die for "${purpose}"`);
  },
};

/** CLUB-13: a phone plays every seat. The club judges for itself whose phone it is. */
export function asEverySeat({ seats }: Battle): Omit<Circumstances, 'dice'> {
  const viewer = { seats: seats.map(({ id }) => id), organiser: false, seesSecrets: false };
  return { person: null, viewer, now: 0 };
}

export function pagesOf({ journal, notes }: Notebook): Play[] {
  return [...journal, ...notes];
}

/** Runs an action as the club will. One that the rules refuse throws, and leaves no note. */
export function withEntry(
  { game, newId }: Clerk,
  book: Notebook,
  action: Action,
  dice: TypedDice = {},
): Notebook {
  const pages = pagesOf(book);
  const match = matchAfter(game, pages);
  const word = { action, dice, after: playsIn(game, pages).length };
  const entries = runOnTrust(match, pages, word, { ...asEverySeat(match.state), dice: NO_DICE });
  // The club keeps no record of a command that changes nothing.
  if (entries.length === 0) return book;
  const note = { id: newId(), ...word, entries, frames: match.frames };
  return { ...book, notes: [...book.notes, note] };
}

/** Takes in what the club has after the journal. `why` it refused a note, if it has. */
export function withNews({ game }: Clerk, book: Notebook, news: Play[], why?: string): Notebook {
  const notes = book.notes.filter(({ sent }) => !sent);
  const whole = [...book.journal, ...news];
  const [first] = notes;
  if (!first) return { journal: whole, notes };
  const unknown = playsIn(game, whole)[first.after];
  const cause = why ?? book.clash?.why;
  if (cause === undefined) {
    // It may be this phone's own note, whose answer was lost. Sending it again will tell.
    return unknown ? book : { journal: whole, notes };
  }
  const parting = unknown ? whole.indexOf(unknown) : whole.length;
  const clash = { why: cause, theirs: whole.slice(parting) };
  return { journal: whole.slice(0, parting), notes, clash };
}

/** Questions are numbered as they are asked, so after other entries the same one has another id. */
function readdressed({ game }: Clerk, action: Action, was: Notebook, now: Notebook): Action {
  if (action.type !== 'answer') return action;
  const [then, match] = [matchAfter(game, pagesOf(was)), matchAfter(game, pagesOf(now))];
  if (!then.state.choice) return action;
  if (JSON.stringify(then.state.choice) !== JSON.stringify(match.state.choice)) {
    refuse('stale', 'That question is no longer being asked.');
  }
  return { ...action, prompt: match.openPrompts()[0]?.id };
}

/** The notes of `book`, made again on another notebook, or nothing if the rules would not have them. */
export function enteredAgain(
  clerk: Clerk,
  { journal, notes }: Notebook,
  start: () => Notebook,
): Notebook | undefined {
  try {
    let next = start();
    for (const [at, { action, dice }] of notes.entries()) {
      const before = { journal, notes: notes.slice(0, at) };
      next = withEntry(clerk, next, readdressed(clerk, action, before, next), dice);
    }
    return next;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export type Settlement = 'theirs' | 'both' | 'mine';

/** CLUB-14: the notebook once a clash is settled so, or nothing if the rules would not have it. */
export function settled(clerk: Clerk, book: Notebook, how: Settlement): Notebook | undefined {
  const { journal, notes, clash: { theirs = [] } = {} } = book;
  const next: Notebook = { journal: [...journal, ...theirs], notes: [] };
  if (how === 'theirs') return next;
  const plays = playsIn(clerk.game, next.journal).length - playsIn(clerk.game, journal).length;
  // An undo counts back from the end, so after other entries it would strike the wrong ones.
  if (plays > 0 && (how === 'both' ? notes : theirs).some(undoneBy)) return undefined;
  if (plays === 0 && how === 'mine') return undefined;
  return enteredAgain(clerk, book, () =>
    how === 'mine' ? withEntry(clerk, next, { type: 'undo', plays }) : next,
  );
}
