import { join } from 'node:path';
import { Tinypool } from 'tinypool';
import { ONE_CORE } from '../../bots/lab/one-core.ts';
import type * as worker from './worker.ts';

type Jobs = typeof worker;

const IDLE_FOR = 30_000;
const DROPPED = Symbol('dropped');

/** One process, for one job at a time. It starts when it is wanted, and ends when it has been idle. */
export class Bench<Name extends keyof Jobs> {
  private readonly pool: Tinypool;
  private readonly priority: number;
  private job: AbortController | undefined;

  constructor(workers: string, name: Name, priority: number) {
    this.priority = priority;
    this.pool = new Tinypool({
      ...ONE_CORE,
      filename: join(workers, 'lab-worker.js'),
      name,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_FOR,
    });
    // A job whose process dies while starting would wait in the pool for ever.
    this.pool.on('error', (error) => this.job?.abort(error));
  }

  /** Throws if the process dies. If the job is dropped, there is no result. */
  async run(
    input: Parameters<Jobs[Name]>[0]['input'],
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    this.job = new AbortController();
    const { signal } = this.job;
    try {
      return await this.pool.run({ input, priority: this.priority }, { signal });
    } catch (error) {
      if (signal.reason === DROPPED) return undefined;
      throw signal.reason ?? error;
    } finally {
      this.job = undefined;
    }
  }

  /** Ends the job in hand, and the process with it. */
  drop(): void {
    this.job?.abort(DROPPED);
  }

  stop(): Promise<void> {
    this.drop();
    return this.pool.destroy();
  }
}
