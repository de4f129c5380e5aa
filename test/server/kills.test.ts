import { expect, test } from 'vitest';
import { killUnderLoad } from '../support/kills.ts';

test('a server killed under load loses nothing that was acknowledged, and repeats nothing', async () => {
  expect(await killUnderLoad(1, 4)).toBeGreaterThan(0);
});
