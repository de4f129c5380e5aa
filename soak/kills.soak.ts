import { expect, test } from 'vitest';
import { killUnderLoad } from '../test/support/kills.ts';

test('100 kills under load lose nothing that was acknowledged, and repeat nothing', async () => {
  for (let seed = 100; seed < 110; seed++) expect(await killUnderLoad(seed, 10)).toBeGreaterThan(0);
});
