import type { Logger } from 'pino';
import { refuse } from '../../kernel/refusal.ts';
import { DatedBackups, type Occasion } from '../../store/archive/dated.ts';
import { readNote, writeNote } from '../../store/notes.ts';
import { withReader } from '../../store/reader.ts';
import type { StoreOptions } from '../../store/store.ts';
import type { Importing } from './importing.ts';
import { takeDeliveries } from './letterbox.ts';

export interface Failure {
  at: number;
  cause: string;
}

interface Surroundings extends Importing {
  log: Logger;
  now(): number;
  place: StoreOptions;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** Makes the dated backups of a running club, and takes in what the command line leaves for it. */
export class Archivist {
  readonly dated: DatedBackups;
  private readonly around: Surroundings;
  private readonly stopping = new AbortController();
  private round?: Promise<void>;
  /** A full disk has no room for a note of it either. */
  private unnoted?: Failure;

  constructor(around: Surroundings) {
    this.around = around;
    this.dated = new DatedBackups(around.place.data);
  }

  /** Of the last backup that was tried, if it failed. */
  async failure(): Promise<Failure | undefined> {
    return this.unnoted ?? (await readNote(this.around.db, 'last-backup'))?.failure;
  }

  /** Returns its id. */
  async backUp(occasion: Occasion): Promise<string> {
    const { db, place, log, now } = this.around;
    const { signal } = this.stopping;
    const at = now();
    const { dailyAt } = (await readNote(db, 'last-backup')) ?? {};
    try {
      const id = await withReader(place, (club) => this.dated.add(club, occasion, at, signal));
      await writeNote(db, 'last-backup', { dailyAt: occasion === 'daily' ? at : dailyAt });
      this.unnoted = undefined;
      return id;
    } catch (err) {
      const failure = { at, cause: (err as Error).message };
      if (!signal.aborted) {
        log.error({ err }, 'A backup failed');
        await writeNote(db, 'last-backup', { dailyAt, failure }).catch(() => {
          this.unnoted = failure;
        });
      }
      return refuse('no-backup', `The backup failed: ${failure.cause}`);
    }
  }

  /** Does whatever is due, unless it is at it already. It never fails. */
  doRound(): Promise<void> {
    const { peers, log } = this.around;
    this.round ??= takeDeliveries(this.around)
      .then(async () => {
        if (await this.isDailyDue()) await peers.alone('daily-backup', () => this.daily());
      })
      .catch((err) => log.debug({ err }, 'Backups were not seen to'))
      .finally(() => {
        this.round = undefined;
      });
    return this.round;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.round;
  }

  /** Another process may have made it since this one looked. */
  private async daily(): Promise<void> {
    if (await this.isDailyDue()) await this.backUp('daily');
  }

  /** The first is made on the club's first evening, and one that fails is tried again in an hour. */
  private async isDailyDue(): Promise<boolean> {
    const { db, now } = this.around;
    const isWithin = (span: number, at?: number): boolean =>
      at !== undefined && Math.abs(now() - at) < span;
    const { dailyAt, failure } = (await readNote(db, 'last-backup')) ?? {};
    if (isWithin(DAY, dailyAt) || isWithin(HOUR, (this.unnoted ?? failure)?.at)) return false;
    const owner = db.selectFrom('members').select('joined_at').where('role', '=', 'owner');
    const opened = (await owner.executeTakeFirst())?.joined_at;
    return opened !== undefined && !isWithin(HOUR, opened);
  }
}
