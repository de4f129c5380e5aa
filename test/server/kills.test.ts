import { expect, test } from 'vitest';
import { killUnderLoad } from '../support/kills.ts';
import { postgresTest } from '../support/postgres.ts';

test('a server killed under load loses nothing that was acknowledged, and repeats nothing', async () => {
  expect(await killUnderLoad(1, 3)).toBeGreaterThan(0);
});

postgresTest('nor do two on PostgreSQL, which crashes too', async ({ cluster, databaseUrl }) => {
  expect(await killUnderLoad(1, 2, { cluster, databaseUrl })).toBeGreaterThan(0);
});
