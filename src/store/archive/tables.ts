import { setImmediate } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import type { Database, Tables } from '../schema.ts';
import type { Page, Row } from './format.ts';

interface Kept<Column = string> {
  /** Its primary key. */
  key: Column[];
  /** A row may be megabytes, so they are read one at a time. */
  bulky?: true;
}

/** What a backup does with each table. A table comes after those that it refers to. */
export const TABLES: { [Name in keyof Tables]: Kept<keyof Tables[Name]> | 'cache' } = {
  club: { key: ['name'] },
  members: { key: ['id'] },
  games: { key: ['id'] },
  journal: { key: ['game', 'sequence'] },
  snapshots: 'cache',
  places: { key: ['game', 'member'] },
  pictures: { key: ['id'], bulky: true },
  tokens: { key: ['hash'] },
  lists: { key: ['id'] },
  list_waivers: { key: ['list', 'finding'] },
  shelf: { key: ['id'] },
  variants: { key: ['id'] },
  scenarios: { key: ['id'] },
  lab_runs: { key: ['id'], bulky: true },
  lab_batches: { key: ['run', 'batch'] },
  data_files: { key: ['id'], bulky: true },
  webhook: { key: ['url'] },
  bookmarks: { key: ['game'] },
  // They will have been posted by the time of a restore.
  notices: 'cache',
};

export const PAGE = 100;

/** For work that is the same on any table, in any version of the database. */
export type AnyTables = Kysely<Record<string, Row>>;

export function anyTables(db: Database): AnyTables {
  return db as unknown as AnyTables;
}

export function keeping(table: string): Kept | undefined {
  const kept = Object.hasOwn(TABLES, table) ? TABLES[table as keyof Tables] : 'cache';
  return kept === 'cache' ? undefined : kept;
}

async function* pagesOfTable(db: Database, table: string, kept: Kept): AsyncGenerator<Page> {
  const { key, bulky } = kept;
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = anyTables(db)
    .selectFrom(table)
    .selectAll()
    .orderBy(columns)
    .limit(bulky ? 1 : PAGE);
  for (let rows = await all.execute(); rows.length > 0; ) {
    yield [table, rows];
    // SQLite answers without ever yielding, and frees a row's bytes only when something does.
    await setImmediate();
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await all.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

/** Every row but the caches'. A database that has yet to be migrated lacks some tables. */
export async function* pagesOf(db: Database): AsyncGenerator<Page> {
  const present = (await db.introspection.getTables()).map(({ name }) => name);
  for (const table of Object.keys(TABLES)) {
    const kept = keeping(table);
    if (kept && present.includes(table)) yield* pagesOfTable(db, table, kept);
  }
}

export async function insertPage(db: Database, [table, rows]: Page): Promise<void> {
  if (rows.length > 0) await anyTables(db).insertInto(table).values(rows).execute();
}
