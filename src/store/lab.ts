import { addFindings, type Findings } from '../bots/lab/findings.ts';
import type { Study } from '../bots/lab/study.ts';
import type { Plan } from '../bots/lab/trial.ts';
import { must, refuse } from '../kernel/refusal.ts';
import type { Database } from './schema.ts';

/** Of a run's study, plan and findings. */
const FORMAT = 1;

export type RunStatus = 'running' | 'done' | 'cancelled' | 'failed';

export interface RunSummary {
  id: string;
  title: string;
  /** What it compares, or how it is set up. */
  about: string;
  status: RunStatus;
  /** Over all its trials. */
  games: number;
  played: number;
  startedAt: number;
}

export interface StoredRun extends RunSummary {
  member: string;
  plan: Plan;
  /** For each trial. */
  findings: Findings[];
}

const SUMMARY = [
  'id',
  'title',
  'about',
  'status',
  'games',
  'played',
  'started_at as startedAt',
] as const;

export async function addRun(db: Database, run: StoredRun, study: Study): Promise<void> {
  const { startedAt, plan, findings, ...rest } = run;
  await db
    .insertInto('lab_runs')
    .values({
      ...rest,
      format: FORMAT,
      mishaps: 0,
      started_at: startedAt,
      study: JSON.stringify(study),
      plan: JSON.stringify(plan),
      findings: JSON.stringify(findings),
    })
    .execute();
}

/** The latest first. */
export async function runsOf(db: Database, member: string): Promise<RunSummary[]> {
  return db
    .selectFrom('lab_runs')
    .select(SUMMARY)
    .where('member', '=', member)
    .orderBy('started_at', 'desc')
    .orderBy('id')
    .$narrowType<{ status: RunStatus }>()
    .execute();
}

export async function findRun(db: Database, id: string): Promise<StoredRun | undefined> {
  const row = await db
    .selectFrom('lab_runs')
    .select([...SUMMARY, 'member', 'format', 'plan', 'findings'])
    .where('id', '=', id)
    .$narrowType<{ status: RunStatus }>()
    .executeTakeFirst();
  if (!row) return undefined;
  const { format, plan, findings, ...run } = row;
  if (format > FORMAT) refuse('newer-data', 'This run was made by a newer Warclerk.');
  return { ...run, plan: JSON.parse(plan), findings: JSON.parse(findings) };
}

export async function studyOf(db: Database, id: string): Promise<Study> {
  const query = db.selectFrom('lab_runs').select('study').where('id', '=', id);
  return JSON.parse((await query.executeTakeFirstOrThrow()).study);
}

/** Those that have had least go first, so that a small run never waits for a large one. */
export async function runningRuns(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('lab_runs')
    .select('id')
    .where('status', '=', 'running')
    .where('format', '=', FORMAT)
    .orderBy('played')
    .execute();
  return rows.map(({ id }) => id);
}

export async function finishedBatches(db: Database, run: string): Promise<Set<number>> {
  const rows = await db.selectFrom('lab_batches').select('batch').where('run', '=', run).execute();
  return new Set(rows.map(({ batch }) => batch));
}

export async function isBatchWanted(db: Database, run: string, batch: number): Promise<boolean> {
  const row = await db
    .selectFrom('lab_runs')
    .leftJoin('lab_batches', (join) => join.onRef('run', '=', 'id').on('batch', '=', batch))
    .select(['status', 'batch'])
    .where('id', '=', run)
    .executeTakeFirst();
  return row?.status === 'running' && row.batch === null;
}

/** A batch counts once, however many times it was played, and not at all once its run has stopped. */
export function finishBatch(
  db: Database,
  { run, batch, trial }: { run: string; batch: number; trial: number },
  found: Findings,
): Promise<void> {
  return db.transaction().execute(async (within) => {
    // Writing first locks the row, so that two processes never add to the same old findings.
    const row = await within
      .updateTable('lab_runs')
      .set({ mishaps: 0 })
      .where('id', '=', run)
      .returning(['findings', 'games', 'played'])
      .executeTakeFirst();
    if (!row || !(await isBatchWanted(within, run, batch))) return;
    await within.insertInto('lab_batches').values({ run, batch }).execute();
    const all: Findings[] = JSON.parse(row.findings);
    const findings = JSON.stringify(all.with(trial, addFindings(must(all[trial], 'trial'), found)));
    const played = row.played + found.games;
    await within
      .updateTable('lab_runs')
      .set({ findings, played, status: played < row.games ? 'running' : 'done' })
      .where('id', '=', run)
      .execute();
  });
}

/** Says how many workers have now died since a batch of the run was last finished. */
export async function countMishap(db: Database, run: string): Promise<number> {
  const row = await db
    .updateTable('lab_runs')
    .set((column) => ({ mishaps: column('mishaps', '+', 1) }))
    .where('id', '=', run)
    .returning('mishaps')
    .executeTakeFirst();
  return row?.mishaps ?? 0;
}

export async function moveRun(
  db: Database,
  id: string,
  from: RunStatus[],
  status: RunStatus,
): Promise<void> {
  await db
    .updateTable('lab_runs')
    .set({ status, mishaps: 0 })
    .where('id', '=', id)
    .where('status', 'in', from)
    .execute();
}

export async function removeRun(db: Database, id: string): Promise<void> {
  await db.deleteFrom('lab_runs').where('id', '=', id).execute();
}
