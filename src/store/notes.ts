import type { Downtime } from '../kernel/downtime.ts';
import { prepared } from './prepared.ts';
import type { Database } from './schema.ts';

/** What the server notes down about itself, beside the club's settings. Stored format. */
export interface Notes {
  heartbeat: {
    /** When any process was last known to be running. */
    at: number;
    /** The club has been put back to that time, and no process has seen to its deadlines yet. */
    restored?: true;
    /** The games that have yet to make up for a break, by id. */
    owed: Record<string, Downtime>;
  };
  /** The last one. `era` is random, and tells a page that what it remembers may never have happened. */
  restore: { era: string; at: number; to: number };
  'last-backup': { dailyAt?: number; failure?: { at: number; cause: string } };
}

const findNote = prepared((db, { name }: { name: string }) =>
  db.selectFrom('club').select('value').where('name', '=', name),
);

export async function readNote<Name extends keyof Notes>(
  db: Database,
  name: Name,
): Promise<Notes[Name] | undefined> {
  const [row] = (await findNote(db, { name })).rows;
  return row && JSON.parse(row.value);
}

export async function writeNote<Name extends keyof Notes>(
  db: Database,
  name: Name,
  note: Notes[Name],
): Promise<void> {
  const value = JSON.stringify(note);
  await db
    .insertInto('club')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export async function eraOf(db: Database): Promise<string> {
  return (await readNote(db, 'restore'))?.era ?? 'first';
}
