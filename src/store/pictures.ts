import { newId } from './ids.ts';
import type { Database } from './schema.ts';

export interface Picture {
  type: string;
  bytes: Uint8Array;
}

export async function addPicture(
  db: Database,
  game: string,
  picture: Picture,
  id = newId(),
): Promise<string> {
  await db
    .insertInto('pictures')
    .values({ id, game, ...picture })
    .execute();
  return id;
}

export function findPicture(db: Database, game: string, id: string): Promise<Picture | undefined> {
  return db
    .selectFrom('pictures')
    .select(['type', 'bytes'])
    .where('game', '=', game)
    .where('id', '=', id)
    .executeTakeFirst();
}

export async function picturesOf(db: Database, game: string): Promise<string[]> {
  const rows = await db.selectFrom('pictures').select('id').where('game', '=', game).execute();
  return rows.map(({ id }) => id).sort();
}

export async function countPictures(db: Database, game: string): Promise<number> {
  return (await picturesOf(db, game)).length;
}
