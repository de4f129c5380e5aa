import { refuse } from '../kernel/refusal.ts';
import { DatedBackups } from './archive/dated.ts';
import type { Safeguard } from './migrations.ts';
import { noPeers, type Store } from './peers.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';

export interface StoreOptions {
  /** The folder for SQLite. */
  data: string;
  /** Of a PostgreSQL database, to use instead. */
  databaseUrl?: string;
}

/** Brings the database up to this version, or refuses it untouched if it is from a later one. */
export async function openStore({ data, databaseUrl }: StoreOptions): Promise<Store> {
  const backUp: Safeguard = (db) =>
    new DatedBackups(data)
      .add(db, 'before-update', Date.now())
      .catch(({ message }) =>
        refuse(
          'no-backup',
          `The club cannot be backed up in ${data}, so it was not updated: ${message}`,
        ),
      );
  if (databaseUrl) return openPostgres(databaseUrl, backUp);
  return { db: await openSqlite(data, backUp), peers: noPeers() };
}
