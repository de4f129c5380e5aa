import type { Summary } from '../kernel/game.ts';
import type { Database, Tables } from './schema.ts';

export interface Billing {
  /** Who is playing whom. */
  billing?: string;
  /** One person's own affair, which is listed for nobody else. */
  solo: boolean;
}

export interface Listing extends Omit<Summary, 'people'>, Billing {
  id: string;
  ruleSet: string;
}

/** What is kept beside the journal so that lists and timers need not open the game. */
export interface Index extends Summary, Billing {
  /** Of the rule set that last wrote to the journal. */
  version: number;
  dueAt: number | null;
  /** A bot has something to answer. */
  botsDue: boolean;
  /** It has something to tell another game. */
  lettersDue: boolean;
}

/** Of each rule set. */
const FINISHED_LISTED = 30;

export function indexRow(index: Index): Omit<Tables['games'], 'id' | 'rule_set' | 'founded_at'> {
  const { title, stage, version, billing = null } = index;
  return {
    ...{ title, stage, version, billing },
    finished: Number(index.finished),
    demo: Number(index.demo),
    solo: Number(index.solo),
    due_at: index.dueAt,
    bots_due: Number(index.botsDue),
    letters_due: Number(index.lettersDue),
  };
}

function listing({ id, rule_set, title, stage, billing, ...flags }: Tables['games']): Listing {
  return {
    ...{ id, ruleSet: rule_set, title, stage },
    ...(billing && { billing }),
    finished: flags.finished === 1,
    demo: flags.demo === 1,
    solo: flags.solo === 1,
  };
}

/** Everything being played, then what finished most recently, but nobody else's demos or solo games. */
export async function listGames(
  db: Database,
  member: string,
  ruleSets: readonly string[],
): Promise<(Listing & { mine: boolean })[]> {
  const newestFirst = db
    .selectFrom('games')
    .leftJoin('places', (join) =>
      join.onRef('places.game', '=', 'games.id').on('places.member', '=', member),
    )
    .selectAll('games')
    .select('places.member')
    .where((row) => row.or([row.and({ demo: 0, solo: 0 }), row('member', 'is not', null)]))
    .orderBy('founded_at', 'desc');
  const rows = await newestFirst.where('finished', '=', 0).execute();
  for (const ruleSet of ruleSets) {
    const finished = newestFirst.where('finished', '=', 1).where('rule_set', '=', ruleSet);
    rows.push(...(await finished.limit(FINISHED_LISTED).execute()));
  }
  return rows.map((row) => ({ ...listing(row), mine: row.member !== null }));
}

export async function gamesOfMember(db: Database, member: string): Promise<Listing[]> {
  const rows = await db
    .selectFrom('places')
    .innerJoin('games', 'games.id', 'places.game')
    .selectAll('games')
    .where('member', '=', member)
    .execute();
  return rows.map(listing);
}

export async function gamesDue(db: Database, now: number): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('due_at', '<=', now).execute();
  return rows.map(({ id }) => id);
}

export async function gamesWithBotsDue(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('bots_due', '=', 1).execute();
  return rows.map(({ id }) => id);
}

export async function gamesWithLettersDue(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('letters_due', '=', 1).execute();
  return rows.map(({ id }) => id);
}
