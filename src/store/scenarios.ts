import type { Scenario } from '../games/heroic/scenario/scenario.ts';
import { type Synopsis, synopsisOf } from '../games/heroic/scenario/troupe.ts';
import { newId } from './ids.ts';
import type { Database, Tables } from './schema.ts';

export interface ScenarioSummary extends Synopsis {
  id: string;
}

export interface StoredScenario {
  id: string;
  /** Changes with every save. */
  revision: string;
  saved: Scenario;
}

function contents(
  saved: Scenario,
  now: number,
): Pick<Tables['scenarios'], 'summary' | 'document' | 'saved_at'> {
  const summary = JSON.stringify(synopsisOf(saved));
  return { summary, document: JSON.stringify(saved), saved_at: now };
}

/** The last saved comes first. */
export async function scenariosOf(db: Database, member: string): Promise<ScenarioSummary[]> {
  const rows = await db
    .selectFrom('scenarios')
    .select(['id', 'summary'])
    .where('member', '=', member)
    .orderBy('saved_at', 'desc')
    .execute();
  return rows.map(({ id, summary }) => ({ id, ...JSON.parse(summary) }));
}

export async function findScenario(
  db: Database,
  member: string,
  id: string,
): Promise<StoredScenario | undefined> {
  const row = await db
    .selectFrom('scenarios')
    .select(['revision', 'document'])
    .where('id', '=', id)
    .where('member', '=', member)
    .executeTakeFirst();
  return row && { id, revision: row.revision, saved: JSON.parse(row.document) };
}

export async function addScenario(
  db: Database,
  member: string,
  saved: Scenario,
  now: number,
): Promise<string> {
  const id = newId();
  await db
    .insertInto('scenarios')
    .values({ id, member, revision: newId(), ...contents(saved, now) })
    .execute();
  return id;
}

/** False, with nothing changed, when its present revision is not among those that this replaces. */
export async function saveScenario(
  db: Database,
  { id, revision, saved }: StoredScenario,
  replaces: string[],
  now: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('scenarios')
    .set({ revision, ...contents(saved, now) })
    .where('id', '=', id)
    .where('revision', 'in', [revision, ...replaces])
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function removeScenario(db: Database, id: string): Promise<void> {
  await db.deleteFrom('scenarios').where('id', '=', id).execute();
}
