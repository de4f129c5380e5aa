import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { refuse } from '../../kernel/refusal.ts';
import type { Database } from '../schema.ts';
import { writeBackup } from './backup.ts';
import { ENDING } from './format.ts';

/** How many are kept of each. */
export const OCCASIONS = { daily: 14, manual: 5, 'before-update': 5, 'before-restore': 5 };

export type Occasion = keyof typeof OCCASIONS;

export interface DatedBackup {
  /** Its file's name, without the ending. */
  id: string;
  madeAt: number;
  occasion: Occasion;
  bytes: number;
}

const NAME = /^((\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([a-z-]+)-[0-9a-f]{4})\.warclerk$/;

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** What a killed process left half done is swept up after this long. */
const ABANDONED_AFTER = 24 * 3_600_000;

/** `2027-01-04T120000Z`, which any file system takes. */
export function dateForName(instant: number): string {
  return new Date(instant).toISOString().replaceAll(/:|\.\d+/g, '');
}

/** The backups that a club keeps in its data folder. */
export class DatedBackups {
  readonly folder: string;

  constructor(data: string) {
    this.folder = join(data, 'backups');
  }

  fileOf(id: string): string {
    return join(this.folder, id + ENDING);
  }

  /** Newest first. */
  async list(): Promise<DatedBackup[]> {
    const backups: (DatedBackup & { savedAt: number })[] = [];
    for (const { name, bytes, savedAt } of await this.contents()) {
      const [, id, hour, minute, second, occasion = ''] = name.match(NAME) ?? [];
      if (!id || !Object.hasOwn(OCCASIONS, occasion)) continue;
      const madeAt = Date.parse(`${hour}:${minute}:${second}Z`);
      backups.push({ id, madeAt, occasion: occasion as Occasion, bytes, savedAt });
    }
    return backups
      .sort((one, other) => other.madeAt - one.madeAt || other.savedAt - one.savedAt)
      .map(({ savedAt: _, ...backup }) => backup);
  }

  /** Returns its id. Older ones go only once it is safely written. */
  async add(db: Database, occasion: Occasion, now: number, signal?: AbortSignal): Promise<string> {
    await this.makeFolder();
    const id = `${dateForName(now)}-${occasion}-${randomBytes(2).toString('hex')}`;
    await writeBackup(db, this.fileOf(id), now, signal);
    const others = (await this.list()).filter((old) => old.occasion === occasion && old.id !== id);
    for (const old of others.slice(OCCASIONS[occasion] - 1)) await rm(this.fileOf(old.id));
    for (const { name, savedAt } of await this.contents()) {
      if (/\.part\w*$/.test(name) && savedAt < Date.now() - ABANDONED_AFTER)
        await rm(join(this.folder, name), { recursive: true, force: true });
    }
    return id;
  }

  /** An empty folder while the work lasts. It is on the club's own disk, since /tmp may be memory. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    try {
      await this.makeFolder();
      const scratch = await mkdtemp(join(this.folder, 'scratch.part'));
      return await work(scratch).finally(() => rm(scratch, { recursive: true, force: true }));
    } catch (error) {
      if (!NO_ROOM.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      return refuse('disk-full', "The club's disk has no room for that file. Nothing was changed.");
    }
  }

  private async makeFolder(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
  }

  private async contents(): Promise<{ name: string; bytes: number; savedAt: number }[]> {
    const names = await readdir(this.folder).catch(() => []);
    const files = names.map(async (name) => {
      // Another backup may be renaming or removing it just now.
      const file = await stat(join(this.folder, name)).catch(() => undefined);
      return file ? [{ name, bytes: file.size, savedAt: file.mtimeMs }] : [];
    });
    return (await Promise.all(files)).flat();
  }
}
