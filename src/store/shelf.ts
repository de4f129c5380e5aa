import type { ModelGroup } from '../forces/army-list.ts';
import { newId } from './ids.ts';
import type { Database } from './schema.ts';

export type ShelfModel = Omit<ModelGroup, 'count' | 'leader'>;

export interface Shelved {
  id: string;
  member: string;
  by: string;
  model: ShelfModel;
}

/** Letters and digits alone, so that it holds no wildcard and is the same in any case. */
export function searchForm(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export async function searchShelf(db: Database, name: string, most: number): Promise<Shelved[]> {
  const rows = await db
    .selectFrom('shelf')
    .innerJoin('members', 'members.id', 'shelf.member')
    .select(['shelf.id', 'member', 'name as by', 'model'])
    .where('search', 'like', `%${searchForm(name)}%`)
    .orderBy('search')
    .limit(most)
    .execute();
  return rows.map((row) => ({ ...row, model: JSON.parse(row.model) }));
}

export function shelvedBy(db: Database, member: string): Promise<{ id: string; search: string }[]> {
  return db.selectFrom('shelf').select(['id', 'search']).where('member', '=', member).execute();
}

/** Replaces the member's own profile of that name. */
export async function shelve(db: Database, member: string, profile: ShelfModel): Promise<void> {
  const model = JSON.stringify(profile);
  await db
    .insertInto('shelf')
    .values({ id: newId(), member, search: searchForm(profile.name), model })
    .onConflict((conflict) => conflict.columns(['member', 'search']).doUpdateSet({ model }))
    .execute();
}

export async function unshelve(db: Database, id: string): Promise<void> {
  await db.deleteFrom('shelf').where('id', '=', id).execute();
}
