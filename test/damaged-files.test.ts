import { expect, test } from 'vitest';
import { fuzzReader, READERS } from './support/damaged-files.ts';

test.each(Object.keys(READERS))('a damaged %s is read, or refused in words', (name) => {
  expect(fuzzReader(name, 1, 60)).toBeGreaterThan(0);
});
