import type { Database } from './schema.ts';

/** How much of a game the club's chat has been told. */
export interface Bookmark {
  game: string;
  commits: number;
  /** When its next reminder falls. */
  remindAt: number | null;
  /** The keys of the reminders that have been given, for deadlines still to come. */
  reminded: string[];
}

/** A message as it will be posted, unless its time runs out first. */
export interface Notice {
  body: string;
  expiresAt: number;
}

export interface WaitingNotice extends Notice {
  game: string;
  part: number;
}

/** Of the games that have moved on, or are due a reminder. Demos have none. */
export async function bookmarksDue(
  db: Database,
  ruleSets: readonly string[],
  now: number,
): Promise<Bookmark[]> {
  const rows = await db
    .selectFrom('games')
    .leftJoin('bookmarks', 'bookmarks.game', 'games.id')
    .select(['id', 'commits', 'remind_at', 'reminded'])
    .where('rule_set', 'in', ruleSets)
    .where('demo', '=', 0)
    .where((row) =>
      row.or([
        row('commits', 'is', null),
        row('remind_at', '<=', now),
        row.exists(
          row
            .selectFrom('journal')
            .select('sequence')
            .whereRef('journal.game', '=', 'games.id')
            .whereRef('sequence', '=', 'bookmarks.commits'),
        ),
      ]),
    )
    .execute();
  return rows.map((row) => ({
    game: row.id,
    commits: row.commits ?? 0,
    remindAt: row.remind_at,
    reminded: JSON.parse(row.reminded ?? '[]'),
  }));
}

/** For a game that arrives with a past, which is no news here. */
export async function skipOldNews(db: Database, game: string, commits: number): Promise<void> {
  await db
    .insertInto('bookmarks')
    .values({ game, commits, remind_at: 0, reminded: '[]' })
    .execute();
}

/** Together, so that a crash can neither lose news nor write it twice. */
export async function queueNotices(
  db: Database,
  { game, commits, remindAt, reminded }: Bookmark,
  notices: readonly Notice[],
): Promise<void> {
  const row = { game, commits, remind_at: remindAt, reminded: JSON.stringify(reminded) };
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('bookmarks')
      .values(row)
      .onConflict((conflict) => conflict.column('game').doUpdateSet(row))
      .execute();
    for (const [part, { body, expiresAt: expires_at }] of notices.entries())
      await transaction.insertInto('notices').values({ game, part, body, expires_at }).execute();
  });
}

export function waitingNotices(db: Database): Promise<WaitingNotice[]> {
  return db
    .selectFrom('notices')
    .select(['game', 'part', 'body', 'expires_at as expiresAt'])
    .orderBy('game')
    .orderBy('part')
    .execute();
}

export async function dropNotice(db: Database, { game, part }: WaitingNotice): Promise<void> {
  await db
    .deleteFrom('notices')
    .where((where) => where.and({ game, part }))
    .execute();
}
