import { playsIn, undoneBy } from '../../kernel/trust.ts';
import { type Clerk, enteredAgain, type Notebook, type Play, type Upheaval } from './notebook.ts';

function isSame(one: Play, other: Play | undefined): boolean {
  const told = (play?: Play): string => JSON.stringify(play?.entries.map(({ event }) => event));
  return told(one) === told(other);
}

/** The plays of the notebook's journal that the club no longer has. */
export function takenBack({ game }: Clerk, { journal }: Notebook, clubs: Play[]): Play[] {
  const [ours, theirs] = [playsIn(game, journal), playsIn(game, clubs)];
  const parting = ours.findIndex((play, at) => !isSame(play, theirs[at]));
  return parting < 0 ? [] : ours.slice(parting);
}

/**
 * CLUB-36: the notebook once the club has been restored or updated, and has this whole journal. If the
 * phone knows anything that the club does not, it is held as it was until a player has seen that.
 */
export function afterUpheaval(
  clerk: Clerk,
  book: Notebook,
  upheaval: Required<Upheaval>,
): Notebook {
  const { journal: clubs } = upheaval;
  const theirs = playsIn(clerk.game, clubs);
  // The club may have a note whose answer was lost, and may have lost one that it answered.
  const lacked = book.notes.findIndex((note) => !isSame(note, theirs[note.after]));
  const taken = lacked < 0 ? book.notes.length : lacked;
  const held = {
    journal: [...book.journal, ...book.notes.slice(0, taken)],
    notes: book.notes.slice(taken).map(({ sent: _, ...note }) => note),
    upheaval,
  };
  const isLevel = held.notes.length === 0 && takenBack(clerk, held, clubs).length === 0;
  return isLevel ? { journal: clubs, notes: [] } : held;
}

/** The club's journal with the notes made again on it, or nothing if the rules would not have them. */
export function sentAnyway(clerk: Clerk, book: Notebook, clubs: Play[]): Notebook | undefined {
  const isAsItWas =
    playsIn(clerk.game, clubs).length === playsIn(clerk.game, book.journal).length &&
    takenBack(clerk, book, clubs).length === 0;
  // An undo counts back from the end, so on another journal it would strike the wrong entries.
  if (!isAsItWas && book.notes.some(undoneBy)) return undefined;
  return enteredAgain(clerk, book, () => ({ journal: clubs, notes: [] }));
}
