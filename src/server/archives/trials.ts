import { join } from 'node:path';
import { Tinypool } from 'tinypool';
import { refuse } from '../../kernel/refusal.ts';
import { type Newcomer, type Settled, TRIAL_TIME } from './arrival.ts';

/** In MB. The server must then be able to hold the same journal. */
const TRIAL_HEAP = 256;

const IDLE_FOR = 10_000;

/**
 * Replays games from files, one at a time, so that no file can stall the club or use up its memory.
 * It takes a process, since a thread that runs out of memory in `JSON.parse` ends the server too.
 */
export class Trials {
  private readonly pool: Tinypool;
  private trial = new AbortController();

  /** `workers` is the folder of the built worker scripts. */
  constructor(workers: string) {
    this.pool = new Tinypool({
      filename: join(workers, 'arrival-worker.js'),
      name: 'moveIn',
      runtime: 'child_process',
      execArgv: [`--max-old-space-size=${TRIAL_HEAP}`],
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_FOR,
    });
    // A trial whose process dies while starting would wait in the pool for ever.
    this.pool.on('error', () => this.trial.abort());
  }

  /** Nothing, if it cannot be played. */
  run(newcomer: Newcomer): Promise<Settled | undefined> {
    this.trial = new AbortController();
    return this.pool
      .run(newcomer, { signal: this.trial.signal })
      .catch(() =>
        refuse(
          'too-large',
          `A game in that file could not be replayed within ${TRIAL_TIME / 1000} seconds and ${TRIAL_HEAP} MB of memory.`,
        ),
      );
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
