import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../test/support/club.ts';
import { warclerk } from '../../test/support/command-line.ts';
import { listToYaml } from '../forces/list-file.ts';
import { chitinTide } from '../forces/samples/chitin-tide.ts';
import { ironVigil } from '../forces/samples/iron-vigil.ts';
import { scenarioToYaml } from '../games/heroic/scenario/file/scenario-file.ts';
import { shoreRaid } from '../games/heroic/scenario/shipped/shore-raid.ts';

const simulate = (flags) => warclerk('simulate', ...flags.split(' ')).ended;

function fileOf(text, name = 'force.yaml') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

const force = ({ lists }) => `--force ${fileOf(listToYaml(lists[200]))}`;

test('battles go by the seed, and not by the threads', async () => {
  const battles = `seize-ground ${force(ironVigil)} --mirror --bots rush,random --games 4 --json`;
  const run = async (flags) => JSON.parse((await simulate(`${battles} ${flags}`)).stdout);
  const [one, two, ...reseeded] = await Promise.all(
    ['--threads 1', '--threads 2', '--threads 1 --seed x', '--threads 1 --seed y'].map(run),
  );
  expect(Object.keys(one).join()).toBe(
    'games,wins,draws,unfinished,errors,decisions,seconds,reports',
  );
  expect({ ...two, seconds: 0 }).toEqual({ ...one, seconds: 0 });
  expect(one).toMatchObject({ games: 4, unfinished: 0, errors: 0, wins: { length: 2 } });
  expect(one.wins[0] + one.wins[1] + one.draws).toBe(4);
  expect(reseeded.map(({ decisions }) => decisions)).not.toEqual([one.decisions, one.decisions]);
});

test('a variant is compared with the book, at each value of a sweep', async () => {
  const variant = {
    format: 'warclerk-variant',
    version: 1,
    of: 'strike-force',
    name: 'Blitz',
    figures: { 'recon-turns': 1 },
  };
  const file = fileOf(JSON.stringify(variant), 'blitz.json');
  const flags = `--variant ${file} --against book --sweep points=100,150 --bots rush --games 2`;
  const { games, reports } = JSON.parse(
    (await simulate(`recon ${flags} --threads 1 --json`)).stdout,
  );
  expect(games).toBe(8);
  expect(reports.map(({ label, length }) => [label, length?.value === 1])).toEqual([
    ['Blitz, Points: 100', true],
    ['Blitz, Points: 150', true],
    ['By the book, Points: 100', false],
    ['By the book, Points: 150', false],
  ]);
});

test('--report replaces a file with one page that needs nothing else, in which names stay text', async () => {
  const list = fileOf(listToYaml({ ...ironVigil.lists[200], name: '<script>Vigil</script>' }));
  const file = fileOf('An older report', 'report.html');
  await simulate(`kill-team --force ${list} --bots rush --games 2 --threads 1 --report ${file}`);
  const page = readFileSync(file, 'utf8');
  expect(page).toMatch(/^<!doctype html>.*&lt;script&gt;Vigil.*Where models fell.*<rect/s);
  expect(page).toContain('font-family:"Barlow Condensed"');
  expect(page).not.toMatch(/<script|<link|@import|src=|href=|url\((?!data:)/);
});

test('a report that compares says what its distance from an even share means', async () => {
  const file = join(scratchFolder(), 'report.html');
  await simulate(`kill-team --sweep terrain=none,light --games 4 --threads 1 --report ${file}`);
  expect(readFileSync(file, 'utf8')).toMatch(/Distance from an even share.{0,200}Less is fairer/);
});

test.each([
  ['', [ironVigil, chitinTide]],
  [' --mirror', [ironVigil, ironVigil]],
])('the table for people names each force and its bot%s', async (mirror, armies) => {
  const flags = `${force(ironVigil)} ${force(chitinTide)} --bots random,rush --games 1${mirror}`;
  const { status, stdout } = await simulate(`annihilation ${flags}`);
  const [first, second] = armies.map(({ lists }) => lists[200].name);
  expect(status).toBe(0);
  expect(stdout).toContain(`1. ${first}${mirror && ' 1'} (Random)`);
  expect(stdout).toContain(`2. ${second}${mirror && ' 2'} (Rush)`);
  expect(stdout).toMatch(/Errors +0 /);
});

test('a file that is no army list exits 2, and is named', async () => {
  const file = fileOf('{ "shopping": [] }');
  const { status, stderr } = await simulate(`annihilation --force ${file}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(file)]);
});

test('the same seed gives the same results on any number of threads, and they add up', async () => {
  const on = async (threads) => {
    const flags = `map-campaign --players 3 --games 7 --seed 5 --threads ${threads} --json`;
    return JSON.parse((await simulate(flags)).stdout);
  };
  const [one, three] = [await on(1), await on(3)];
  expect(Object.keys(one).join()).toBe(
    'games,wins,draws,unfinished,errors,decisions,seconds,reports',
  );
  expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
  expect(one).toMatchObject({ games: 7, unfinished: 0, errors: 0, wins: { length: 3 } });
  expect(one.wins.reduce((sum, wins) => sum + wins, one.draws)).toBe(7);
});

test.each(['--help', 'map-campaign --games 1'])('%s states the dice rule', async (flags) => {
  expect((await simulate(flags)).stdout).toContain('Each side scores 2D6 x 100 victory points');
});

test.each([
  ['chess', 'Cannot simulate "chess". Choose from: map-campaign'],
  ['map-campaign --players 1', '--players must be a whole number from 2 to 100, not "1"'],
  ['map-campaign --games lots', '--games must be a whole number'],
  ['map-campaign --threads 0', '--threads must be a whole number'],
  ['map-campaign --mirror', '--mirror is for battles'],
  ['annihilation --players 3', '--players is for events'],
  ['annihilation --bots rush,clever', '--bots takes tactician'],
  ['annihilation --terrain swamp', '--terrain must be none, light, medium or heavy, not "swamp"'],
  ['recon --set depth=3', 'Recon has no setting called "depth". It has points, terrain'],
  ['recon --sweep points', "--sweep takes a setting's name, = and its value"],
  ['recon --sweep zone-depth=6,60', 'must be a whole number from 6 to 18, not "60"'],
  [
    'recon --report nowhere/report.html',
    'Cannot write to nowhere/report.html: there is no such folder',
  ],
  ['annihilation --force missing.ros', 'missing.ros'],
  [`annihilation --bots ${Array(9).fill('rush')}`, 'sides, not 9'],
])('%s exits 2 with one line', async (flags, cause) => {
  const { status, stdout, stderr } = await simulate(flags);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(cause)],
  ]);
});

test('HERO-19: a scenario is played by its name or from its file', async () => {
  const file = fileOf(scenarioToYaml({ ...shoreRaid, name: 'My own raid', turns: 2 }));
  const [named, filed, broken, flagged] = await Promise.all(
    ['shore-raid --json', `${file} --bots rush`, fileOf('sides: 3'), 'night-raid --mirror'].map(
      (what) => simulate(`${what} --games 1 --threads 1`),
    ),
  );
  expect(JSON.parse(named.stdout)).toMatchObject({ games: 1, unfinished: 0, errors: 0 });
  expect(filed.stdout).toMatch(/^My own raid: 1 game[\s\S]*Errors +0 /);
  expect(broken.stderr).toContain('force.yaml: ');
  expect(flagged.stderr).toContain('--mirror is not for scenarios');
});

describe.runIf(process.platform === 'linux')('a long run', () => {
  const childrenOf = (pid) =>
    readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g)?.map(Number) ?? [];

  function isAlive(pid) {
    try {
      return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  }

  async function longRun(flags) {
    const run = warclerk(
      'simulate',
      ...`annihilation --points 3000 --games 5000 ${flags}`.split(' '),
    );
    await vi.waitUntil(() => childrenOf(run.child.pid).length > 0, 30_000);
    const players = childrenOf(run.child.pid);
    // By a second of work it has its first batch, which would take minutes.
    const ticks = () => Number(readFileSync(`/proc/${players[0]}/stat`, 'utf8').split(' ')[13]);
    await vi.waitUntil(() => ticks() > 100, 30_000);
    return { ...run, players };
  }

  test('that is stopped leaves no process and no empty report', async () => {
    const { stop, cwd, players } = await longRun('--threads 1 --report new.html');
    onTestFinished(() => void (isAlive(players[0]) && process.kill(players[0])));
    await stop('SIGTERM');
    expect(readdirSync(cwd)).toEqual([]);
    await expect.poll(() => players.filter(isAlive), { timeout: 30_000 }).toEqual([]);
  });

  test('says in one line that a process has died', async () => {
    const { ended, players } = await longRun('--threads 1');
    process.kill(players[0], 'SIGKILL');
    const { status, stderr } = await ended;
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: A process that .*\n$/)]);
  });

  test('has no more processes than there are cores', async () => {
    const flags = `map-campaign --games 12 --threads ${availableParallelism() + 2}`;
    const { child, ended } = warclerk('simulate', ...flags.split(' '));
    const seen = new Set();
    const watch = setInterval(() => {
      for (const pid of childrenOf(child.pid)) seen.add(pid);
    }, 20);
    child.on('exit', () => clearInterval(watch));
    await ended;
    expect(seen.size).toBe(Math.min(availableParallelism(), 12));
  });
});
