import { expect, test } from 'vitest';
import { fuzzArchives, fuzzReader, READERS } from './support/damaged-files.ts';

test.each(Object.keys(READERS))('a damaged %s is read, or refused in words', (name) => {
  expect(fuzzReader(name, 1, 60)).toBeGreaterThan(0);
});

test('so are damaged events and backups, and the club stays up', async () => {
  expect(await fuzzArchives(1, 8)).toBeGreaterThan(0);
});
