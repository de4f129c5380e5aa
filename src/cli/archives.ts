import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { Refusal, refuse } from '../kernel/refusal.ts';
import type { Store } from '../store/peers.ts';
import type { StoreOptions } from '../store/store.ts';
import { dataOption, placeOf, requireReadable, writing } from './input.ts';

interface Flags {
  data: string;
  json?: boolean;
  force?: boolean;
  as?: string;
}

/** Loaded when it is wanted, so that the other commands start quickly. */
const tools = (): Promise<typeof import('./archive-tools.ts')> => import('./archive-tools.ts');

function report({ json }: Flags, facts: object, ...lines: (string | undefined)[]): void {
  console.log(json ? JSON.stringify(facts) : lines.filter(Boolean).join('\n'));
}

/** A folder, such as a memory stick, gets the file under its usual name. */
async function destination(wanted: string | undefined, usualName: string): Promise<string> {
  const path = resolve(wanted ?? '.');
  const found = await stat(path).catch(() => undefined);
  return found?.isDirectory() ? join(path, usualName) : path;
}

/** Returns its size. */
async function save(file: string, { force }: Flags, write: () => Promise<void>): Promise<number> {
  if (existsSync(file) && !force) refuse('exists', `${file} exists. Add --force to replace it.`);
  await writing(file, write);
  return (await stat(file)).size;
}

/** `ifRunning` is for a data folder that a server has open. */
async function withStore<T>(
  place: StoreOptions,
  work: (store: Store) => Promise<T>,
  ifRunning: () => Promise<T>,
): Promise<T> {
  const store = await (await tools()).openStore(place).catch((error) => {
    if (!(error instanceof Refusal && error.reason.code === 'folder-in-use')) throw error;
  });
  if (!store) return writing(place.data, ifRunning);
  return writing(place.data, () => work(store)).finally(() => store.db.destroy());
}

async function backUp(wanted: string | undefined, flags: Flags): Promise<void> {
  const { dateForName, ENDING, withReader, writeBackup } = await tools();
  const madeAt = Date.now();
  const file = await destination(wanted, `${dateForName(madeAt)}-backup${ENDING}`);
  const bytes = await withReader(placeOf(flags), (db) =>
    save(file, flags, () => writeBackup(db, file, madeAt)),
  );
  report(flags, { file, bytes, madeAt }, `Backed up to ${file}`);
}

async function restore(file: string, flags: Flags): Promise<void> {
  await requireReadable(file);
  const { DatedBackups, restoreClub } = await tools();
  const place = placeOf(flags);
  const { madeAt, safety } = await withStore(
    place,
    (store) => restoreClub({ ...store, place, now: Date.now }, file, true),
    () =>
      refuse(
        'folder-in-use',
        `The club in ${place.data} is running. Restore it from its Backups page, at /club/backups, or stop it first.`,
      ),
  );
  const replaced = safety && new DatedBackups(place.data).fileOf(safety);
  report(
    flags,
    { madeAt, safety: replaced ?? null },
    `Restored the club as it stood on ${new Date(madeAt).toUTCString()}.`,
    replaced && `What it replaced is in ${replaced}`,
    'If the owner is signed out, run warclerk owner-link.',
  );
}

async function exportOne(
  name: string | undefined,
  wanted: string | undefined,
  flags: Flags,
): Promise<void> {
  const { exportEvent, gameCalled, personCalled, saveAs, withReader } = await tools();
  await withReader(placeOf(flags), async (db) => {
    const id = await gameCalled(db, name);
    const asker = flags.as === undefined ? undefined : await personCalled(db, flags.as);
    const { kind, title, fileName, bytes: content } = await exportEvent(db, id, asker, Date.now());
    const file = await destination(wanted, fileName);
    const bytes = await save(file, flags, () => saveAs(file, content));
    const what =
      kind === 'event' ? `${title}, secrets and all,` : `what ${asker?.name} may know of ${title}`;
    report(flags, { file, bytes, kind, id, title }, `Exported ${what} to ${file}`);
  });
}

async function importOne(file: string, flags: Flags): Promise<void> {
  await requireReadable(file);
  const { deliver, importAsOwner, Trials } = await tools();
  const trials = new Trials(resolve(fileURLToPath(import.meta.url), '..'));
  const place = placeOf(flags);
  const imported = await withStore(
    place,
    (store) => importAsOwner({ ...store, trials }, file, Date.now()),
    () => deliver(place.data, file),
  ).finally(() => trials.stop());
  const address = `/games/${imported.id}`;
  report(
    flags,
    imported,
    imported.already
      ? `That file was imported before, so nothing has changed. It is at ${address}`
      : `Imported. The club's owner organises it, and hands out its seats at ${address}`,
  );
}

export function archiveCommands(): Command[] {
  const command = (name: string, description: string): Command =>
    new Command(name)
      .description(description)
      .addOption(dataOption())
      .option('--json', 'print JSON');
  const force = new Option('--force', 'replace the file if it exists');
  return [
    command('backup', 'write the whole club to a file, even while it runs')
      .argument('[file]', 'the file, or a folder for it (default: a dated name, here)')
      .addOption(force)
      .action(backUp),
    command('restore', 'replace the whole club with a backup, after backing it up')
      .argument('<file>', 'a backup')
      .action(restore),
    command('export', 'write one event to a file, with its battles, lists and pictures')
      .argument('[event]', 'its title or its id (default: the only one)')
      .argument('[file]', 'the file, or a folder for it (default: its title, here)')
      .option('--as <member>', 'only what this member may know')
      .addOption(force)
      .action(exportOne),
    command('import', 'add an exported event to the club, even while it runs')
      .argument('<file>', 'an exported event')
      .action(importOne),
  ];
}
