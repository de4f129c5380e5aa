import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { migrate, type Safeguard } from './migrations.ts';
import { Outage } from './outage.ts';
import type { Database, Tables } from './schema.ts';
import { adapt } from './sqlite-adapter.ts';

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

/** SQLite goes on writing to a file that has been deleted or moved, which would lose what it confirms. */
function watchOver(files: string[]): () => void {
  const identityOf = (file: string): bigint | undefined =>
    statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
  const identities = files.map(identityOf);
  return () => {
    const gone = files.find((file, at) => identityOf(file) !== identities[at]);
    if (!gone) return;
    const advice = `${gone} has been moved, deleted or replaced. Move it back, or start Warclerk again.`;
    throw new Outage('no-database', new Error(advice));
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
  const database = adapt(connection, { close: () => connection.close() });
  return new Kysely<Tables>({ dialect: new Dialect({ database }) });
}

async function open(folder: string, safeguard?: Safeguard): Promise<Database> {
  // Sealed orders are in there, so other users of this computer are kept out.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  const file = join(folder, 'warclerk.db');
  const connection = new Libsql(file);
  let requireFiles: (() => void) | undefined;
  const close = (): void => {
    connection.close();
    unlock();
  };
  const database = adapt(connection, { beforeCommitting: () => requireFiles?.(), close });
  const db = new Kysely<Tables>({ dialect: new Dialect({ database }) });
  try {
    // FULL puts each commit on the disk before it is acknowledged.
    connection.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
    );
    await migrate(db, safeguard);
    requireFiles = watchOver([file, `${file}-wal`]);
  } catch (error) {
    close();
    throw error;
  }
  return db;
}

const DAMAGED = /^SQLITE_(NOTADB|CORRUPT)/;

export async function openSqlite(folder: string, safeguard?: Safeguard): Promise<Database> {
  try {
    return await open(folder, safeguard);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { message, code = '' } = (
      error instanceof Outage ? error.cause : error
    ) as NodeJS.ErrnoException;
    const advice = DAMAGED.test(code)
      ? `. Its warclerk.db is damaged. To go back to a backup, such as one in ${join(folder, 'backups')}, run: warclerk restore FILE --data NEW-FOLDER`
      : '';
    return refuse('bad-folder', `Cannot use ${folder} for the club's data: ${message}${advice}`);
  }
}
