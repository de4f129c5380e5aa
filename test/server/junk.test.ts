import { expect, test } from 'vitest';
import { prepareEvening } from '../support/evening.ts';
import { fuzz, sweep } from '../support/junk.ts';
import { fuzzCommands } from '../support/likely-commands.ts';

const openEvening = await prepareEvening();

test.each([1, 2, 3])('junk in routes and commands is never a fault (seed %i)', async (seed) => {
  expect(await fuzz(await openEvening(), seed, 300)).toBeGreaterThan(20);
});

test('nor is junk in any part of any route', () => sweep(openEvening, 1, 3));

test('nor any command of any rule set, with arguments that fit its schema', async () => {
  expect(await fuzzCommands(1, 1)).toBeGreaterThan(20);
});
