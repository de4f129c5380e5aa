import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { MAX_ANSWERS_A_PROMPT } from '../bots/battle/fight.ts';
import { type SeatId, SPECTATOR } from '../kernel/audience.ts';
import type { Action } from '../kernel/dispatch.ts';
import { must, Refusal } from '../kernel/refusal.ts';
import { gamesWithBotsDue } from '../store/listings.ts';
import { Outage } from '../store/outage.ts';
import { BotFights } from './bot-fights.ts';
import { BotThreads } from './bot-threads.ts';
import type { Courier } from './courier.ts';
import { REST_AFTER_FAULT } from './host.ts';
import type { OpenGame } from './open-game.ts';
import { type Chore, choresOf, type Decision } from './rule-set.ts';
import type { Services } from './services.ts';

interface Surroundings extends Pick<Services, 'db' | 'host' | 'log' | 'now' | 'peers' | 'workers'> {
  courier: Courier;
  /** In milliseconds: the least time that an answer takes, where a person follows it, and the most. */
  pause: number;
  patience: number;
}

/** A thread may die, and a whim may be refused, through no lasting fault. */
const TRIES = 3;
const MOST_THINKING_AT_ONCE = 4;

/** The game has been thrown away, or the store is out and they will be woken when it is back. */
const isOutOfReach = (error: unknown): boolean =>
  error instanceof Outage || (error instanceof Refusal && error.reason.code === 'not-found');

/** Plays the bots' seats in every game, one ordinary command at a time. */
export class BotPlayers {
  private readonly around: Surroundings;
  private readonly threads: BotThreads;
  private readonly fights: BotFights;
  private readonly playing = new Map<string, Promise<void>>();
  private readonly woken = new Set<string>();
  /** By game, or by game and chore, so that one chore's fault holds up no other. */
  private readonly restingUntil = new Map<string, number>();
  private readonly stopping = new AbortController();

  constructor(around: Surroundings) {
    this.around = around;
    this.threads = new BotThreads({ ...around, mostThreads: MOST_THINKING_AT_ONCE });
    this.fights = new BotFights(around);
    // Every game whose bots are pausing listens for it.
    setMaxListeners(0, this.stopping.signal);
  }

  wake(id: string): void {
    if (this.stopping.signal.aborted || this.isResting(id)) return;
    this.woken.add(id);
    if (!this.playing.has(id)) this.playing.set(id, this.attend(id));
  }

  /** After a restart, a rest, or the death of the process that had claimed them. */
  async wakeAll(): Promise<void> {
    for (const id of await gamesWithBotsDue(this.around.db)) this.wake(id);
  }

  async done(): Promise<void> {
    while (this.playing.size > 0) await Promise.all(this.playing.values());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.threads.stop(), this.fights.stop(), this.done()]);
  }

  private isResting(name: string): boolean {
    if (this.around.now() >= (this.restingUntil.get(name) ?? 0)) this.restingUntil.delete(name);
    return this.restingUntil.has(name);
  }

  private rest(name: string, err: unknown): void {
    const { now, log } = this.around;
    if (this.stopping.signal.aborted) return;
    this.restingUntil.set(name, now() + REST_AFTER_FAULT);
    log.error({ work: name, err }, 'A bot could not play, and will try again in a minute');
  }

  private nextChore(game: OpenGame): Chore | undefined {
    return choresOf(game).find(({ id }) => !this.isResting(`${game.id} ${id}`));
  }

  /**
   * Whoever has had the claim looks again after giving it up, and so finds the work of any process
   * that was woken meanwhile and turned away.
   */
  private async attend(id: string): Promise<void> {
    const { host, peers } = this.around;
    try {
      while (this.woken.delete(id)) {
        const claimed = await peers.alone(`bots:${id}`, () => this.play(id));
        if (claimed && (await host.visit(id, (game) => this.nextChore(game)))) this.woken.add(id);
      }
    } catch (error) {
      if (!isOutOfReach(error)) this.rest(id, error);
    }
    this.woken.delete(id);
    this.playing.delete(id);
  }

  private async play(id: string): Promise<void> {
    const { signal } = this.stopping;
    for (let last = '', times = 0; ; ) {
      // The database answers without ever yielding, so this is what lets other games in.
      await setImmediate(undefined, { signal });
      const chore = await this.around.host.visit(id, (game) => this.nextChore(game));
      if (!chore) return;
      times = chore.id === last ? times + 1 : 1;
      last = chore.id;
      await this.carryOut(id, chore, times).catch((error) => {
        if (isOutOfReach(error)) throw error;
        this.rest(`${id} ${chore.id}`, error);
      });
    }
  }

  /** Whatever goes wrong with a bot's own answer, the default is applied, so that nobody waits on it. */
  private async carryOut(id: string, chore: Chore, times: number): Promise<void> {
    if ('battle' in chore) return this.fights.fight(id, chore.battle);
    const isEndless = times > MAX_ANSWERS_A_PROMPT;
    let err: unknown = isEndless && new Error('It never finishes');
    if ('action' in chore) {
      if (isEndless) throw err;
      return this.whileDue(id, chore, (game) => this.send(game, chore.seat, [chore.action()]));
    }
    for (let tries = 0; tries < TRIES && !isEndless; tries++) {
      try {
        return await this.decide(id, chore);
      } catch (error) {
        this.stopping.signal.throwIfAborted();
        // A refused answer may be `not-found` too, and must come to its default.
        if (error instanceof Outage) throw error;
        err = error;
      }
    }
    await this.whileDue(id, chore, (game) => {
      const about = { game: id, prompt: chore.id, err };
      this.around.log.warn(about, "A bot's answer failed, so the default is applied");
      return this.send(game, chore.seat, [{ type: 'apply-default', prompt: chore.id }]);
    });
  }

  /** The game's queue is free while the bot thinks. If anything has happened meanwhile, its answer is dropped. */
  private async decide(id: string, chore: Decision): Promise<void> {
    const asked = await this.whileDue(id, chore, ({ ruleSet, match, length }) => {
      const { known, paced } = must(ruleSet.bots, 'bots');
      const puzzle = { ruleSet: ruleSet.game.id, known: JSON.stringify(known(match, chore)) };
      return { puzzle, length, pause: paced ? this.around.pause : 0 };
    });
    if (!asked) return;
    const [actions] = await Promise.all([
      this.threads.run('think', asked.puzzle),
      asked.pause > 0 && setTimeout(asked.pause, undefined, { signal: this.stopping.signal }),
    ]);
    await this.whileDue(id, chore, async (game) => {
      if (game.length === asked.length) await this.send(game, chore.seat, actions);
    });
  }

  private whileDue<T>(
    id: string,
    chore: Chore,
    look: (game: OpenGame) => T | Promise<T>,
  ): Promise<T | undefined> {
    return this.around.host.visit(id, (game) =>
      choresOf(game).some((due) => due.id === chore.id) ? look(game) : undefined,
    );
  }

  private async send(game: OpenGame, seat: SeatId, actions: readonly Action[]): Promise<void> {
    const { length } = game;
    const sender = { person: null, viewer: { ...SPECTATOR, seats: [seat] }, byHost: true };
    for (const action of actions) {
      await this.around.host.command(game, `bot:${game.length}`, action, sender);
    }
    if (game.length === length) throw new Error('It changed nothing');
  }
}
