import { expect, test } from 'vitest';
import { prepareEvening } from '../test/support/evening.ts';
import { fuzz, sweep } from '../test/support/junk.ts';
import { fuzzCommands } from '../test/support/likely-commands.ts';

const openEvening = await prepareEvening();

test('30,000 calls with junk in them cause no fault', async () => {
  let succeeded = 0;
  for (let seed = 100; seed < 160; seed++) succeeded += await fuzz(await openEvening(), seed, 500);
  expect(succeeded).toBeGreaterThan(3000);
});

test('nor do 60 spoilings of each part of each route', () => sweep(openEvening, 1000, 60));

test.each([100, 101, 102, 103, 104, 105, 106, 107])(
  'nor five rounds of every command of every rule set (seed %i)',
  async (seed) => {
    expect(await fuzzCommands(seed, 5)).toBeGreaterThan(50);
  },
);
