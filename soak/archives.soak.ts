import { expect, test } from 'vitest';
import { fuzzFiles } from '../test/support/spoiled-files.ts';

test.each([2, 3, 4, 5, 6, 7, 8, 9])('spoiled backups and exports (seed %i)', async (seed) => {
  expect(await fuzzFiles(seed, 250)).toBeGreaterThan(60);
});
