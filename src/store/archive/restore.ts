import { sql } from 'kysely';
import { type ClubSettings, readClub, writeClub } from '../club.ts';
import { newId } from '../ids.ts';
import { addMember, findOwner, type Member } from '../members.ts';
import { readNote, writeNote } from '../notes.ts';
import type { Store } from '../peers.ts';
import type { Database, Tables } from '../schema.ts';
import { carryWebhook, readWebhook } from '../webhook.ts';
import { anyTables, insertPage, pagesOf, TABLES } from './tables.ts';
import type { Unpacked } from './unpacking.ts';

/** What a restore does not turn back: who is let in, and where the club is found. */
interface Doors {
  owner: Member;
  members: Set<string>;
  tokens: Tables['tokens'][];
  settings: ClubSettings;
}

async function doorsOf(db: Database): Promise<Doors | undefined> {
  const owner = await findOwner(db);
  if (!owner) return undefined;
  const members = await db.selectFrom('members').select('id').execute();
  const tokens = await db.selectFrom('tokens').selectAll().execute();
  const settings = await readClub(db);
  return { owner, members: new Set(members.map(({ id }) => id)), tokens, settings };
}

async function stillLeadsSomewhere(
  db: Database,
  { member, game }: Tables['tokens'],
): Promise<boolean> {
  const has = async (table: 'members' | 'games', id: string | null): Promise<boolean> =>
    !id || (await db.selectFrom(table).select('id').where('id', '=', id).execute()).length > 0;
  return (await has('members', member)) && has('games', game);
}

/**
 * A link that was revoked stays revoked, a new phone stays signed in, and so does the owner's. Says
 * whether the backup was the club's own.
 */
async function keepDoors(db: Database, was: Doors, now: number): Promise<boolean> {
  if (!(await findOwner(db))) await addMember(db, was.owner, now);
  const owner = (await findOwner(db))?.id ?? was.owner.id;
  const isSameClub = owner === was.owner.id;
  const tokens = isSameClub
    ? was.tokens
    : was.tokens.flatMap((token) =>
        token.member === was.owner.id ? { ...token, member: owner } : [],
      );
  if (isSameClub) {
    await db.deleteFrom('tokens').where('member', 'is', null).execute();
    for (const member of was.members)
      await db.deleteFrom('tokens').where('member', '=', member).execute();
  }
  for (const token of tokens) {
    if (!(await stillLeadsSomewhere(db, token))) continue;
    await db
      .insertInto('tokens')
      .values(token)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const { reach, address, publicUrl } = was.settings;
  if (reach) await writeClub(db, { ...(await readClub(db)), reach, address, publicUrl });
  return isSameClub;
}

/**
 * All or nothing. `safeguard` is called once nobody can write any more, so that a backup made in it
 * has every command that was acknowledged. It is not called for a club that nobody has joined.
 */
export function replaceClub(
  { db, peers }: Store,
  backup: Unpacked,
  now: () => number,
  safeguard: () => Promise<void>,
): Promise<void> {
  const referrersFirst = Object.keys(TABLES).reverse();
  async function replace(club: Database): Promise<void> {
    if (peers.shared) {
      const tables = sql.join(referrersFirst.map((table) => sql.table(table)));
      await sql`lock table ${tables} in exclusive mode`.execute(club);
    }
    const doors = await doorsOf(club);
    const webhook = await readWebhook(club);
    const lastBackup = await readNote(club, 'last-backup');
    if (doors) await safeguard();

    for (const table of referrersFirst) await anyTables(club).deleteFrom(table).execute();
    for await (const page of pagesOf(backup.db)) await insertPage(club, page);

    const isSameClub = doors !== undefined && (await keepDoors(club, doors, now()));
    await carryWebhook(club, webhook, isSameClub);
    const { at = backup.madeAt } = (await readNote(club, 'heartbeat')) ?? {};
    await writeNote(club, 'heartbeat', { at, restored: true, owed: {} });
    await writeNote(club, 'restore', { era: newId(), at: now(), to: backup.madeAt });
    await writeNote(club, 'last-backup', lastBackup ?? {});
  }
  return peers.inTurn('heartbeat', () => db.transaction().execute(replace));
}
