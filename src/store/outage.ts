import { randomBytes } from 'node:crypto';
import type { Database } from './schema.ts';

const EXPLANATIONS = {
  'disk-full':
    "The club's disk is full or cannot be written to, so that was not saved. Tell the club's owner. It will work again as soon as there is room.",
  'no-database':
    "The club's database cannot be reached. Nothing that was confirmed is lost. Try again in a moment, and tell the club's owner if it lasts.",
};

/** The store cannot do its job for now, through no fault of the request's or of ours. */
export class Outage extends Error {
  override readonly name = 'Outage';
  readonly code: keyof typeof EXPLANATIONS;

  constructor(code: Outage['code'], cause: unknown) {
    super(EXPLANATIONS[code], { cause });
    this.code = code;
  }
}

/** More than a command takes, so that a last free page does not pass for room. */
const ROOM = 256 * 1024;

/** Throws if the database cannot be written to. It writes nothing, unless the disk was full. */
export async function tryWriting(db: Database, last: Outage | undefined): Promise<void> {
  if (last?.code === 'disk-full') {
    // Random, or PostgreSQL would compress it to nothing.
    const value = randomBytes(ROOM / 2).toString('hex');
    await db
      .insertInto('club')
      .values({ name: 'room', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
  await db.deleteFrom('club').where('name', '=', 'room').execute();
}
