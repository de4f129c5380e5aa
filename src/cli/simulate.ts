import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import { SIMULATIONS, simulationNamed } from '../bots/simulations.ts';
import type { Simulation } from '../bots/simulator.ts';
import { addTallies, emptyTally, type Tally } from '../bots/tally.ts';
import { counted, figure, series } from '../forces/checks/wording.ts';
import { refuse } from '../kernel/refusal.ts';
import work, { type Task } from './simulation-worker.ts';

interface Flags {
  players?: string;
  games: string;
  seed: string;
  threads?: string;
  json?: boolean;
}

const MAX_GAMES = 1_000_000;
const MAX_THREADS = 256;
/** Enough that no thread stands idle for long at the end. */
const BATCHES_PER_THREAD = 16;

export function simulateCommand(): Command {
  const names = SIMULATIONS.map(({ game }) => game.id);
  const methods = SIMULATIONS.map(({ game, method }) => `\n${game.id}:\n${method}`);
  return new Command('simulate')
    .description('let bots play whole games, and count who wins')
    .argument('<what>', series(names, 'or'))
    .option('--players <n>', "how many play (default: the rule set's usual number)")
    .option('--games <n>', 'how many games to play', '100')
    .option('--seed <text>', 'the same seed gives the same results', '1')
    .option('--threads <n>', 'how many games to play at once (default: one for each core)')
    .option('--json', 'print the results as JSON')
    .addHelpText('after', methods.join('\n'))
    .action(simulate);
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = /^\d+(,\d{3})*$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  if (number >= least && number <= most) return number;
  const range = `from ${least} to ${figure(most)}`;
  return refuse('bad-number', `--${flag} must be a whole number ${range}, not "${text}".`);
}

async function simulate(what: string, flags: Flags): Promise<void> {
  const simulation = simulationNamed(what);
  const { least, usual, most } = simulation.players;
  const cores = Math.min(availableParallelism(), MAX_THREADS);
  const players = wholeNumber('players', flags.players ?? `${usual}`, least, most);
  const games = wholeNumber('games', flags.games, 1, MAX_GAMES);
  const threads = wholeNumber('threads', flags.threads ?? `${cores}`, 1, MAX_THREADS);

  const started = performance.now();
  const run = { what, players, seed: flags.seed, first: 0, games };
  const { fault, ...tally } = await playAll(run, Math.min(threads, games));
  const seconds = Math.round(performance.now() - started) / 1000;
  if (fault) process.stderr.write(`${fault}\n`);
  const output = flags.json
    ? JSON.stringify({ ...tally, seconds })
    : report(simulation, tally, seconds);
  process.stdout.write(`${output}\n`);
}

async function playAll(run: Task, threads: number): Promise<Tally> {
  const filename = new URL('simulation-worker.js', import.meta.url).href;
  const pool = threads > 1 && new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  const size = Math.ceil(run.games / (threads * BATCHES_PER_THREAD));
  let played = 0;
  async function play(first: number): Promise<Tally> {
    const task = { ...run, first, games: Math.min(size, run.games - first) };
    const tally: Tally = pool ? await pool.run(task) : work(task);
    played += tally.games;
    showProgress(played < run.games ? `${figure(played)} of ${figure(run.games)}` : '');
    return tally;
  }
  try {
    const batches = Array.from({ length: Math.ceil(run.games / size) }, (_, at) => play(at * size));
    return (await Promise.all(batches)).reduce(addTallies, emptyTally(run.players));
  } finally {
    if (pool) await pool.destroy();
  }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function report({ game, method }: Simulation, tally: Tally, seconds: number): string {
  const { games, wins, draws, unfinished, errors, decisions } = tally;
  const row = (label: string, count: number): string =>
    `${label.padEnd(12)}${figure(count).padStart(9)}${((100 * count) / games).toFixed(1).padStart(8)}%`;
  return [
    `${game.name}: ${counted(games, 'game')} and ${counted(decisions, 'decision')} in ${seconds.toFixed(1)} s.`,
    '',
    ...wins.map((count, player) => row(`Player ${player + 1}`, count)),
    row('Shared', draws),
    row('Unfinished', unfinished),
    row('Errors', errors),
    '',
    method,
  ].join('\n');
}
