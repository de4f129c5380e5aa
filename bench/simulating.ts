import { execFile, execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { ArmyList } from '../src/forces/army-list.ts';
import { listToYaml } from '../src/forces/list-file.ts';
import { ashwindCorsairs } from '../src/forces/samples/ashwind-corsairs.ts';
import { meridianFusiliers } from '../src/forces/samples/meridian-fusiliers.ts';
import { paleLantern } from '../src/forces/samples/pale-lantern.ts';
import { rustborn } from '../src/forces/samples/rustborn.ts';
import { withBaselines } from './baselines.ts';
import { hordeOf } from './horde.ts';
import { type Bench, type Figure, inScratch, webRoot } from './measure.ts';

interface Run {
  seconds: number;
  decisions: number;
  megabytes: number;
}

const TEAMS = [ashwindCorsairs, paleLantern].map(({ lists }) => hordeOf(lists[200], 12));
const ARMIES = [rustborn, meridianFusiliers].map(({ lists }) => lists[1500]);
const run = promisify(execFile);

/** Of a process and its children together, in megabytes. */
async function memoryOf(pid: number | undefined): Promise<number> {
  const { stdout } = await run('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = rows.filter(([own, parent]) => own === pid || parent === pid);
  return family.reduce((total, [, , kilobytes = 0]) => total + kilobytes, 0) / 1024;
}

/** The built command, from a cold start. */
function simulate(
  mission: string,
  forces: ArmyList[],
  flags: Record<string, unknown>,
): Promise<Run> {
  return inScratch(async (folder) => {
    const files = forces.flatMap((list, side) => {
      const file = join(folder, `${side}.yaml`);
      writeFileSync(file, listToYaml(list));
      return ['--force', file];
    });
    const running = run(process.execPath, [
      join(webRoot, '../node/warclerk.js'),
      ...['simulate', mission, '--json', '--terrain', 'medium', ...files],
      ...Object.entries({ bots: 'tactician', ...flags }).map(([flag, to]) => `--${flag}=${to}`),
    ]);
    const readings: Promise<number>[] = [];
    const watch = setInterval(() => readings.push(memoryOf(running.child.pid)), 500);
    const { stdout, stderr } = await running.finally(() => clearInterval(watch));
    const { seconds, decisions, errors } = JSON.parse(stdout);
    if (errors > 0) throw new Error(stderr);
    return { seconds, decisions, megabytes: Math.max(...(await Promise.all(readings))) };
  });
}

/** Ordinary work with objects that shares nothing, to show what a second core is worth here. */
const CHORE = `
const rows = Array.from({ length: 5000 }, (_, id) => ({ id, name: 'Row ' + id, at: [id / 3, id / 7] }));
for (let run = 0; run < 300; run++) structuredClone(rows).sort((a, b) => (a.name < b.name ? -1 : 1));`;

async function choresASecond(atOnce: number): Promise<number> {
  const start = performance.now();
  const chore = (): Promise<unknown> => run(process.execPath, ['--eval', CHORE]);
  await Promise.all(Array.from({ length: atOnce }, chore));
  return (1000 * atOnce) / (performance.now() - start);
}

export const simulating: Bench = async () => {
  const one = await simulate('kill-team', TEAMS, { games: 1000, threads: 1 });
  const two = await simulate('kill-team', TEAMS, { games: 1000, threads: 2 });
  const eachOf = async (bots: string): Promise<number> =>
    (await simulate('annihilation', ARMIES, { games: 20, threads: 1, bots })).seconds / 20;
  return [
    {
      name: '1,000 games of Kill Team between tacticians, 12 models a side, on two threads',
      value: two.seconds,
      unit: 's',
      target: { atMost: 15 },
      baseline: { name: 'on one thread', value: one.seconds },
    },
    {
      name: 'Their peak memory',
      value: two.megabytes,
      unit: 'MB',
      target: { atMost: 500 },
      baseline: { name: 'on one thread', value: one.megabytes },
    },
    {
      name: 'Two threads against one',
      value: one.seconds / two.seconds,
      unit: 'times as fast',
      target: { atLeast: 1.6 },
      baseline: {
        name: 'two processes against one, at a chore that is no part of Warclerk',
        value: (await choresASecond(2)) / (await choresASecond(1)),
      },
    },
    {
      name: 'A 1,500-point battle between tacticians',
      value: await eachOf('tactician'),
      unit: 's',
      target: { atMost: 2 },
      baseline: { name: 'between rush bots', value: await eachOf('rush') },
    },
  ];
};

export const longRun: Bench = async () => {
  const peakOver = async (games: number): Promise<number> =>
    (await simulate('kill-team', TEAMS, { games, threads: 2 })).megabytes;
  const short = await peakOver(1000);
  return [
    {
      name: 'Peak memory over 10,000 games of Kill Team',
      value: await peakOver(10_000),
      unit: 'MB',
      // When the collector runs moves a peak by about this much.
      target: { atMost: 1.1 * short },
      baseline: { name: 'over 1,000', value: short },
    },
  ];
};

/** Its first line is for teams made beforehand, and begins its figure with the median. */
function pkmnDecisions(cwd: string): number {
  const [line = ''] = execFileSync(process.execPath, ['pkmn.js'], { cwd }).toString().split('\n');
  return Number.parseFloat(JSON.parse(line).decisionsPerSecond);
}

export const decisions = withBaselines(async (folder) => {
  const pkmn = pkmnDecisions(folder);
  const figureFor = async (bots: string): Promise<Figure> => {
    const played = await simulate('kill-team', TEAMS, { games: 1000, threads: 1, bots });
    return {
      name: `Decisions in Kill Team on one thread, between ${bots} bots`,
      value: played.decisions / played.seconds,
      unit: 'a second',
      target: { atLeast: 10 * pkmn },
      baseline: { name: "@pkmn/sim's random players", value: pkmn },
    };
  };
  return [await figureFor('tactician'), await figureFor('rush')];
});
