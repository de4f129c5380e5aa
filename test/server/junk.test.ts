import { expect, test } from 'vitest';
import { prepareEvening } from '../support/evening.ts';
import { fuzz } from '../support/junk.ts';

const openEvening = await prepareEvening();

test.each([1, 2, 3])('junk in routes and commands is never a fault (seed %i)', async (seed) => {
  expect(await fuzz(await openEvening(), seed, 300)).toBeGreaterThan(20);
});
