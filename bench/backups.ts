import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { must } from '../src/kernel/refusal.ts';
import { newId } from '../src/store/ids.ts';
import { addPicture } from '../src/store/pictures.ts';
import { openStore } from '../src/store/store.ts';
import { type Bench, type Figure, webRoot } from './measure.ts';

const SAVED_CLUB = fileURLToPath(new URL('../test/saved-club/club.warclerk', import.meta.url));
/** It samples, since a child's `maxRSS` begins at its parent's. */
const SAY_PEAK = `data:text/javascript,let most = 0;
  const look = () => (most = Math.max(most, process.memoryUsage.rss()));
  setInterval(look, 10).unref();
  process.on('exit', () => console.error(look()));`;
const [GAMES, PICTURES] = [3000, 200];

/** The most memory that the built command held, in megabytes. */
async function peakOf(...args: string[]): Promise<number> {
  const command = ['--import', SAY_PEAK, join(webRoot, '../node/warclerk.js'), ...args];
  const env = { ...process.env, DATABASE_URL: undefined };
  return Number((await promisify(execFile)(process.execPath, command, { env })).stderr) / 2 ** 20;
}

/** Copies of the club's games, and pictures of 1 MB that, like photos, do not compress. */
async function grow(data: string, share: number): Promise<void> {
  const { db } = await openStore({ data });
  const games = await db.selectFrom('games').selectAll().execute();
  const journal = await db.selectFrom('journal').selectAll().execute();
  await db.transaction().execute(async (all) => {
    for (let count = 0; count < GAMES * share; count++) {
      const [game, id] = [must(games[count % games.length], 'game'), newId()];
      const commits = journal.flatMap((row) => (row.game === game.id ? { ...row, game: id } : []));
      await all
        .insertInto('games')
        .values({ ...game, id })
        .execute();
      await all.insertInto('journal').values(commits).execute();
      if (count < PICTURES * share)
        await addPicture(all, id, { type: 'image/jpeg', bytes: randomBytes(2 ** 20) });
    }
  });
  await db.destroy();
}

async function peaksAt(share: number): Promise<[backup: number, restore: number]> {
  const folder = mkdtempSync(join(tmpdir(), 'warclerk-'));
  const [data, file] = [join(folder, 'old'), join(folder, 'club.warclerk')];
  try {
    await peakOf('restore', SAVED_CLUB, '--data', data);
    await grow(data, share);
    const backup = await peakOf('backup', file, '--data', data);
    return [backup, await peakOf('restore', file, '--data', join(folder, 'new'))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const backups: Bench = async () => {
  const [small, large] = [await peaksAt(0.1), await peaksAt(1)];
  return ['Back up', 'Restore'].map(
    (what, at): Figure => ({
      name: `${what} ${GAMES} games and ${PICTURES} MB of pictures: peak memory`,
      value: must(large[at], 'peak'),
      unit: 'MB',
      target: { atMost: 400 },
      baseline: { name: 'a tenth of that', value: must(small[at], 'peak') },
    }),
  );
};
