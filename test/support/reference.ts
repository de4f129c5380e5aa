import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';

/** Real rosters and catalogues quote the publisher, so they live outside the project. */
const folder =
  process.env.WARCLERK_REFERENCE ?? fileURLToPath(new URL('../../../shared', import.meta.url));

export const referencePath = (name) => join(folder, name);
export const readReference = (name) => new Uint8Array(readFileSync(referencePath(name)));
export const hasReference = existsSync(referencePath('rosters'));

/** A test that needs those files, and says so when it is skipped for want of them. */
export const referenceTest = (name, run) =>
  test(name, async (context) => {
    context.skip(!hasReference, 'needs the reference files (set WARCLERK_REFERENCE)');
    await run(context);
  });
