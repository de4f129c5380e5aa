import type { Database } from './schema.ts';

/** Who should be able to reach the club. */
export type Reach = 'computer' | 'wifi' | 'internet';

export interface ClubSettings {
  name: string;
  zone: string;
  /** Left out until the owner has been asked. */
  reach?: Reach;
  /** For `wifi`: which of this computer's addresses goes in links. */
  address?: string;
  /** For `internet`. */
  publicUrl?: string;
}

export async function readClub(db: Database): Promise<ClubSettings> {
  const row = await db
    .selectFrom('club')
    .select('value')
    .where('name', '=', 'settings')
    .executeTakeFirst();
  return row ? JSON.parse(row.value) : { name: 'Warclerk', zone: 'UTC' };
}

export async function writeClub(db: Database, settings: ClubSettings): Promise<void> {
  const value = JSON.stringify(settings);
  await db
    .insertInto('club')
    .values({ name: 'settings', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
