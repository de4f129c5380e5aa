import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { SPECTATOR } from '../kernel/audience.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Prompt } from '../kernel/prompt.ts';
import { must, Refusal } from '../kernel/refusal.ts';
import { gamesWithBotsDue } from '../store/listings.ts';
import { liveDice, type OpenGame, REST_AFTER_FAULT } from './host.ts';
import { botsPrompt } from './rule-set.ts';
import type { Services } from './services.ts';

interface Surroundings extends Pick<Services, 'db' | 'host' | 'log' | 'now'> {
  /** In milliseconds, before each answer. */
  pause: number;
}

/** More than any one prompt calls for: a phase takes a few for each unit. */
export const MAX_ANSWERS_A_PROMPT = 1000;

/** Plays the bots' seats in every game, one ordinary command at a time. */
export class BotPlayers {
  private readonly around: Surroundings;
  private readonly playing = new Map<string, Promise<void>>();
  private readonly restingUntil = new Map<string, number>();
  private readonly stopping = new AbortController();

  constructor(around: Surroundings) {
    this.around = around;
    // Every game whose bots are pausing listens for it.
    setMaxListeners(0, this.stopping.signal);
  }

  wake(id: string): void {
    const { now, log } = this.around;
    const { signal } = this.stopping;
    if (signal.aborted || this.playing.has(id) || now() < (this.restingUntil.get(id) ?? 0)) return;
    const play = this.play(id).catch((err) => {
      this.playing.delete(id);
      const thrownAway = err instanceof Refusal && err.reason.code === 'not-found';
      if (signal.aborted || thrownAway) return;
      this.restingUntil.set(id, now() + REST_AFTER_FAULT);
      log.error({ game: id, err }, 'A bot could not play, and will try again in a minute');
    });
    this.playing.set(id, play);
  }

  /** After a restart, or a rest. */
  async wakeAll(): Promise<void> {
    for (const id of await gamesWithBotsDue(this.around.db)) this.wake(id);
  }

  async done(): Promise<void> {
    while (this.playing.size > 0) await Promise.all(this.playing.values());
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.done();
  }

  private async play(id: string): Promise<void> {
    const { host, pause } = this.around;
    const { signal } = this.stopping;
    for (let last = '', answers = 0; ; ) {
      // The database answers without ever yielding, so this is what lets other games in.
      await setImmediate(undefined, { signal });
      const next = await host.visit(id, ({ ruleSet, match }) => {
        const prompt = botsPrompt(ruleSet, match);
        // Within the game's queue, so that the very next command can wake them again.
        if (!prompt) this.playing.delete(id);
        return prompt && { id: prompt.id, atOnce: ruleSet.bots?.isFormality(prompt) };
      });
      if (!next) return;
      if (pause > 0 && !next.atOnce) await setTimeout(pause, undefined, { signal });
      answers = next.id === last ? answers + 1 : 1;
      last = next.id;
      await this.answer(id, next.id, answers);
    }
  }

  /** Whatever goes wrong with a bot's own answer, the default is applied, so that nobody waits on it. */
  private async answer(id: string, promptId: string, answers: number): Promise<void> {
    try {
      await this.send(id, promptId, ({ ruleSet, match }, prompt) => {
        if (answers > MAX_ANSWERS_A_PROMPT) throw new Error('It never finishes');
        return must(ruleSet.bots, 'bots').answer(match.state, prompt, liveDice);
      });
    } catch (err) {
      await this.send(id, promptId, () => {
        const about = { game: id, prompt: promptId, err };
        this.around.log.warn(about, "A bot's answer failed, so the default is applied");
      });
    }
  }

  private send(
    id: string,
    promptId: string,
    choose: (game: OpenGame, prompt: Prompt) => unknown,
  ): Promise<void> {
    const { host } = this.around;
    return host.visit(id, async (game) => {
      const { ruleSet, match, length } = game;
      const prompt = botsPrompt(ruleSet, match);
      if (prompt?.id !== promptId) return;
      const answer = choose(game, prompt);
      const type = answer === undefined ? 'apply-default' : 'answer';
      const action: Action = { type, prompt: promptId, answer };
      const viewer = { ...SPECTATOR, seats: prompt.seats };
      await host.command(game, `bot:${length}`, action, { person: null, viewer, byHost: true });
      if (game.length === length) throw new Error('It changed nothing');
    });
  }
}
