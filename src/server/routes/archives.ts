import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { ReadableStream as WebStream } from 'node:stream/web';
import type { Context } from 'hono';
import { refuse } from '../../kernel/refusal.ts';
import { type DatedBackup, OCCASIONS } from '../../store/archive/dated.ts';
import { ENDING, saveAs } from '../../store/archive/format.ts';
import { MB } from '../../store/archive/lines.ts';
import { readClub } from '../../store/club.ts';
import { personOf } from '../../store/members.ts';
import type { Failure } from '../archives/archivist.ts';
import { exportEvent } from '../archives/exporting.ts';
import { type Imported, importEvent, MAX_EVENT } from '../archives/importing.ts';
import { type Restored, restoreClub } from '../archives/restoring.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

export interface Backups {
  /** How many are kept of each occasion. */
  kept: typeof OCCASIONS;
  backups: DatedBackup[];
  failure?: Failure;
}

const MAX_BACKUP_UPLOAD = 4000 * MB;

/** Nothing is opened until it is asked for, so a HEAD or a dropped connection leaves nothing open. */
function sendFile(context: Context, name: string, open: () => AsyncIterable<Uint8Array>): Response {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* open();
  }
  return context.body(WebStream.from(bytes()) as ReadableStream, 200, {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': `attachment; filename="${name}"`,
  });
}

function withUpload<T>(
  { archivist }: Services,
  chunks: AsyncIterable<Uint8Array>,
  read: (file: string) => Promise<T>,
): Promise<T> {
  return archivist.dated.withScratch(async (scratch) => {
    const file = join(scratch, 'upload');
    await saveAs(file, chunks);
    return read(file);
  });
}

async function datedBackup({ archivist: { dated } }: Services, id: string): Promise<string> {
  const isListed = (await dated.list()).some((backup) => backup.id === id);
  return isListed ? dated.fileOf(id) : refuse('not-found', 'There is no such backup.');
}

/** A club that has yet to say who should reach it takes the backup's word. */
async function restore(services: Services, file: string, trusted: boolean): Promise<Restored> {
  const restored = await restoreClub(services, file, trusted);
  // The restore stands, so this must not be answered as its failure.
  await services
    .relisten(await readClub(services.db))
    .catch((err) => services.log.error({ err }, 'The restored club cannot listen where it did'));
  return restored;
}

const RESTORED =
  '`{ madeAt, safety }`: when it was made, and the id of the backup of what it replaced.';

export const archiveRoutes = [
  route({
    method: 'get',
    path: '/backups',
    summary: "The club's dated backups, newest first",
    returns: '`{ kept, backups: [{ id, madeAt, occasion, bytes }], failure }`.',
    access: 'owner',
    handle: async ({ services: { archivist } }): Promise<Backups> => ({
      kept: OCCASIONS,
      backups: await archivist.dated.list(),
      failure: await archivist.failure(),
    }),
  }),

  route({
    method: 'post',
    path: '/backups',
    summary: 'Back the club up now',
    returns: '`{ id }`.',
    access: 'owner',
    handle: async ({ services }) => ({ id: await services.archivist.backUp('manual') }),
  }),

  route({
    method: 'get',
    path: '/backups/{backup}',
    summary: 'A dated backup, secrets and all',
    returns: 'Its file.',
    access: 'owner',
    async handle({ services, context, param }) {
      const file = await datedBackup(services, param('backup'));
      return sendFile(context, param('backup') + ENDING, () => createReadStream(file));
    },
  }),

  route({
    method: 'post',
    path: '/backups/{backup}/restore',
    summary: 'Put the whole club back to a dated backup',
    returns: RESTORED,
    access: 'owner',
    handle: async ({ services, param }) =>
      restore(services, await datedBackup(services, param('backup')), true),
  }),

  route({
    method: 'post',
    path: '/restore',
    summary: "Put the whole club back to a backup's file",
    returns: RESTORED,
    access: 'owner',
    upload: 'streamed',
    limit: MAX_BACKUP_UPLOAD / MB,
    handle: ({ services, chunks }) =>
      withUpload(services, chunks(), (file) => restore(services, file, false)),
  }),

  route({
    method: 'get',
    path: '/games/{game}/export',
    summary:
      'An event with its battles, lists and pictures, if you see its secrets. Otherwise, a record of what you may know',
    returns: 'A file.',
    access: 'member',
    async handle({ services: { db, now }, context, member, param }) {
      const { fileName, bytes } = await exportEvent(db, param('game'), personOf(member), now());
      return sendFile(context, fileName, () => bytes);
    },
  }),

  route({
    method: 'post',
    path: '/imports',
    summary: 'Take in an exported event, as its organiser. The same file again changes nothing',
    returns: '`{ id, already }`.',
    access: 'organiser',
    upload: 'streamed',
    limit: MAX_EVENT / MB,
    handle: ({ services, member, chunks }): Promise<Imported> =>
      withUpload(services, chunks(), (file) =>
        importEvent(services, file, personOf(member), services.now()),
      ),
  }),
];
