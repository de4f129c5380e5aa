import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Demo } from '../bots/demo.ts';
import type { Person, Viewer } from '../kernel/audience.ts';
import type { Circumstances } from '../kernel/circumstances.ts';
import { type Dice, seededDice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Frame } from '../kernel/frame.ts';
import type { Entry } from '../kernel/game.ts';
import { Match } from '../kernel/match.ts';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { matchAfter, needsTrust, runOnTrust, type Word, type Written } from '../kernel/trust.ts';
import { newId } from '../store/ids.ts';
import {
  appendCommit,
  type Commit,
  createGame,
  deleteGame,
  hasCommand,
  loadGame,
  loadMoments,
  loadSnapshot,
  loadWritten,
} from '../store/journal.ts';
import { gamesDue, type Index } from '../store/listings.ts';
import type { Database } from '../store/schema.ts';
import { GameLog } from './game-log.ts';
import { choresOf, type RuleSet } from './rule-set.ts';
import { ruleSetNamed } from './rule-sets.ts';

/** A game in memory, level with its journal. */
export interface OpenGame {
  id: string;
  ruleSet: RuleSet;
  match: Match;
  /** How many commits it has. */
  length: number;
  /** As they were last stored. */
  frames: Frame[];
  index: Index;
  /** Read when it is first wanted. */
  log?: GameLog;
}

export type Sender = Omit<Circumstances, 'dice' | 'now'> & Omit<Word, 'action'>;

interface Surroundings {
  db: Database;
  now(): number;
  dice: Dice;
  /** Called once the entries are on disk. */
  onCommit(game: OpenGame, entries: readonly Entry[]): void;
  onFault(game: string, error: unknown): void;
}

const MAX_OPEN_GAMES = 500;

export const SNAPSHOT_EVERY = 200;

/** A deadline or a bot that met a fault is left alone for this long, which spares the log. */
export const REST_AFTER_FAULT = 60_000;

export const liveDice: Dice = { roll: (_purpose, sides) => randomInt(1, sides + 1) };

function indexOf(ruleSet: RuleSet, match: Match): Index {
  const { game, state } = match;
  return {
    ...game.summary(state),
    ...(ruleSet.billing?.(state) ?? { solo: false }),
    version: game.version,
    dueAt: game.deadline(state)?.at ?? null,
    botsDue: choresOf({ ruleSet, match }).length > 0,
    lettersDue: Boolean(ruleSet.letters?.(state).length),
  };
}

function opened(id: string, ruleSet: RuleSet, match: Match, length: number): OpenGame {
  return { id, ruleSet, match, length, frames: [...match.frames], index: indexOf(ruleSet, match) };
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
    const { id, ruleSet, match } = game;
    const { db } = this.around;
    if (await hasCommand(db, id, command)) return;
    const at = this.around.now();
    try {
      const word = { ...sender, action };
      const circumstances = { ...sender, dice: this.around.dice, now: at };
      const entries = needsTrust(word)
        ? runOnTrust(match, await loadWritten(db, id), word, circumstances)
        : match.run(action, circumstances);
      if (entries.length === 0 && isDeepStrictEqual(match.frames, game.frames)) return;
      const frames = [...match.frames];
      const index = indexOf(ruleSet, match);
      const length = game.length + 1;
      const snapshot =
        ruleSet.snapshots && length % SNAPSHOT_EVERY === 0
          ? { version: index.version, commits: length, state: match.state }
          : undefined;
      const commit = { command, at, entries, frames };
      await appendCommit(db, id, game.length, commit, { index, was: game.index, snapshot });
      Object.assign(game, { length, frames, index });
      game.log?.moments.push({ at, entries });
      this.around.onCommit(game, entries);
    } catch (error) {
      if (match.spoiled || !(error instanceof Refusal)) this.open.delete(id);
      throw error;
    }
  }

  async found(ruleSet: RuleSet, setup: unknown, founder: Person, demo?: Demo): Promise<string> {
    const at = this.around.now();
    const { match, entries } = Match.found(ruleSet.game, setup, founder, demo !== undefined);
    const commits: Commit[] = [];
    const record = (command: string, written: Entry[]): void => {
      commits.push({ command, at, entries: written, frames: [...match.frames] });
    };
    record('found', entries);
    if (demo) {
      // Seeded, so that every club's demo stops at the same well-chosen point.
      const dice = seededDice('demo');
      const run = (action: Action, viewer?: Viewer): void =>
        record(
          `demo:${commits.length}`,
          match.run(action, { person: founder, viewer, dice, now: at }),
        );
      demo.play(match, run, dice);
    }
    return this.create(opened(newId(), ruleSet, match, commits.length), commits);
  }

  /** Stores a game that was played elsewhere, whole or not at all. */
  async enter(id: string, ruleSet: RuleSet, journal: readonly Written[]): Promise<void> {
    const at = this.around.now();
    const commits = journal.map(({ entries, frames }, place) => ({
      ...{ command: `entered:${place}`, at },
      ...{ entries: [...entries], frames: [...frames] },
    }));
    await this.create(
      opened(id, ruleSet, matchAfter(ruleSet.game, journal), commits.length),
      commits,
    );
  }

  private async create(game: OpenGame, commits: Commit[]): Promise<string> {
    await createGame(this.around.db, game.id, game.ruleSet.game.id, commits, game.index);
    this.around.onCommit(
      game,
      commits.flatMap((commit) => commit.entries),
    );
    return game.id;
  }

  /** Call it from `visit`. */
  async logOf(game: OpenGame): Promise<GameLog> {
    game.log ??= new GameLog(game.match, await loadMoments(this.around.db, game.id));
    return game.log;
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
        await this.command(game, `clock:${game.length}`, action, {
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
    const { length, frames } = stored;
    const ruleSet = ruleSetNamed(stored.ruleSet);
    if (stored.version > ruleSet.game.version) {
      refuse('newer-data', 'This game was played on a newer Warclerk. Update Warclerk to open it.');
    }
    const { game } = ruleSet;
    const snapshot = await loadSnapshot(this.around.db, id, game.version);
    const moments = await loadMoments(this.around.db, id, snapshot?.commits);
    const events = moments.flatMap(({ entries }) => entries.map(({ event }) => event));
    if (snapshot)
      return opened(id, ruleSet, Match.resume(game, snapshot.state, events, frames), length);
    const match = Match.reopen(game, events, frames);
    return { ...opened(id, ruleSet, match, length), log: new GameLog(match, moments) };
  }
}
