import { expect, test } from 'vitest';
import { fuzzArchives, fuzzReader, READERS } from '../test/support/damaged-files.ts';

test.each(Object.keys(READERS))('2,000 damaged copies of a %s cause no fault', (name) => {
  expect(fuzzReader(name, 100, 2000)).toBeGreaterThan(50);
});

test.each([100, 101, 102])('nor do 100 damaged events and 100 backups (seed %i)', async (seed) => {
  expect(await fuzzArchives(seed, 100)).toBeGreaterThan(10);
});
