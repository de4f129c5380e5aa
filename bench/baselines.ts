import { execSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, type Figure, inScratch, REFERENCE } from './measure.ts';

/** A bench beside a peer, whose scripts live outside the project and are installed in a copy. */
export function withBaselines(bench: (folder: string) => Promise<Figure[]>): Bench {
  const source = join(REFERENCE, 'baselines');
  return async () => {
    if (!existsSync(source)) return { skipped: 'needs the baselines (set WARCLERK_REFERENCE)' };
    return inScratch((copy) => {
      cpSync(source, copy, { recursive: true });
      // The originals may be read-only.
      for (const name of ['', ...readdirSync(copy, { recursive: true, encoding: 'utf8' })])
        chmodSync(join(copy, name), 0o700);
      execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: copy });
      return bench(copy);
    });
  };
}
