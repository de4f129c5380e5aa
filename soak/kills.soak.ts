import { expect, test } from 'vitest';
import { killUnderLoad } from '../test/support/kills.ts';
import { postgresTest } from '../test/support/postgres.ts';

async function hundredKills(newStore) {
  let acknowledged = 0;
  for (let seed = 100; seed < 110; seed++)
    acknowledged += await killUnderLoad(seed, 10, await newStore());
  console.log(`${acknowledged} commands were acknowledged`);
  expect(acknowledged).toBeGreaterThan(1000);
}

test('100 kills under load lose nothing that was acknowledged, and repeat nothing', () =>
  hundredKills(() => ({})));

postgresTest('nor do 100 of two processes on PostgreSQL, which crashes 30 times', ({ cluster }) =>
  hundredKills(async () => ({ cluster, databaseUrl: await cluster.freshDatabase() })),
);
