import type { Frame } from '../kernel/frame.ts';
import type { Entry, Summary } from '../kernel/game.ts';
import type { Database, Tables } from './schema.ts';

/** One command's record. */
export interface Commit {
  /** Unique within its game, so that a retry is applied once. */
  command: string;
  at: number;
  entries: Entry[];
  frames: Frame[];
}

export interface Listing extends Omit<Summary, 'people'> {
  id: string;
  ruleSet: string;
}

/** What is kept beside the journal so that lists and timers need not open the game. */
export interface Index extends Summary {
  /** Of the rule set that last wrote to the journal. */
  version: number;
  dueAt: number | null;
}

export interface StoredGame {
  ruleSet: string;
  version: number;
  commits: Commit[];
}

const FINISHED_LISTED = 30;

function indexRow(index: Index): Omit<Tables['games'], 'id' | 'rule_set' | 'founded_at'> {
  const { title, stage, version, finished, demo, dueAt } = index;
  return { title, stage, version, finished: Number(finished), demo: Number(demo), due_at: dueAt };
}

function listing({ id, rule_set, title, stage, finished, demo }: Tables['games']): Listing {
  return { id, ruleSet: rule_set, title, stage, finished: finished === 1, demo: demo === 1 };
}

async function write(
  db: Database,
  game: string,
  first: number,
  commits: Commit[],
  { people }: Index,
): Promise<void> {
  for (const [offset, { command, at, entries, frames }] of commits.entries()) {
    const json = { entries: JSON.stringify(entries), frames: JSON.stringify(frames) };
    await db
      .insertInto('journal')
      .values({ game, sequence: first + offset, command, at, ...json })
      .execute();
  }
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
    await write(transaction, id, 0, commits, index);
  });
}

/** Fails, writing nothing, if that place in the journal is taken. */
export async function appendCommit(
  db: Database,
  game: string,
  sequence: number,
  commit: Commit,
  index: Index,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await write(transaction, game, sequence, [commit], index);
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
  const rows = await db
    .selectFrom('journal')
    .selectAll()
    .where('game', '=', id)
    .orderBy('sequence')
    .execute();
  const commits = rows.map(({ command, at, entries, frames }) => ({
    command,
    at,
    entries: JSON.parse(entries),
    frames: JSON.parse(frames),
  }));
  return { ruleSet: game.rule_set, version: game.version, commits };
}

export async function deleteGame(db: Database, id: string): Promise<void> {
  await db.deleteFrom('games').where('id', '=', id).execute();
}

/** Everything being played, then what finished most recently. */
export async function listGames(db: Database): Promise<Listing[]> {
  const newestFirst = db.selectFrom('games').selectAll().orderBy('founded_at', 'desc');
  const live = await newestFirst.where('finished', '=', 0).execute();
  const finished = await newestFirst.where('finished', '=', 1).limit(FINISHED_LISTED).execute();
  return [...live, ...finished].map(listing);
}

export async function gamesOfMember(db: Database, member: string): Promise<string[]> {
  const rows = await db.selectFrom('places').select('game').where('member', '=', member).execute();
  return rows.map(({ game }) => game);
}

export async function gamesDue(db: Database, now: number): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('due_at', '<=', now).execute();
  return rows.map(({ id }) => id);
}
