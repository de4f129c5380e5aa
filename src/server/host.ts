import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Demo } from '../bots/demo.ts';
import type { Person, Viewer } from '../kernel/audience.ts';
import type { Circumstances } from '../kernel/circumstances.ts';
import { type Dice, seededDice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Entry } from '../kernel/game.ts';
import type { Moment } from '../kernel/history.ts';
import { Match } from '../kernel/match.ts';
import { must, Refusal, refuse } from '../kernel/refusal.ts';
import { matchAfter, needsTrust, runOnTrust, type Word, type Written } from '../kernel/trust.ts';
import { separately, type Transact, together } from '../store/group-commit.ts';
import { newId } from '../store/ids.ts';
import {
  appendCommit,
  type Commit,
  createGame,
  deleteGame,
  hasCommand,
  loadGame,
  loadMoments,
  loadWritten,
  Overtaken,
  stampOf,
} from '../store/journal.ts';
import { gamesDue, type Index } from '../store/listings.ts';
import { Outage } from '../store/outage.ts';
import { noPeers, type Peers } from '../store/peers.ts';
import { Queues } from '../store/queues.ts';
import type { Database } from '../store/schema.ts';
import { GameLog } from './game-log.ts';
import { circleOf } from './live.ts';
import type { OpenGame } from './open-game.ts';
import { BrokenGame, recall } from './recall.ts';
import { choresOf, type RuleSet } from './rule-set.ts';

export type Sender = Omit<Circumstances, 'dice' | 'now'> & Omit<Word, 'action'>;

interface Surroundings {
  db: Database;
  peers?: Peers;
  now(): number;
  dice: Dice;
  /** Called once they are on disk, and only in the process that put them there. */
  onCommit(game: OpenGame, moments: readonly Moment[]): void;
  onDiscard?(game: OpenGame): void;
  onFault(game: string, error: unknown, what: string): void;
}

const MAX_OPEN_GAMES = 500;

export const SNAPSHOT_EVERY = 200;

/** A deadline or a bot that met a fault is left alone for this long, which spares the log. */
export const REST_AFTER_FAULT = 60_000;

/** An outage is no fault of the game's, and may be over at any moment. */
export function restAfter(error: unknown): number {
  return error instanceof Outage ? 0 : REST_AFTER_FAULT;
}

export const liveDice: Dice = { roll: (_purpose, sides) => randomInt(1, sides + 1) };

export function indexOf(ruleSet: RuleSet, match: Match): Index {
  const { game, state } = match;
  return {
    version: game.version,
    dueAt: game.deadline(state)?.at ?? null,
    botsDue: choresOf({ ruleSet, match }).length > 0,
    lettersDue: Boolean(ruleSet.letters?.(state).length),
    ...game.summary(state),
    ...(ruleSet.billing?.(state) ?? { solo: false }),
  };
}

function opened(game: Omit<OpenGame, 'frames' | 'index'>): OpenGame {
  return { ...game, frames: [...game.match.frames], index: indexOf(game.ruleSet, game.match) };
}

/** Runs the club's games: one thing at a time for each, and nothing shown before it is on disk. */
export class Host {
  private readonly around: Surroundings;
  private readonly peers: Peers;
  private readonly transact: Transact;
  /** Least recently used first. */
  private open = new Map<string, OpenGame>();
  private readonly queues = new Queues();
  private readonly restingUntil = new Map<string, number>();

  constructor(around: Surroundings) {
    this.around = around;
    this.peers = around.peers ?? noPeers();
    this.transact = (this.peers.shared ? separately : together)(around.db);
  }

  /**
   * `look` must not keep any part of the state, which the next command changes in place. If another
   * process gets a command in before one of its own, it is run again from the start.
   */
  visit<T>(id: string, look: (game: OpenGame) => T | Promise<T>): Promise<T> {
    return this.queues.add(id, async () => {
      for (;;) {
        try {
          return await look(await this.reopen(id));
        } catch (error) {
          if (!(error instanceof Overtaken)) throw error;
          // Reloading is slow and catching up is quick, so the next race is run on equal terms.
          await this.reopen(id);
        }
      }
    });
  }

  /** After a restore. A game that is being read just now goes into the map that is dropped. */
  forget(): void {
    this.open = new Map();
  }

  /** Resolves once every command that has begun is over. */
  idle(): Promise<void> {
    return this.queues.idle();
  }

  /** Applies a command unless one with its id has been. Call it from `visit`. */
  async command(game: OpenGame, command: string, action: Action, sender: Sender): Promise<void> {
    const { id, ruleSet, match } = game;
    const { db } = this.around;
    if (await hasCommand(db, id, command)) return;
    const at = this.around.now();
    try {
      const word = { action, ...sender };
      const { person, viewer, byHost } = sender;
      const circumstances = { person, viewer, byHost, dice: this.around.dice, now: at };
      const entries = needsTrust(word)
        ? runOnTrust(match, await loadWritten(db, id, game.length), word, circumstances)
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
      await this.transact(async (within) => {
        await appendCommit(within, id, game.length, commit, {
          index,
          was: game.storedIndex,
          follows: game.stamp,
          snapshot,
        });
        await this.peers.tell({ game: id, from: game.length, to: length }, within);
      });
      Object.assign(game, { length, stamp: stampOf(commit), frames, index, storedIndex: index });
      const moment = { at, entries };
      game.log?.moments.push(moment);
      this.around.onCommit(game, [moment]);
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
    return this.create(newId(), ruleSet, match, commits);
  }

  /** Stores a game that was played elsewhere, whole or not at all. */
  async enter(id: string, ruleSet: RuleSet, journal: readonly Written[]): Promise<void> {
    const at = this.around.now();
    const commits = journal.map(({ entries, frames }, place) => ({
      ...{ command: `entered:${place}`, at },
      ...{ entries: [...entries], frames: [...frames] },
    }));
    await this.create(id, ruleSet, matchAfter(ruleSet.game, journal), commits);
  }

  private async create(
    id: string,
    ruleSet: RuleSet,
    match: Match,
    commits: Commit[],
  ): Promise<string> {
    const stamp = stampOf(must(commits.at(-1), 'commit'));
    const game = opened({ id, ruleSet, match, length: commits.length, stamp });
    await createGame(this.around.db, game.id, ruleSet.game.id, commits, game.index);
    void this.peers.tell({ game: game.id, from: 0, to: game.length });
    this.around.onCommit(game, commits);
    return game.id;
  }

  /** Call it from `visit`. */
  async logOf(game: OpenGame): Promise<GameLog> {
    game.log ??= new GameLog(
      game.match,
      await loadMoments(this.around.db, game.id, 0, game.length),
    );
    return game.log;
  }

  /** Call it from `visit`. */
  async discard(game: OpenGame): Promise<void> {
    await deleteGame(this.around.db, game.id, game.length);
    this.open.delete(game.id);
    void this.peers.tell({ discarded: game.id, people: circleOf(game) });
    this.around.onDiscard?.(game);
  }

  /** Each is looked at again in its game's queue, where an organiser may have got there first. */
  async passDeadlines(mayPass?: (game: string) => Promise<boolean>): Promise<void> {
    for (const id of await gamesDue(this.around.db, this.around.now())) {
      if (this.around.now() < (this.restingUntil.get(id) ?? 0)) continue;
      await this.visit(id, async (game) => {
        const deadline = game.match.game.deadline(game.match.state);
        if (!deadline?.at || deadline.at > this.around.now()) return;
        if (mayPass && !(await mayPass(id))) return;
        const action = { type: 'close', deadline: deadline.id };
        await this.command(game, `clock:${game.length}`, action, {
          person: null,
          byHost: true,
        });
      }).catch((error) => {
        this.restingUntil.set(id, this.around.now() + restAfter(error));
        this.around.onFault(id, error, 'A deadline could not be applied');
      });
    }
  }

  private async reopen(id: string): Promise<OpenGame> {
    const { open } = this;
    const had = open.get(id);
    // So that one which fails while catching up is not left half-way.
    open.delete(id);
    const game = had && !this.peers.shared ? had : await this.load(id, had);
    open.set(id, game);
    const [stalest] = open.keys();
    if (stalest && open.size > MAX_OPEN_GAMES) open.delete(stalest);
    return game;
  }

  private async load(id: string, had: OpenGame | undefined): Promise<OpenGame> {
    const { db, onFault } = this.around;
    try {
      const stored = (await loadGame(db, id)) ?? refuse('not-found', 'There is no such game.');
      const { length, stamp } = stored;
      if (had?.length === length && had.stamp === stamp) return had;
      const recalled = await recall(db, id, stored, had, () =>
        onFault(id, undefined, 'A damaged snapshot was made again from the journal'),
      );
      return opened({ id, length, stamp, ...recalled });
    } catch (error) {
      throw error instanceof Refusal || error instanceof Outage ? error : new BrokenGame(error);
    }
  }
}
