import {
  type Clerk,
  type Note,
  type Notebook,
  withNews,
} from '../../../battle/companion/notebook.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import { battle as game } from '../../../games/battle.ts';
import { Refusal, refuse } from '../../../kernel/refusal.ts';
import type { JournalPage } from '../../../server/routes/companion.ts';
import { call, randomId } from '../../shared/api.ts';
import { keep, keptNames, readKept } from '../../shared/kept.ts';

export const CLERK: Clerk = { game, newId: randomId };

const SHELF = 'notebook-';
/** These say nothing about the entry itself, so it waits to be sent again. */
const PASSING = ['too-fast', 'fault', 'signed-out'];

/** Stored format. */
interface Kept {
  version: number;
  book: Notebook;
  mayEnter: boolean;
}

export interface Keeping {
  /** Nothing, until it has first been fetched. */
  kept?: Kept;
  /** Why the club could not be reached, the last time that it was tried. */
  trouble?: Error;
  /** The browser would not store it, so a reload would lose what has not been sent. */
  isUnsaved?: boolean;
}

export function unsentOf({ notes }: Notebook): Note[] {
  return notes.filter(({ sent }) => !sent);
}

/** Keeps one battle's notebook on this phone, and level with the club whenever there is a signal. */
export class Keeper {
  readonly path: string;
  private readonly name: string;
  private keeping: Keeping;
  private readonly listeners = new Set<() => void>();
  private round: Promise<void> | undefined;
  private isDue = false;

  constructor(id: string) {
    this.path = `/games/${encodeURIComponent(id)}`;
    this.name = SHELF + id;
    this.keeping = { kept: readKept(this.name) };
    // The store is small, and the club has all of these.
    for (const name of keptNames(SHELF)) {
      const other = name !== this.name && readKept<Kept>(name);
      if (other && unsentOf(other.book).length === 0) keep(name, undefined);
    }
  }

  readonly read = (): Keeping => this.keeping;

  /** Another tab on this phone writes in the same notebook. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const adopt = ({ key }: StorageEvent): void => {
      const kept = key?.endsWith(this.name) && readKept<Kept>(this.name);
      if (kept) this.show({ kept });
    };
    this.listeners.add(listener);
    addEventListener('storage', adopt);
    return () => {
      this.listeners.delete(listener);
      removeEventListener('storage', adopt);
    };
  };

  get book(): Notebook {
    return this.keeping.kept?.book ?? { journal: [], notes: [] };
  }

  write(book: Notebook): void {
    this.store(book);
    void this.sync();
  }

  /** Sends what is waiting, and then fetches. One round runs at a time. */
  sync(): Promise<void> {
    this.isDue = true;
    this.round ??= this.rounds();
    return this.round;
  }

  private async rounds(): Promise<void> {
    while (this.isDue) {
      this.isDue = false;
      try {
        await this.fetch(await this.send());
        if (this.keeping.trouble) this.show({ trouble: undefined });
      } catch (trouble) {
        this.show({ trouble: trouble as Error });
      }
    }
    this.round = undefined;
  }

  /** In order, each with its own id, so that one whose answer was lost is not applied twice. */
  private async send(): Promise<string | undefined> {
    for (;;) {
      const [note] = unsentOf(this.book);
      if (!note || this.book.clash) return undefined;
      const { id, action, dice, after } = note;
      try {
        await call('POST', `${this.path}/commands`, { id, action, dice, after });
      } catch (error) {
        if (error instanceof Refusal && !PASSING.includes(error.reason.code)) return error.message;
        throw error;
      }
      const notes = this.book.notes.map(
        (each): Note => (each.id === id ? { ...each, sent: true } : each),
      );
      this.store({ ...this.book, notes });
    }
  }

  private async fetch(refusal: string | undefined): Promise<void> {
    const from = this.book.journal.length;
    const page = await call<JournalPage<BattleEvent>>('GET', `${this.path}/journal?from=${from}`);
    if (page.version > game.version) refuse('stale', 'Warclerk has been updated. Reload the page.');
    const { book } = this;
    // Another tab, or the settling of a clash, moved the notebook on meanwhile.
    if (book.journal.length !== from) this.isDue = true;
    else if (page.commands.length > 0 || refusal || page.mayEnter !== this.keeping.kept?.mayEnter) {
      this.store(withNews(CLERK, book, page.commands, refusal), page.mayEnter);
    }
  }

  private store(book: Notebook, mayEnter = this.keeping.kept?.mayEnter ?? false): void {
    const kept = { version: game.version, book, mayEnter };
    this.show({ kept, isUnsaved: !keep(this.name, kept) });
  }

  private show(change: Keeping): void {
    this.keeping = { ...this.keeping, ...change };
    for (const listener of this.listeners) listener();
  }
}
