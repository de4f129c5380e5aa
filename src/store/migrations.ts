import { type Migration, Migrator, sql } from 'kysely';
import { refuse } from '../kernel/refusal.ts';
import { createFirstTables } from './first-tables.ts';
import type { Database } from './schema.ts';

/** The database's version is the last of these that it has had. A released one is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-first-tables': { up: createFirstTables },
};

/** A later Warclerk has had every one of ours first. Any other stranger, no update would know. */
export function requireKnownMigrations(had: readonly string[], what: string): void {
  const known = Object.keys(MIGRATIONS);
  const stranger = had.find((name) => !known.includes(name));
  if (stranger === undefined) return;
  if (known.every((name, at) => had[at] === name))
    refuse('newer-data', `${what} was written by a newer Warclerk. Update Warclerk to open it.`);
  refuse(
    'unknown-data',
    `${what} was not written by any release of Warclerk: it has had an unknown migration, "${stranger.slice(0, 60)}". Open it with the program that wrote it.`,
  );
}

/** None, for an empty database. One that has had any but ours is refused. */
export async function migrationsHad(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const had = rows.map(({ name }) => name).sort();
  requireKnownMigrations(had, 'This data');
  return had;
}

export async function migrateAsFarAs(db: Database, names: readonly string[]): Promise<void> {
  const wanted = Object.entries(MIGRATIONS).filter(([name]) => names.includes(name));
  const provider = {
    getMigrations: async (): Promise<typeof MIGRATIONS> => Object.fromEntries(wanted),
  };
  const migrator = new Migrator({ db, provider });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** It is called first, if there is a club in the database and it is about to be changed. */
export type Safeguard = (db: Database) => Promise<unknown>;

export async function migrate(db: Database, safeguard?: Safeguard): Promise<void> {
  const [had, all] = [await migrationsHad(db), Object.keys(MIGRATIONS)];
  if (had.length > 0 && had.length < all.length) await safeguard?.(db);
  await migrateAsFarAs(db, all);
}
