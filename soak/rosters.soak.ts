import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'vitest';
import { damaged, expectListOrRefusal, SOUND_FILES } from '../test/support/damaged-lists.ts';
import { readReference, referencePath, referenceTest } from '../test/support/reference.ts';

test('10,000 damaged lists each give a valid list or one clear refusal', () => {
  fc.assert(fc.property(damaged(SOUND_FILES), expectListOrRefusal), { numRuns: 10_000 });
});

referenceTest('400 damaged copies of real rosters do the same', () => {
  const files = readdirSync(referencePath('rosters')).map((name) =>
    readReference(`rosters/${name}`),
  );

  fc.assert(fc.property(damaged(files), expectListOrRefusal), { numRuns: 400 });
});
