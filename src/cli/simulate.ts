import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import type { Mission } from '../battle/field.ts';
import { COVERAGE } from '../battle/terrain/themes.ts';
import { BOTS } from '../bots/battle/bots.ts';
import { missionNamed, SIMULATED, SIMULATIONS, simulationNamed } from '../bots/simulations.ts';
import { addTallies, emptyTally, type Tally } from '../bots/tally.ts';
import { counted, figure, series } from '../forces/checks/wording.ts';
import type { Scenario } from '../games/heroic/scenario/scenario.ts';
import { refuse } from '../kernel/refusal.ts';
import { BATTLE_FLAGS, BATTLE_METHOD, type BattleFlags, matchupOf } from './matchup.ts';
import work, { type Task } from './simulation-worker.ts';
import { SCENARIO_METHOD, scenarioNamed, stagingOf } from './staging.ts';

interface Flags extends BattleFlags {
  players?: string;
  games: string;
  seed: string;
  threads?: string;
  json?: boolean;
}

/** What is to be played, and how the results speak of it. */
interface Bill {
  playing: Task['playing'];
  title: string;
  contestants: string[];
  shared: string;
  method: string;
}

const MAX_GAMES = 1_000_000;
const MAX_THREADS = 256;
/** Enough that no thread stands idle for long at the end. */
const BATCHES_PER_THREAD = 16;

export function simulateCommand(): Command {
  const methods = SIMULATIONS.map(({ game, method }) => `\n${game.id}:\n${method}`);
  const oneOf = (table: object): string => series(Object.keys(table), 'or');
  return new Command('simulate')
    .description('let bots play whole games, and count who wins')
    .argument('<what>', series([...SIMULATED, "a scenario's .yaml file"], 'or'))
    .option('--players <n>', "in an event, how many play (default: the rule set's usual number)")
    .option(
      '--force <file>',
      'in a battle, an army list, once for each side (default: sample forces)',
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option('--mirror', 'in a battle, every side uses the first force')
    .option(
      '--bots <a,b>',
      `in a battle, each side's bot: ${oneOf(BOTS)} (default: rush, or in a scenario, sneak)`,
    )
    .option('--terrain <amount>', `in a battle, ${oneOf(COVERAGE)} (default: the mission's own)`)
    .option('--games <n>', 'how many games to play', '100')
    .option('--seed <text>', 'the same seed gives the same results', '1')
    .option('--threads <n>', 'how many games to play at once (default: one for each core)')
    .option('--json', 'print the results as JSON')
    .addHelpText(
      'after',
      [`\nBattles:\n${BATTLE_METHOD}`, `\nScenarios:\n${SCENARIO_METHOD}`, ...methods].join('\n'),
    )
    .action(simulate);
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = /^\d+(,\d{3})*$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  if (number >= least && number <= most) return number;
  const range = `from ${least} to ${figure(most)}`;
  return refuse('bad-number', `--${flag} must be a whole number ${range}, not "${text}".`);
}

function eventBill(what: string, flags: Flags): Bill {
  const { game, method, players: range } = simulationNamed(what);
  const stray = BATTLE_FLAGS.find((flag) => flags[flag] !== undefined);
  if (stray) refuse('bad-flag', `--${stray} is for battles, and ${game.id} is an event.`);
  const players = wholeNumber(
    'players',
    flags.players ?? `${range.usual}`,
    range.least,
    range.most,
  );
  const contestants = Array.from({ length: players }, (_, at) => `Player ${at + 1}`);
  return { playing: game.id, title: game.name, contestants, shared: 'Shared', method };
}

async function battleBill(mission: Mission, flags: Flags): Promise<Bill> {
  if (flags.players !== undefined) {
    refuse('bad-flag', '--players is for events. For a battle, give each side a --force or a bot.');
  }
  const playing = await matchupOf(mission, flags);
  const contestants = playing.contestants.map(
    ({ list, bot }, at) => `${at + 1}. ${list.name} (${bot})`,
  );
  return { playing, title: mission.name, contestants, shared: 'Drawn', method: BATTLE_METHOD };
}

function scenarioBill(scenario: Scenario, flags: Flags): Bill {
  const playing = stagingOf(scenario, flags);
  const contestants = scenario.sides.map(({ name }, at) => `${name} (${playing.bots[at]})`);
  return { playing, title: scenario.name, contestants, shared: 'Drawn', method: SCENARIO_METHOD };
}

async function billOf(what: string, flags: Flags): Promise<Bill> {
  const scenario = await scenarioNamed(what);
  if (scenario) return scenarioBill(scenario, flags);
  const mission = missionNamed(what);
  return mission ? battleBill(mission, flags) : eventBill(what, flags);
}

async function simulate(what: string, flags: Flags): Promise<void> {
  const bill = await billOf(what, flags);
  const cores = Math.min(availableParallelism(), MAX_THREADS);
  const games = wholeNumber('games', flags.games, 1, MAX_GAMES);
  const threads = wholeNumber('threads', flags.threads ?? `${cores}`, 1, MAX_THREADS);

  const started = performance.now();
  const { playing, contestants } = bill;
  const run = { playing, players: contestants.length, seed: flags.seed, first: 0, games };
  const { fault, ...tally } = await playAll(run, Math.min(threads, games));
  const seconds = Math.round(performance.now() - started) / 1000;
  if (fault) process.stderr.write(`${fault}\n`);
  const output = flags.json ? JSON.stringify({ ...tally, seconds }) : report(bill, tally, seconds);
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

function report(
  { title, contestants, shared, method }: Bill,
  tally: Tally,
  seconds: number,
): string {
  const { games, wins, draws, unfinished, errors, decisions } = tally;
  const width = Math.max(12, ...contestants.map(({ length }) => length));
  const row = (label: string, count: number): string =>
    `${label.padEnd(width)}${figure(count).padStart(9)}${((100 * count) / games).toFixed(1).padStart(8)}%`;
  return [
    `${title}: ${counted(games, 'game')} and ${counted(decisions, 'decision')} in ${seconds.toFixed(1)} s.`,
    '',
    ...contestants.map((name, at) => row(name, wins[at] ?? 0)),
    row(shared, draws),
    row('Unfinished', unfinished),
    row('Errors', errors),
    '',
    method,
  ].join('\n');
}
