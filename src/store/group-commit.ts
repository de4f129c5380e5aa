import { Outage } from './outage.ts';
import type { Database } from './schema.ts';

type Work = (transaction: Database) => Promise<void>;

/** Resolves once the work is on disk. It may be run more than once, though it is kept only once. */
export type Transact = (work: Work) => Promise<void>;

interface Job {
  work: Work;
  resolve(): void;
  reject(error: unknown): void;
}

/** PostgreSQL shares a flush among its connections by itself. */
export function separately(db: Database): Transact {
  return (work) => db.transaction().execute(work);
}

/** Whatever is asked for in one turn of the event loop shares a transaction, and so one flush. */
export function together(db: Database): Transact {
  const waiting: Job[] = [];

  async function run(jobs: Job[]): Promise<void> {
    try {
      await db.transaction().execute(async (transaction) => {
        for (const { work } of jobs) await work(transaction);
      });
      for (const { resolve } of jobs) resolve();
    } catch (error) {
      if (jobs.length === 1 || error instanceof Outage)
        for (const { reject } of jobs) reject(error);
      // One game's fault must not fail the others.
      else for (const job of jobs) await run([job]);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) setImmediate(() => run(waiting.splice(0)));
    });
}
