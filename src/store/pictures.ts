import { newId } from './ids.ts';
import type { Database } from './schema.ts';

export interface Picture {
  type: string;
  bytes: Uint8Array;
}

export async function addPicture(db: Database, game: string, picture: Picture): Promise<string> {
  const id = newId();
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

export async function countPictures(db: Database, game: string): Promise<number> {
  return (await db.selectFrom('pictures').select('id').where('game', '=', game).execute()).length;
}
