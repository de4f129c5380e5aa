import type { Waiver } from '../forces/checks/waivers.ts';
import { totalPoints } from '../forces/units.ts';
import type { SavedList } from '../games/saved-list.ts';
import { newId } from './ids.ts';
import type { Database, Tables } from './schema.ts';

export interface ListSummary extends Pick<SavedList, 'rules'> {
  id: string;
  name: string;
  army?: string;
  points: number;
}

export interface StoredList {
  id: string;
  owner: { id: string; name: string };
  /** Changes with every save. */
  revision: string;
  /** The secret of its link, while it has one. */
  share: string | null;
  saved: SavedList;
  waivers: (Waiver & { member: string })[];
}

function contents(
  saved: SavedList,
  now: number,
): Pick<Tables['lists'], 'summary' | 'document' | 'saved_at'> {
  const { rules, list } = saved;
  const summary = { name: list.name, army: list.army, points: totalPoints(list), rules };
  return { summary: JSON.stringify(summary), document: JSON.stringify(saved), saved_at: now };
}

/** The last saved comes first. */
export async function libraryOf(db: Database, member: string): Promise<ListSummary[]> {
  const rows = await db
    .selectFrom('lists')
    .select(['id', 'summary'])
    .where('member', '=', member)
    .orderBy('saved_at', 'desc')
    .execute();
  return rows.map(({ id, summary }) => ({ id, ...JSON.parse(summary) }));
}

export async function findList(
  db: Database,
  by: 'id' | 'share',
  value: string,
): Promise<StoredList | undefined> {
  const row = await db
    .selectFrom('lists')
    .innerJoin('members', 'members.id', 'lists.member')
    .select(['lists.id', 'member', 'name', 'revision', 'share', 'document'])
    .where(`lists.${by}`, '=', value)
    .executeTakeFirst();
  if (!row) return undefined;
  const { id, member, name, revision, share, document } = row;
  const waivers = await db
    .selectFrom('list_waivers')
    .innerJoin('members', 'members.id', 'list_waivers.member')
    .select(['finding as key', 'name as by', 'member', 'note'])
    .where('list', '=', id)
    .execute();
  return {
    ...{ id, revision, share },
    owner: { id: member, name },
    saved: JSON.parse(document),
    waivers: waivers.map(({ note, ...waiver }) => ({ ...waiver, note: note ?? undefined })),
  };
}

export async function addList(
  db: Database,
  member: string,
  saved: SavedList,
  now: number,
): Promise<string> {
  const id = newId();
  await db
    .insertInto('lists')
    .values({ id, member, revision: newId(), ...contents(saved, now) })
    .execute();
  return id;
}

export interface ListEdit {
  revision: string;
  /** The revisions that its writer has seen or sent. */
  replaces: string[];
  saved: SavedList;
}

/** False, with nothing changed, when the list has a revision that the edit does not know of. */
export async function saveList(
  db: Database,
  id: string,
  { revision, replaces, saved }: ListEdit,
  now: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('lists')
    .set({ revision, ...contents(saved, now) })
    .where('id', '=', id)
    .where('revision', 'in', [revision, ...replaces])
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function removeList(db: Database, id: string): Promise<void> {
  await db.deleteFrom('lists').where('id', '=', id).execute();
}

/** A list that has a link keeps it. */
export async function shareList(db: Database, id: string): Promise<void> {
  await db
    .updateTable('lists')
    .set({ share: newId() + newId() })
    .where('id', '=', id)
    .where('share', 'is', null)
    .execute();
}

export async function unshareList(db: Database, id: string): Promise<void> {
  await db.updateTable('lists').set({ share: null }).where('id', '=', id).execute();
}

/** The first to waive a violation is the one who is named. */
export async function addWaiver(db: Database, waiver: Tables['list_waivers']): Promise<void> {
  await db
    .insertInto('list_waivers')
    .values(waiver)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeWaivers(db: Database, list: string, findings: string[]): Promise<void> {
  if (findings.length === 0) return;
  await db
    .deleteFrom('list_waivers')
    .where('list', '=', list)
    .where('finding', 'in', findings)
    .execute();
}
