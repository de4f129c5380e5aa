import type { Downtime } from '../kernel/downtime.ts';
import { Refusal } from '../kernel/refusal.ts';
import { LEAST_NOTICE } from '../season/calendar.ts';
import { gamesDue } from '../store/listings.ts';
import { type Notes, readNote, writeNote } from '../store/notes.ts';
import type { Services } from './services.ts';

interface Surroundings extends Pick<Services, 'db' | 'peers' | 'host' | 'log' | 'now'> {
  /** In milliseconds. A longer silence means that nobody could reach the club. */
  offAfter: number;
}

type Beat = Notes['heartbeat'];

const BEAT_EVERY = 10_000;

export const USUAL_OFF_AFTER = 30_000;

/**
 * CLUB-33. Every process notes in the database that the club is running, so a gap in the notes means
 * that all of them were off, asleep or unable to write. Which games have yet to make up for it is
 * noted too, so that a crash on waking costs nobody their extra time.
 */
export class Heartbeat {
  private readonly around: Surroundings;
  private readonly complainedOf = new Set<string>();

  constructor(around: Surroundings) {
    this.around = around;
  }

  async beat(): Promise<void> {
    const { db, peers, now } = this.around;
    const last = await readNote(db, 'heartbeat');
    if (last && !last.restored && Math.abs(now() - last.at) < BEAT_EVERY) return;
    await peers.inTurn('heartbeat', async () => {
      const beat = await this.nextBeat(await readNote(db, 'heartbeat'));
      await writeNote(db, 'heartbeat', beat);
      const owed = Object.entries(beat.owed);
      for (const [game, downtime] of owed) {
        if (await this.makeUp(game, downtime)) delete beat.owed[game];
      }
      if (owed.length > 0) await writeNote(db, 'heartbeat', beat);
    });
  }

  /** Asked at the last moment, since the club may have slept or been restored since the last beat. */
  async mayPass(game: string): Promise<boolean> {
    const beat = await readNote(this.around.db, 'heartbeat');
    return !beat || !(this.downtimeSince(beat) || game in beat.owed);
  }

  private downtimeSince({ at: from, restored }: Beat): Downtime | undefined {
    const { now, offAfter } = this.around;
    if (restored) return { why: 'restored', from };
    return now() - from > offAfter ? { why: 'off', from } : undefined;
  }

  private async nextBeat(last: Beat | undefined): Promise<Beat> {
    const { db, log, now } = this.around;
    const beat = { at: now(), owed: { ...last?.owed } };
    const downtime = last && this.downtimeSince(last);
    if (!downtime) return beat;
    const games = await gamesDue(db, beat.at + LEAST_NOTICE);
    for (const game of games) beat.owed[game] ??= downtime;
    if (games.length > 0) log.info({ ...downtime, games }, 'Time away is being made up');
    return beat;
  }

  /** Says whether the game is owed nothing more. */
  private async makeUp(id: string, downtime: Downtime): Promise<boolean> {
    const { host, log } = this.around;
    const action = { type: 'make-up-time', ...downtime };
    try {
      await host.visit(id, (game) =>
        host.command(game, `downtime:${game.length}`, action, { person: null, byHost: true }),
      );
      return true;
    } catch (err) {
      if (err instanceof Refusal && err.reason.code === 'not-found') return true;
      if (!this.complainedOf.has(id))
        log.error({ game: id, err }, 'A deadline could not be put back, and is held until it can');
      this.complainedOf.add(id);
      return false;
    }
  }
}
