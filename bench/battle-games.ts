import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import type { Bench } from './measure.ts';

/** It is bundled as the product is, since tsx names every closure as it is made, which is slow. */
export const battleGames: Bench = async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'warclerk-'));
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL('battle-figures.ts', import.meta.url)),
        outDir,
        emptyOutDir: true,
        target: 'node20',
        rolldownOptions: { output: { entryFileNames: 'figures.cjs', format: 'cjs' } },
      },
    });
    const script = `JSON.stringify(require('./figures.cjs').battleFigures())`;
    return JSON.parse(
      execFileSync(process.execPath, ['--print', script], { cwd: outDir, encoding: 'utf8' }),
    );
  } finally {
    rmSync(outDir, { recursive: true });
  }
};
