import { expect, test } from 'vitest';
import { prepareEvening } from '../test/support/evening.ts';
import { fuzz } from '../test/support/junk.ts';

const openEvening = await prepareEvening();

test('30,000 calls with junk in them cause no fault', async () => {
  let succeeded = 0;
  for (let seed = 100; seed < 160; seed++) succeeded += await fuzz(await openEvening(), seed, 500);
  expect(succeeded).toBeGreaterThan(3000);
});
