import type { Note, Notebook } from '../../../battle/companion/notebook.ts';
import { keptNames, readKept } from '../../shared/kept.ts';

export const SHELF = 'notebook-';

/** Stored format. */
export interface Kept {
  version: number;
  /** The club's history and the app with which the notebook was last level. */
  era: string;
  build: string;
  book: Notebook;
  mayEnter: boolean;
}

export function unsentOf({ notes }: Notebook): Note[] {
  return notes.filter(({ sent }) => !sent);
}

/** The battles for which this phone holds entries that the club lacks. */
export function notebooksUnsent(): { id: string; title: string }[] {
  return keptNames(SHELF).flatMap((name) => {
    const book = readKept<Kept>(name)?.book;
    const founding = book?.journal[0]?.entries[0]?.event;
    if (!book || unsentOf(book).length === 0 || founding?.type !== 'battle-founded') return [];
    return { id: name.slice(SHELF.length), title: founding.title };
  });
}
