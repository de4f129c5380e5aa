import { join } from 'node:path';
import type { TableMetadata } from 'kysely';
import { z } from 'zod';
import { readClub } from '../club.ts';
import { migrate, migrateAsFarAs, requireKnownMigrations } from '../migrations.ts';
import type { Database } from '../schema.ts';
import { connectSqlite } from '../sqlite.ts';
import { type Archive, type Page, type Row, readArchive } from './format.ts';
import { damaged } from './lines.ts';
import { insertPage, keeping, PAGE } from './tables.ts';

/** A backup that has been read to its end and brought up to this version. */
export interface Unpacked {
  db: Database;
  madeAt: number;
}

/** Any later, and it is not a date. */
export const instant = z.int().min(0).max(Date.UTC(9999, 0));

const header = z.object({ madeAt: instant, migrations: z.array(z.string()).min(1) });

/** SQLite takes anything in any column, and PostgreSQL would not. */
function suits(value: unknown, type: string): boolean {
  if (value === null) return true;
  if (/int/i.test(type)) return Number.isSafeInteger(value);
  if (/text/i.test(type)) return typeof value === 'string';
  return /blob|bytea/i.test(type) ? value instanceof Uint8Array : typeof value === 'number';
}

function requireFits(tables: TableMetadata[], table: string, row: Row): void {
  const { columns } =
    (keeping(table) && tables.find(({ name }) => name === table)) ??
    damaged('it has rows of a table that a club does not have');
  const fits = columns.every(({ name, dataType }) => suits(row[name], dataType));
  if (!fits || Object.keys(row).length !== columns.length)
    damaged(`a row of ${table} has the wrong columns`);
}

function blame(error: Error & { code?: string }): never {
  if (!error.code?.startsWith('SQLITE_CONSTRAINT')) throw error;
  return damaged(`its rows do not agree with each other (${error.message})`);
}

async function load(db: Database, rows: Archive<unknown>['rows']): Promise<void> {
  const tables = await db.introspection.getTables();
  let page: Page & [string, Row[]] = ['', []];
  for await (const [table, row] of rows) {
    requireFits(tables, table, row);
    if (table !== page[0] || page[1].length >= (keeping(table)?.bulky ? 1 : PAGE)) {
      await insertPage(db, page).catch(blame);
      page = [table, []];
    }
    page[1].push(row);
  }
  await insertPage(db, page).catch(blame);
}

/**
 * Rebuilds the club in a database of its own in `scratch`, at the backup's version, and migrates that.
 * So all that can be wrong with the file is found before the real club is touched.
 */
export async function withUnpacked<T>(
  { file, scratch, trusted }: { file: string; scratch: string; trusted?: boolean },
  work: (unpacked: Unpacked) => Promise<T>,
): Promise<T> {
  const db = connectSqlite(join(scratch, 'unpacked.db'), 'synchronous = OFF', 'foreign_keys = ON');
  try {
    const wanted = { kind: 'backup', header, trusted } as const;
    const madeAt = await readArchive(file, wanted, async ({ header, rows }) => {
      requireKnownMigrations(header.migrations, 'That file');
      await migrateAsFarAs(db, header.migrations).catch(() => damaged('it names no real version'));
      await db.transaction().execute((all) => load(all, rows));
      return header.madeAt;
    });
    await migrate(db);
    await readClub(db).catch(() => damaged("the club's settings cannot be read"));
    return await work({ db, madeAt });
  } finally {
    await db.destroy();
  }
}
