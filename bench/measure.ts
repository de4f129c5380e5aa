import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type RunningServer, type ServerOptions, startServer } from '../src/server/server.ts';

export interface Figure {
  name: string;
  value: number;
  unit: string;
  target: { atMost: number } | { atLeast: number };
  /** Something comparable, in the same unit, measured in the same run. */
  baseline: { name: string; value: number };
}

/** A bench that cannot run here says why. */
export type Bench = () => Promise<Figure[] | { skipped: string }>;

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const webRoot = join(process.env.WARCLERK_DIST ?? here('../dist'), 'web');

/** The median time in milliseconds, which one hiccup of the machine does not move. */
export async function medianTime(work: (run: number) => unknown, runs = 9): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other)[Math.floor(runs / 2)] ?? Number.NaN;
}

/** Rosters, catalogues and baselines that are not the project's to ship. */
export const REFERENCE = process.env.WARCLERK_REFERENCE ?? here('../../shared');

export async function inScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'warclerk-'));
  return use(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** A bench on real rosters or catalogues, which live outside the project. */
export function withReference(bench: (folder: string) => Promise<Figure[]>): Bench {
  return async () =>
    existsSync(join(REFERENCE, 'rosters'))
      ? bench(REFERENCE)
      : { skipped: 'needs the reference files (set WARCLERK_REFERENCE)' };
}

/** Lends a real server on loopback, and its data folder. */
export async function withClub<T>(
  use: (club: RunningServer, data: string) => Promise<T>,
  options: Partial<ServerOptions> = {},
): Promise<T> {
  const data = mkdtempSync(join(tmpdir(), 'warclerk-'));
  const club = await startServer({
    port: 0,
    data,
    webRoot,
    workers: join(webRoot, '../node'),
    ...options,
  });
  try {
    return await use(club, data);
  } finally {
    await club.stop();
    rmSync(data, { recursive: true });
  }
}
