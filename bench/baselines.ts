import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Lends an installed copy of the peers' benchmarks, which live with the reference files. */
export async function withBaselines<T>(
  reference: string,
  use: (folder: string) => T | Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'warclerk-'));
  try {
    cpSync(join(reference, 'baselines'), folder, { recursive: true });
    execSync('npm ci --ignore-scripts', { cwd: folder, stdio: 'ignore' });
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
