import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { Tinypool } from 'tinypool';
import type * as Worker from './bot-worker.ts';
import type { Services } from './services.ts';

type Jobs = typeof Worker;

interface Terms extends Pick<Services, 'workers' | 'log'> {
  mostThreads: number;
  /** In milliseconds. A thread that takes longer over one job is ended, and another takes its place. */
  patience: number;
}

/** A thread with nothing to do gives its memory back after this long. */
const IDLE_FOR = 5 * 60_000;

/** Threads for `bot-worker.ts`. None is started until it is wanted. */
export class BotThreads {
  private readonly pool: Tinypool;
  /** Jobs wait here and not in the pool, so that the time allowed is their own. */
  private readonly inTurn: LimitFunction;
  private readonly patience: number;
  private readonly inHand = new Set<AbortController>();
  private stopped = false;

  constructor({ workers, log, mostThreads, patience }: Terms) {
    const maxThreads = Math.min(mostThreads, availableParallelism());
    const filename = join(workers, 'bot-worker.js');
    this.pool = new Tinypool({ filename, minThreads: 0, maxThreads, idleTimeout: IDLE_FOR });
    this.pool.on('error', (err) => {
      log.error({ err }, "A bot's thread died");
      // The pool keeps a job whose thread died while starting, and does not say which it is.
      for (const job of this.inHand) job.abort();
    });
    this.inTurn = pLimit(maxThreads);
    this.patience = patience;
  }

  /** Each job has a seed of its own, which nobody can foresee. */
  run<Name extends keyof Jobs>(
    name: Name,
    job: Omit<Parameters<Jobs[Name]>[0], 'seed'>,
  ): Promise<ReturnType<Jobs[Name]>> {
    return this.inTurn(async () => {
      if (this.stopped) throw new Error('The server is stopping');
      const ender = new AbortController();
      const timer = setTimeout(() => ender.abort(), this.patience);
      this.inHand.add(ender);
      try {
        return await this.pool.run({ ...job, seed: randomUUID() }, { name, signal: ender.signal });
      } finally {
        clearTimeout(timer);
        this.inHand.delete(ender);
      }
    });
  }

  stop(): Promise<void> {
    this.stopped = true;
    return this.pool.destroy();
  }
}
