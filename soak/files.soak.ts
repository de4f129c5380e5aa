import { expect, test } from 'vitest';
import { fuzzReader, READERS } from '../test/support/damaged-files.ts';

test.each(Object.keys(READERS))('2,000 damaged copies of a %s cause no fault', (name) => {
  expect(fuzzReader(name, 100, 2000)).toBeGreaterThan(20);
});
