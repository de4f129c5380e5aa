import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { withBaselines } from './baselines.ts';
import { bundled } from './bundled.ts';
import { Browser, serve } from './club-process.ts';
import type { Duel as Duelling, Points } from './duel.ts';
import { type Figure, inScratch } from './measure.ts';

const BATTLES = 200;
const RUNS = 3;

interface Load {
  paceMs: number;
  seconds: number;
  /** Seconds of other battles first, while Node compiles the rules. The baseline gains nothing so. */
  practice?: number;
  points: Points;
}

/** The armies whose battle is nearest to the baseline's state of 20 kB. */
const SATURATED: Load = { paceMs: 0, seconds: 10, practice: 12, points: 500 };
const PACED: Load = { paceMs: 1000, seconds: 20, practice: 12, points: 1500 };

interface Result {
  movesPerSecond: number;
  p99Ms: number;
}

const run = promisify(execFile);

async function theirs(cwd: string, storage: string, { paceMs, seconds }: Load): Promise<Result> {
  const options = { storage, matches: BATTLES, pace: paceMs, seconds, runs: 1 };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { stdout } = await run(process.execPath, ['boardgameio/load.js', ...flags], { cwd });
  const { movesPerSecond, p99Ms } = JSON.parse(stdout);
  return { movesPerSecond: Number.parseFloat(movesPerSecond), p99Ms: Number.parseFloat(p99Ms) };
}

async function takeTheField(duel: Duelling): Promise<void> {
  await duel.begin();
  await duel.deploy();
}

/** A new club, whose battles are deployed and then driven by the baseline's own load generator. */
function ours(baselines: string, load: Load): Promise<Result & { idle: number; peak: number }> {
  return inScratch(async (data) => {
    const { drive } = await import(pathToFileURL(join(baselines, 'lib/load.js')).href);
    const { Duel } = await bundled<typeof import('./duel.ts')>('duel');
    const club = await serve(data);
    try {
      const idle = club.memory();
      const owner = await new Browser(club.url).signIn(club.ownerLink, 'Olive');
      const { url } = await owner.call<{ url: string }>('POST', '/club/invitations');
      const member = (): Promise<Browser> => new Browser(club.url).signIn(url, 'Player');
      const duels = await pLimit(20).map(Array(BATTLES).keys(), async () => {
        const duel = new Duel(await member(), await member(), load.points);
        await takeTheField(duel);
        return duel;
      });
      if (load.practice) {
        await drive(duels, { paceMs: 0, seconds: load.practice });
        await pLimit(20).map(duels, takeTheField);
      }
      // The baseline's matches never end, and all its connections are opened before the clock starts.
      if (load.paceMs === 0) await pLimit(20).map(duels, (duel) => duel.prepareNext());
      const result = await drive(duels, load);
      const peak = club.memory();
      await Promise.all(duels.map((duel) => duel.end()));
      return { ...result, idle, peak };
    } finally {
      await club.stop();
    }
  });
}

async function compare(baselines: string): Promise<Figure[]> {
  const rates = { ours: [] as number[], flatfile: [] as number[], memory: [] as number[] };
  // In turn, so that a slow minute on the machine falls on all three.
  for (let count = 0; count < RUNS; count++) {
    rates.ours.push((await ours(baselines, SATURATED)).movesPerSecond);
    for (const storage of ['flatfile', 'memory'] as const)
      rates[storage].push((await theirs(baselines, storage, SATURATED)).movesPerSecond);
  }
  const median = (values: number[]): number => values.sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  const saturated = (name: string, theirRates: number[], times: number): Figure => ({
    name: `Commands in ${BATTLES} live battles, each on disk before the opponent has it`,
    value: median(rates.ours),
    unit: 'a second',
    target: { atLeast: times * median(theirRates) },
    baseline: { name, value: median(theirRates) },
  });
  const paced = await ours(baselines, PACED);
  const theirsPaced = await theirs(baselines, 'memory', PACED);
  return [
    saturated('boardgame.io with files', rates.flatfile, 4),
    saturated('boardgame.io in memory', rates.memory, 1),
    {
      name: 'At one command a second in each, the 99th percentile until the opponent has it',
      value: paced.p99Ms,
      unit: 'ms',
      target: { atMost: 50 },
      baseline: { name: 'boardgame.io in memory', value: theirsPaced.p99Ms },
    },
    {
      name: "The server's resident memory after that",
      value: paced.peak,
      unit: 'MB',
      target: { atMost: 400 },
      baseline: { name: 'with no game', value: paced.idle },
    },
  ];
}

export const liveBattles = withBaselines(compare);
