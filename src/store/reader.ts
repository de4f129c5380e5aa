import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { migrationsHad } from './migrations.ts';
import { reachPostgres } from './postgres.ts';
import type { Database } from './schema.ts';
import { connectSqlite } from './sqlite.ts';
import type { StoreOptions } from './store.ts';

function noClub(where: string): never {
  return refuse('no-club', `There is no club in ${where}.`);
}

async function connect({ data, databaseUrl }: StoreOptions): Promise<Database> {
  if (databaseUrl) return (await reachPostgres(databaseUrl, async () => {})).db;
  const file = join(data, 'warclerk.db');
  if (!existsSync(file)) noClub(`${data}. Name its folder with --data`);
  return connectSqlite(file, 'query_only = ON', 'busy_timeout = 5000');
}

/** Reads the club on a connection of its own, so it needs no lock and holds up no command. */
export async function withReader<T>(
  place: StoreOptions,
  read: (db: Database) => Promise<T>,
): Promise<T> {
  const where = place.databaseUrl ? 'the database of DATABASE_URL' : place.data;
  const db = await connect(place);
  try {
    const had = await migrationsHad(db).catch((error: Error) => {
      if (error instanceof Refusal) throw error;
      return refuse('bad-folder', `Cannot read the club in ${where}: ${error.message}`);
    });
    if (had.length === 0) noClub(where);
    return await read(db);
  } finally {
    await db.destroy();
  }
}
