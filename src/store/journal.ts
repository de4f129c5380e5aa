import { isDeepStrictEqual } from 'node:util';
import type { Frame } from '../kernel/frame.ts';
import type { Entry } from '../kernel/game.ts';
import type { Moment } from '../kernel/history.ts';
import type { Written } from '../kernel/trust.ts';
import { type Index, indexRow } from './listings.ts';
import type { Database } from './schema.ts';

/** One command's record. */
export interface Commit {
  /** Unique within its game, so that a retry is applied once. */
  command: string;
  at: number;
  entries: Entry[];
  frames: Frame[];
}

export interface StoredGame {
  ruleSet: string;
  version: number;
  /** How many commits it has, and the frames of the last. */
  length: number;
  frames: Frame[];
}

/** A game's state after so many commits. It is a cache, good for one version of the rule set. */
export interface Snapshot {
  version: number;
  commits: number;
  state: unknown;
}

async function write(db: Database, game: string, sequence: number, commit: Commit): Promise<void> {
  const { command, at, entries, frames } = commit;
  const json = { entries: JSON.stringify(entries), frames: JSON.stringify(frames) };
  await db
    .insertInto('journal')
    .values({ game, sequence, command, at, ...json })
    .execute();
}

async function place(db: Database, game: string, people: string[]): Promise<void> {
  await db.deleteFrom('places').where('game', '=', game).execute();
  if (people.length > 0)
    await db
      .insertInto('places')
      .values(people.map((member) => ({ game, member })))
      .execute();
}

export async function createGame(
  db: Database,
  id: string,
  ruleSet: string,
  commits: Commit[],
  index: Index,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const founded_at = commits.at(-1)?.at ?? 0;
    await transaction
      .insertInto('games')
      .values({ id, rule_set: ruleSet, founded_at, ...indexRow(index) })
      .execute();
    for (const [sequence, commit] of commits.entries())
      await write(transaction, id, sequence, commit);
    await place(transaction, id, index.people);
  });
}

/** Fails, writing nothing, if that place in the journal is taken. `was` is the index so far. */
export async function appendCommit(
  db: Database,
  game: string,
  sequence: number,
  commit: Commit,
  { index, was, snapshot }: { index: Index; was: Index; snapshot?: Snapshot },
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await write(transaction, game, sequence, commit);
    if (!isDeepStrictEqual(index.people, was.people)) await place(transaction, game, index.people);
    if (snapshot) {
      const row = { ...snapshot, game, state: JSON.stringify(snapshot.state) };
      await transaction.deleteFrom('snapshots').where('game', '=', game).execute();
      await transaction.insertInto('snapshots').values(row).execute();
    }
    await transaction.updateTable('games').set(indexRow(index)).where('id', '=', game).execute();
  });
}

export async function loadGame(db: Database, id: string): Promise<StoredGame | undefined> {
  const game = await db
    .selectFrom('games')
    .select(['rule_set', 'version'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!game) return undefined;
  const { sequence, frames } = await db
    .selectFrom('journal')
    .select(['sequence', 'frames'])
    .where('game', '=', id)
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const { rule_set: ruleSet, version } = game;
  return { ruleSet, version, length: sequence + 1, frames: JSON.parse(frames) };
}

export async function loadMoments(db: Database, game: string, from = 0): Promise<Moment[]> {
  const rows = await db
    .selectFrom('journal')
    .select(['at', 'entries'])
    .where('game', '=', game)
    .where('sequence', '>=', from)
    .orderBy('sequence')
    .execute();
  return rows.map(({ at, entries }) => ({ at, entries: JSON.parse(entries) }));
}

export async function loadWritten(db: Database, game: string, from = 0): Promise<Written[]> {
  const rows = await db
    .selectFrom('journal')
    .select(['entries', 'frames'])
    .where('game', '=', game)
    .where('sequence', '>=', from)
    .orderBy('sequence')
    .execute();
  return rows.map((row) => ({ entries: JSON.parse(row.entries), frames: JSON.parse(row.frames) }));
}

export async function loadSnapshot(
  db: Database,
  game: string,
  version: number,
): Promise<Snapshot | undefined> {
  const row = await db
    .selectFrom('snapshots')
    .selectAll()
    .where((where) => where.and({ game, version }))
    .executeTakeFirst();
  return row && { version, commits: row.commits, state: JSON.parse(row.state) };
}

export async function hasCommand(db: Database, game: string, command: string): Promise<boolean> {
  const row = await db
    .selectFrom('journal')
    .select('sequence')
    .where((where) => where.and({ game, command }))
    .executeTakeFirst();
  return row !== undefined;
}

export async function deleteGame(db: Database, id: string): Promise<void> {
  await db.deleteFrom('games').where('id', '=', id).execute();
}
