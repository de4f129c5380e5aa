import { addAbortSignal, Readable } from 'node:stream';
import { migrationsHad } from '../migrations.ts';
import type { Database } from '../schema.ts';
import { packed, saveAs } from './format.ts';
import { pagesOf } from './tables.ts';

/** The club as it stood at one instant, however long the writing takes. */
export function writeBackup(
  db: Database,
  file: string,
  madeAt: number,
  signal = new AbortController().signal,
): Promise<void> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (still) => {
      const header = { madeAt, migrations: await migrationsHad(still) };
      const bytes = Readable.from(packed('backup', header, pagesOf(still)));
      await saveAs(file, addAbortSignal(signal, bytes));
    });
}
