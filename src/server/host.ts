import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Person } from '../kernel/audience.ts';
import type { Circumstances } from '../kernel/circumstances.ts';
import { type Dice, seededDice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Entry } from '../kernel/game.ts';
import { Match } from '../kernel/match.ts';
import { must, Refusal, refuse } from '../kernel/refusal.ts';
import { newId } from '../store/ids.ts';
import {
  appendCommit,
  type Commit,
  createGame,
  deleteGame,
  gamesDue,
  type Index,
  loadGame,
} from '../store/journal.ts';
import type { Database } from '../store/schema.ts';
import { type RuleSet, ruleSetNamed } from './rule-sets.ts';

/** A game in memory, level with its journal. */
export interface OpenGame {
  id: string;
  ruleSet: RuleSet;
  match: Match;
  commits: Commit[];
}

export type Sender = Omit<Circumstances, 'dice' | 'now'>;

interface Surroundings {
  db: Database;
  now(): number;
  dice: Dice;
  /** Called once the entries are on disk. */
  onCommit(game: OpenGame, entries: readonly Entry[]): void;
  onFault(game: string, error: unknown): void;
}

const MAX_OPEN_GAMES = 500;

/** A deadline that could not be applied is left alone for this long, which spares the log. */
const REST_AFTER_FAULT = 60_000;

export const liveDice: Dice = { roll: (_purpose, sides) => randomInt(1, sides + 1) };

function indexOf({ game, state }: Match): Index {
  return { ...game.summary(state), version: game.version, dueAt: game.deadline(state)?.at ?? null };
}

/** Runs the club's games: one thing at a time for each, and nothing shown before it is on disk. */
export class Host {
  private readonly around: Surroundings;
  /** Least recently used first. */
  private readonly open = new Map<string, OpenGame>();
  private readonly queues = new Map<string, LimitFunction>();
  private readonly restingUntil = new Map<string, number>();

  constructor(around: Surroundings) {
    this.around = around;
  }

  /** `look` must not keep any part of the state, which the next command changes in place. */
  async visit<T>(id: string, look: (game: OpenGame) => T | Promise<T>): Promise<T> {
    const queue = this.queues.get(id) ?? pLimit(1);
    this.queues.set(id, queue);
    return queue(async () => {
      try {
        return await look(await this.reopen(id));
      } finally {
        if (queue.pendingCount === 0) this.queues.delete(id);
      }
    });
  }

  /** Applies a command unless one with its id has been. Call it from `visit`. */
  async command(game: OpenGame, command: string, action: Action, sender: Sender): Promise<void> {
    const { id, match, commits } = game;
    if (commits.some((commit) => commit.command === command)) return;
    const at = this.around.now();
    try {
      const entries = match.run(action, { ...sender, dice: this.around.dice, now: at });
      if (entries.length === 0 && isDeepStrictEqual(match.frames, commits.at(-1)?.frames)) return;
      const commit = { command, at, entries, frames: [...match.frames] };
      await appendCommit(this.around.db, id, commits.length, commit, indexOf(match));
      commits.push(commit);
      this.around.onCommit(game, entries);
    } catch (error) {
      if (match.spoiled || !(error instanceof Refusal)) this.open.delete(id);
      throw error;
    }
  }

  async found(ruleSet: RuleSet, setup: unknown, founder: Person, demo = false): Promise<string> {
    const at = this.around.now();
    const { match, entries } = Match.found(ruleSet.game, setup, founder, demo);
    if (demo) {
      // Seeded, so that every club's demo stops at the same well-chosen point.
      const dice = seededDice('demo');
      ruleSet.demo.play(
        match,
        (action, viewer) =>
          entries.push(...match.run(action, { person: founder, viewer, dice, now: at })),
        dice,
      );
    }
    const id = newId();
    const commits = [{ command: 'found', at, entries, frames: [...match.frames] }];
    await createGame(this.around.db, id, ruleSet.game.id, commits, indexOf(match));
    this.around.onCommit({ id, ruleSet, match, commits }, entries);
    return id;
  }

  /** Call it from `visit`. */
  async discard({ id }: OpenGame): Promise<void> {
    await deleteGame(this.around.db, id);
    this.open.delete(id);
  }

  /** Each is looked at again in its game's queue, where an organiser may have got there first. */
  async passDeadlines(): Promise<void> {
    for (const id of await gamesDue(this.around.db, this.around.now())) {
      if (this.around.now() < (this.restingUntil.get(id) ?? 0)) continue;
      await this.visit(id, async (game) => {
        const deadline = game.match.game.deadline(game.match.state);
        if (!deadline?.at || deadline.at > this.around.now()) return;
        const action = { type: 'close', deadline: deadline.id };
        await this.command(game, `clock:${game.commits.length}`, action, {
          person: null,
          byHost: true,
        });
      }).catch((error) => {
        this.restingUntil.set(id, this.around.now() + REST_AFTER_FAULT);
        this.around.onFault(id, error);
      });
    }
  }

  private async reopen(id: string): Promise<OpenGame> {
    const game = this.open.get(id) ?? (await this.load(id));
    this.open.delete(id);
    this.open.set(id, game);
    const [stalest] = this.open.keys();
    if (stalest && this.open.size > MAX_OPEN_GAMES) this.open.delete(stalest);
    return game;
  }

  private async load(id: string): Promise<OpenGame> {
    const stored =
      (await loadGame(this.around.db, id)) ?? refuse('not-found', 'There is no such game.');
    const { commits } = stored;
    const ruleSet = ruleSetNamed(stored.ruleSet);
    if (stored.version > ruleSet.game.version) {
      refuse('newer-data', 'This game was played on a newer Warclerk. Update Warclerk to open it.');
    }
    const events = commits.flatMap(({ entries }) => entries.map(({ event }) => event));
    const match = Match.reopen(ruleSet.game, events, must(commits.at(-1), 'commit').frames);
    return { id, ruleSet, match, commits };
  }
}
