import type { Moment } from '../kernel/history.ts';
import { Match } from '../kernel/match.ts';
import type { GameEvent } from '../kernel/play.ts';
import { refuse } from '../kernel/refusal.ts';
import { loadMoments, loadStamp, type StoredGame } from '../store/journal.ts';
import type { Database } from '../store/schema.ts';
import { loadSnapshot, saveSnapshot } from '../store/snapshots.ts';
import { GameLog } from './game-log.ts';
import type { OpenGame } from './open-game.ts';
import { ruleSetNamed } from './rule-sets.ts';

type Recalled = Pick<OpenGame, 'ruleSet' | 'match' | 'log'>;

/** Its journal cannot be read, or its events cannot be applied. */
export class BrokenGame extends Error {
  override readonly name = 'BrokenGame';

  constructor(cause: unknown) {
    super(
      "This game's record is damaged, so it cannot be opened. No other game is affected. The club's owner can restore it from a backup.",
      { cause },
    );
  }
}

async function momentsOf(db: Database, id: string, from: number, to: number): Promise<Moment[]> {
  const moments = await loadMoments(db, id, from, to);
  if (moments.length < to - from) throw new Error('Commits are missing from its journal');
  return moments;
}

function eventsOf(moments: readonly Moment[]): GameEvent[] {
  return moments.flatMap(({ entries }) => entries.map(({ event }) => event));
}

/**
 * Makes a game as it is stored, from the nearest point that can be trusted: the game as this process
 * last `had` it, which is used up, or else its snapshot, or else its founding.
 */
export async function recall(
  db: Database,
  id: string,
  { ruleSet: name, version, length, frames }: StoredGame,
  had: OpenGame | undefined,
  onDamagedSnapshot: () => void,
): Promise<Recalled> {
  const ruleSet = ruleSetNamed(name);
  const { game } = ruleSet;
  if (version > game.version) {
    refuse('newer-data', 'This game was played on a newer Warclerk. Update Warclerk to open it.');
  }

  if (had && (await loadStamp(db, id, had.length - 1)) === had.stamp) {
    const moments = await momentsOf(db, id, had.length, length);
    const { match, log } = had;
    for (const event of eventsOf(moments)) game.apply(match.state, event);
    match.frames.splice(0, Infinity, ...frames);
    for (const moment of moments) log?.moments.push(moment);
    return { ruleSet, match, log };
  }

  const snapshot = await loadSnapshot(db, id, game.version);
  if (typeof snapshot === 'object' && snapshot.commits <= length) {
    const events = eventsOf(await momentsOf(db, id, snapshot.commits, length));
    return { ruleSet, match: Match.resume(game, snapshot.state, events, frames) };
  }

  const moments = await momentsOf(db, id, 0, length);
  const match = Match.reopen(game, eventsOf(moments), frames);
  if (snapshot === 'damaged') {
    onDamagedSnapshot();
    const mended = { version: game.version, commits: length, state: match.state };
    // It is only a cache, so the game opens even if there is no room for it.
    await saveSnapshot(db, id, mended).catch(() => {});
  }
  return { ruleSet, match, log: new GameLog(match, moments) };
}
