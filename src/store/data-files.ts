import type { DataFile, DataHead } from '../forces/catalogue/data-file.ts';
import { newId } from './ids.ts';
import type { Database } from './schema.ts';

export interface UploadedHead extends DataHead {
  /** New with each upload, so that browsers can keep a file for good. */
  upload: string;
}

export async function listDataFiles(db: Database): Promise<UploadedHead[]> {
  const rows = await db.selectFrom('data_files').select(['upload', 'head']).execute();
  return rows
    .map(({ upload, head }): UploadedHead => ({ upload, ...JSON.parse(head) }))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
}

/** As JSON, ready to send. */
export async function findDataFile(db: Database, upload: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('data_files')
    .select('content')
    .where('upload', '=', upload)
    .executeTakeFirst();
  return row?.content;
}

/** Replaces the file that has the same id. */
export async function putDataFile(db: Database, file: DataFile): Promise<UploadedHead> {
  const { id, kind, name, revision, systemId, library, links } = file;
  const head = { id, kind, name, revision, systemId, library, links };
  const row = { upload: newId(), head: JSON.stringify(head), content: JSON.stringify(file) };
  await db
    .insertInto('data_files')
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  return { upload: row.upload, ...head };
}

export async function removeDataFile(db: Database, upload: string): Promise<void> {
  await db.deleteFrom('data_files').where('upload', '=', upload).execute();
}
