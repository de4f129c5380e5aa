import { noPeers, type Peers } from './peers.ts';
import { openPostgres } from './postgres.ts';
import type { Database } from './schema.ts';
import { openSqlite } from './sqlite.ts';

/** `db.destroy()` closes all of it. */
export interface Store {
  db: Database;
  peers: Peers;
}

export interface StoreOptions {
  /** The folder for SQLite. */
  data: string;
  /** Of a PostgreSQL database, to use instead. */
  databaseUrl?: string;
}

/** Brings the database up to this version, or refuses it untouched if it is from a later one. */
export async function openStore({ data, databaseUrl }: StoreOptions): Promise<Store> {
  return databaseUrl ? openPostgres(databaseUrl) : { db: await openSqlite(data), peers: noPeers() };
}
