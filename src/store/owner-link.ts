import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from './schema.ts';
import type { StoreOptions } from './store.ts';
import { FORTNIGHT, hashOf, keepToken, newSecret, revokeTokens } from './tokens.ts';

const NOTE = 'owner-link.txt';
const ADDRESS = 'address.txt';

/** For links that are made outside the server. A full disk must not keep the club from starting. */
export async function leaveAddress({ data }: StoreOptions, url: string): Promise<void> {
  await mkdir(data, { recursive: true, mode: 0o700 })
    .then(() => writeFile(join(data, ADDRESS), `${url}\n`))
    .catch(() => undefined);
}

/** Where the club was when it last started from this folder. */
export async function lastAddress({ data }: StoreOptions): Promise<string | undefined> {
  const url = (await readFile(join(data, ADDRESS), 'utf8').catch(() => '')).trim();
  return URL.canParse(url) ? url : undefined;
}

async function replaceOwnerLink(db: Database, hash: string, madeAt: number): Promise<void> {
  await revokeTokens(db, { kind: 'owner' });
  await keepToken(db, { kind: 'owner', hash }, madeAt, FORTNIGHT);
}

/**
 * From outside the server, which need not stop. Returns the secret. Only the server may write to
 * SQLite, so there the hash is left in the data folder for it.
 */
export async function leaveOwnerLink(
  db: Database,
  place: StoreOptions,
  now: number,
): Promise<string> {
  const secret = newSecret();
  if (place.databaseUrl) await replaceOwnerLink(db, hashOf(secret), now);
  else await writeFile(join(place.data, NOTE), `${hashOf(secret)} ${now}\n`);
  return secret;
}

export async function collectOwnerLink(db: Database, { data }: StoreOptions): Promise<void> {
  const file = join(data, NOTE);
  const note = await readFile(file, 'utf8').catch(() => '');
  const [, hash, madeAt] = note.match(/^(\w{64}) (\d+)\n$/) ?? [];
  // Of two requests that read it at once, only one can remove it.
  if (
    hash &&
    (await rm(file).then(
      () => true,
      () => false,
    ))
  )
    await replaceOwnerLink(db, hash, Number(madeAt));
}
