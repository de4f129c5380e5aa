import { Refusal } from '../kernel/refusal.ts';
import { markLettersSent } from '../store/journal.ts';
import { gamesWithLettersDue } from '../store/listings.ts';
import { restAfter } from './host.ts';
import type { Letter } from './rule-set.ts';
import type { Services } from './services.ts';

type Surroundings = Pick<Services, 'db' | 'peers' | 'host' | 'health' | 'now'>;

/**
 * Carries letters between games. That a game has some is stored with the commit that wrote them, and
 * rubbed out only once they have all arrived, so a crash can make one arrive again but never lose it.
 */
export class Courier {
  private readonly around: Surroundings;
  private readonly waiting = new Set<string>();
  private readonly restingUntil = new Map<string, number>();
  private round = Promise.resolve();

  constructor(around: Surroundings) {
    this.around = around;
  }

  collect(id: string): void {
    const { peers, health, now } = this.around;
    if (this.waiting.has(id) || now() < (this.restingUntil.get(id) ?? 0)) return;
    this.waiting.add(id);
    this.round = this.round
      .then(() => {
        this.waiting.delete(id);
        // In turn, so that a slow process cannot deliver an old letter after a newer one.
        return peers.inTurn(`letters:${id}`, () => this.deliverFrom(id));
      })
      .catch((err) => {
        this.restingUntil.set(id, now() + restAfter(err));
        health.report(err, 'A letter could not be delivered, and will be in a minute', {
          game: id,
        });
      });
  }

  /** After a restart, or a rest. */
  async collectAll(): Promise<void> {
    for (const id of await gamesWithLettersDue(this.around.db)) this.collect(id);
    await this.done();
  }

  async done(): Promise<void> {
    for (let last: unknown; last !== this.round; await last) last = this.round;
  }

  /** It never holds one game's queue while it waits for another's. */
  private async deliverFrom(id: string): Promise<void> {
    const { db, host } = this.around;
    const { letters, length } = await host.visit(id, ({ ruleSet, match, length }) => ({
      letters: structuredClone(ruleSet.letters?.(match.state) ?? []),
      length,
    }));
    for (const { to, action } of letters) {
      const command = `letter:${id}:${length}:${action.type}`;
      await this.deliver({ to, action: { ...action, from: id } }, command);
    }
    await markLettersSent(db, id, length);
  }

  private async deliver({ to, action }: Letter, command: string): Promise<void> {
    const { host } = this.around;
    try {
      await host.visit(to, (game) =>
        host.command(game, command, action, { person: null, byHost: true }),
      );
    } catch (error) {
      // The game that it was for has been deleted.
      if (!(error instanceof Refusal && error.reason.code === 'not-found')) throw error;
    }
  }
}
