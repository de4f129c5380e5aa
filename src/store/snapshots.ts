import type { Database } from './schema.ts';
import { hashOf } from './tokens.ts';

/** A game's state after so many commits. It is a cache, good for one version of the rule set. */
export interface Snapshot {
  version: number;
  commits: number;
  state: unknown;
}

function checksumOf(game: string, commits: number, json: string): string {
  return hashOf(`${game} ${commits} ${json}`);
}

export async function saveSnapshot(db: Database, game: string, snapshot: Snapshot): Promise<void> {
  const { version, commits } = snapshot;
  const state = JSON.stringify(snapshot.state);
  const row = { version, commits, state, checksum: checksumOf(game, commits, state) };
  await db
    .insertInto('snapshots')
    .values({ game, ...row })
    .onConflict((conflict) => conflict.column('game').doUpdateSet(row))
    .execute();
}

export async function loadSnapshot(
  db: Database,
  game: string,
  version: number,
): Promise<Snapshot | 'damaged' | undefined> {
  const row = await db
    .selectFrom('snapshots')
    .selectAll()
    .where((where) => where.and({ game, version }))
    .executeTakeFirst();
  if (!row) return undefined;
  const { commits, state, checksum } = row;
  if (checksum !== checksumOf(game, commits, state)) return 'damaged';
  return { version, commits, state: JSON.parse(state) };
}
