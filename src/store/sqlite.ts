import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type DialectAdapter,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
} from 'kysely';
import Libsql from 'libsql';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { migrate, type Safeguard } from './migrations.ts';
import type { Database, Tables } from './schema.ts';
import { bindable } from './values.ts';

/** Kysely does not know that SQLite can roll a half-made table back, as a failed migration needs. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}

function adapt(connection: Libsql.Database, onClose: () => void): SqliteDatabase {
  return {
    close() {
      connection.close();
      onClose();
    },
    prepare(sql) {
      const statement = connection.prepare(sql);
      return {
        reader: statement.columns().length > 0,
        all: (values) => statement.all(values.map(bindable)),
        run: (values) => statement.run(values.map(bindable)),
        iterate: (values) => statement.iterate(values.map(bindable)),
      };
    },
  };
}

/** Held by the operating system, so it goes with the process however that ends. Returns its release. */
function lockFolder(folder: string): () => void {
  const lock = new Libsql(join(folder, 'warclerk.lock'));
  try {
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    refuse(
      'folder-in-use',
      `Another Warclerk is already using ${folder}. Stop it first, or choose another folder with --data.`,
    );
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

/** A connection that takes no lock and migrates nothing. */
export function connectSqlite(file: string, ...pragmas: string[]): Database {
  const connection = new Libsql(file);
  for (const pragma of pragmas) connection.exec(`PRAGMA ${pragma}`);
  return new Kysely<Tables>({ dialect: new Dialect({ database: adapt(connection, () => {}) }) });
}

async function open(folder: string, safeguard?: Safeguard): Promise<Database> {
  // Sealed orders are in there, so other users of this computer are kept out.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  const connection = new Libsql(join(folder, 'warclerk.db'));
  const db = new Kysely<Tables>({
    dialect: new Dialect({ database: adapt(connection, unlock) }),
  });
  try {
    // FULL puts each commit on the disk before it is acknowledged.
    connection.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
    );
    await migrate(db, safeguard);
  } catch (error) {
    connection.close();
    unlock();
    throw error;
  }
  return db;
}

export async function openSqlite(folder: string, safeguard?: Safeguard): Promise<Database> {
  try {
    return await open(folder, safeguard);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(
      'bad-folder',
      `Cannot use ${folder} for the club's data: ${(error as Error).message}`,
    );
  }
}
