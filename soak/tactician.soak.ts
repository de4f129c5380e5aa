import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Tinypool } from 'tinypool';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ONE_CORE } from '../src/bots/lab/one-core.ts';

const GAMES = Number(process.env.WARCLERK_GAMES ?? 400);
const EQUAL = [
  ...['kill-team', 'fog-of-war', 'secure-resources', 'capture-the-mutant'],
  ...['collect-supplies', 'assassinate', 'recon', 'disaster'],
  ...['seize-ground', 'capture-and-control', 'annihilation'],
];
const UNEQUAL = ['ambush', 'destination'];
/** Standard deviations either side of the mean. */
const NINETY_NINE = 2.576;

let folder: string;
let pool: Tinypool;

// Bundled, since the games run several times slower through a loader.
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'warclerk-duels-'));
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, '../test/support/duels.ts'),
      outDir: folder,
      copyPublicDir: false,
      rolldownOptions: { output: { entryFileNames: 'duels.mjs' } },
    },
  });
  pool = new Tinypool({
    ...ONE_CORE,
    filename: join(folder, 'duels.mjs'),
    name: 'duel',
    maxThreads: availableParallelism(),
  });
}, 120_000);

afterAll(async () => {
  await pool?.destroy();
  rmSync(folder, { recursive: true });
});

const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function tally(games) {
  const [won, lost] = [0, 1].map((place) => games.filter(({ winner }) => winner === place).length);
  return { games: games.length, won, lost, share: won / (won + lost) };
}

/** Each bot's wins in a role, as a share of the games in which it had that role. */
function byRole(games) {
  const winRate = (place, attacker) => {
    const own = games.filter((game) => game.attacker === attacker);
    return own.filter(({ winner }) => winner === place).length / own.length;
  };
  return { attacking: [winRate(0, 0), winRate(1, 1)], defending: [winRate(0, 1), winRate(1, 0)] };
}

async function against(rival) {
  const rows = [];
  for (const mission of [...EQUAL, ...UNEQUAL]) {
    const [bots, roles] = [['tactician', rival], UNEQUAL.includes(mission)];
    const games = await Promise.all(
      Array.from({ length: GAMES }, (_, number) => pool.run({ mission, bots, number, roles })),
    );
    rows.push({ mission, ...tally(games), roles: roles ? byRole(games) : {} });
  }
  const lines = rows.map(({ mission, won, lost, share, roles }) => {
    const figures = [won, lost, GAMES - won - lost, percent(share)];
    const inRoles = Object.entries(roles).map(
      ([role, rates]) => `  ${role} ${rates.map(percent).join(' v ')}`,
    );
    return [mission.padEnd(20), ...figures.map((each) => `${each}`.padStart(8)), ...inRoles].join(
      '',
    );
  });
  const heading = ['Won', 'Lost', 'Neither', 'Share'].map((each) => each.padStart(8)).join('');
  console.log([`Against ${rival}`.padEnd(20) + heading, ...lines].join('\n'));
  return rows;
}

/** Gives the shares of decided games in the missions whose sides are equal. */
async function expectToOutplay(rival, least) {
  const rows = await against(rival);
  const decided = total(rows.map(({ won, lost }) => won + lost));
  expect.soft(decided, 'games decided').toBeGreaterThanOrEqual((rows.length * GAMES) / 2);
  for (const { mission, roles } of rows) {
    for (const [role, [ours, theirs]] of Object.entries(roles))
      expect.soft(ours, `${mission}, ${role}`).toBeGreaterThan(theirs);
  }
  const equal = rows.filter(({ mission }) => EQUAL.includes(mission));
  for (const { mission, share } of equal) expect.soft(share, mission).toBeGreaterThanOrEqual(least);
  return equal.map(({ share }) => share);
}

test('the tactician takes 70% of decided games against rush, and 55% in every mission', async () => {
  const shares = await expectToOutplay('rush', 0.55);
  const mean = total(shares) / shares.length;
  console.log(`On average ${percent(mean)}`);
  expect(mean).toBeGreaterThanOrEqual(0.7);
});

test('it takes 90% of decided games against random', async () => {
  await expectToOutplay('random', 0.9);
});

test('against itself it takes half', async () => {
  const rows = await against('tactician');
  const [won, lost] = [total(rows.map(({ won }) => won)), total(rows.map(({ lost }) => lost))];
  const margin = NINETY_NINE * Math.sqrt(0.25 / (won + lost));
  console.log(`Pooled ${percent(won / (won + lost))}, where 50% ± ${percent(margin)} is even`);
  expect(Math.abs(won / (won + lost) - 0.5)).toBeLessThanOrEqual(margin);
});
