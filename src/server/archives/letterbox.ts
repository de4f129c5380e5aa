import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { type Reason, Refusal, reason, refuse } from '../../kernel/refusal.ts';
import { ENDING, saveAs } from '../../store/archive/format.ts';
import { newId } from '../../store/ids.ts';
import { addMember, findOwner, type Member, personOf } from '../../store/members.ts';
import type { StoreOptions } from '../../store/store.ts';
import { type Imported, type Importing, importEvent } from './importing.ts';

/**
 * Only one process may write to SQLite. So while a server runs, the command line leaves an event in
 * the data folder for the server to import, and the server leaves its answer beside it.
 */
const FOLDER = 'letterbox';

type Answer = { imported: Imported } | { refused: Reason };

const LOOK_EVERY = 200;
const PATIENCE = 120_000;

/** In a club that nobody has signed in to, the first who does is this owner. */
export async function importAsOwner(
  store: Importing,
  file: string,
  now: number,
): Promise<Imported> {
  const owner: Member = (await findOwner(store.db)) ?? {
    id: newId(),
    name: 'Owner',
    role: 'owner',
  };
  const imported = await importEvent(store, file, personOf(owner), now);
  if (!imported.already) await addMember(store.db, owner, now);
  return imported;
}

export async function takeDeliveries(
  around: Importing & { place: StoreOptions; now(): number },
): Promise<void> {
  const folder = join(around.place.data, FOLDER);
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.endsWith(ENDING)) continue;
    const file = join(folder, name);
    const answer: Answer = await importAsOwner(around, file, around.now()).then(
      (imported) => ({ imported }),
      (error) => ({ refused: error.reason ?? reason('fault', error.message) }),
    );
    await rm(file, { force: true });
    await saveAs(`${file}.answer`, Readable.from([JSON.stringify(answer)]));
  }
}

export async function deliver(data: string, file: string): Promise<Imported> {
  await mkdir(join(data, FOLDER), { recursive: true, mode: 0o700 });
  const left = join(data, FOLDER, newId() + ENDING);
  await saveAs(left, createReadStream(file));
  for (let waited = 0; waited < PATIENCE; waited += LOOK_EVERY) {
    await setTimeout(LOOK_EVERY);
    const text = await readFile(`${left}.answer`, 'utf8').catch(() => undefined);
    if (text === undefined) continue;
    await rm(`${left}.answer`);
    const answer: Answer = JSON.parse(text);
    if ('refused' in answer) throw new Refusal(answer.refused);
    return answer.imported;
  }
  await rm(left, { force: true });
  return refuse('no-answer', 'The running club did not answer. Importing it again is harmless.');
}
