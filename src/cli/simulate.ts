import { existsSync } from 'node:fs';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import { BOTS, USUAL_BOT } from '../bots/battle/bots.ts';
import { BATTLE_METHOD, SCENARIO_METHOD } from '../bots/lab/battle-trial.ts';
import { rangeOf, saySetting, settingOf } from '../bots/lab/dials.ts';
import { addFindings, type Findings, noFindings } from '../bots/lab/findings.ts';
import { ONE_CORE } from '../bots/lab/one-core.ts';
import { draftOf, planOf, subjectOf } from '../bots/lab/plan.ts';
import { batchesIn, taskOf } from '../bots/lab/play.ts';
import { type Results, resultsOf } from '../bots/lab/report.ts';
import type { Subject } from '../bots/lab/subject.ts';
import type { Plan } from '../bots/lab/trial.ts';
import { SIMULATED, SIMULATIONS } from '../bots/simulations.ts';
import { addTallies, emptyTally } from '../bots/tally.ts';
import { counted, figure, series } from '../forces/checks/wording.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { BOOK, type DesignFlags, designsOf } from './designs.ts';
import { findingsText } from './findings-text.ts';
import { writing } from './input.ts';

interface Flags extends DesignFlags {
  games: string;
  seed: string;
  threads?: string;
  json?: boolean;
  report?: string;
  settings?: boolean;
}

const MAX_GAMES = 1_000_000;
const MAX_THREADS = 256;
/** Enough that no thread stands idle for long at the end. */
const BATCHES_PER_THREAD = 32;
/** In games, so that the count of those played keeps moving. */
const LARGEST_BATCH = 50;

const each = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function simulateCommand(): Command {
  const methods = SIMULATIONS.map(({ game, method }) => `\n${game.id}:\n${method}`);
  const bots = `${series(Object.keys(BOTS), 'or')} (default: ${USUAL_BOT})`;
  return new Command('simulate')
    .description('let bots play whole games, to see whether they are fair')
    .argument('<what>', series([...SIMULATED, "a scenario's .yaml file"], 'or'))
    .option('--players <n>', "in an event, how many play (default: the rule set's usual number)")
    .option(
      '--force <file>',
      "in a battle, an army list or a sample army's id, once for each side (default: samples)",
      each,
    )
    .option('--mirror', 'in a battle, every side uses the first force')
    .option(
      '--round-robin',
      'in a battle, the forces meet two at a time (default: all the samples)',
    )
    .option('--bots <a,b>', `in a battle, each side's bot: ${bots}`)
    .option('--terrain <amount>', "none, light, medium or heavy (default: the mission's own)")
    .option('--points <n>', "in a battle, the points limit (default: the mission's own)")
    .option('--variant <file>', "in a battle, a club's variant, as JSON")
    .option('--set <name=value>', 'change a setting', each)
    .option('--settings', 'list the settings of what is named, and play nothing')
    .option('--sweep <name=a,b,c>', 'play with each value of a setting, or each "mission"')
    .option(
      '--against <change>',
      `compare with name=value, a variant's .json file, "${BOOK}", or another mission or scenario`,
      each,
    )
    .option('--games <n>', 'how many games to play, of each version', '100')
    .option('--seed <text>', 'the same seed gives the same results', '1')
    .option('--threads <n>', 'how many cores to play on (default: all)')
    .option('--report <file.html>', 'also write a page with charts')
    .option('--json', 'print the results as JSON')
    .addHelpText(
      'after',
      [`\nBattles:\n${BATTLE_METHOD}`, `\nScenarios:\n${SCENARIO_METHOD}`, ...methods].join('\n'),
    )
    .action(simulate);
}

function upTo(most: number, flag: string, text: string): number {
  return Number(settingOf({ kind: 'number', label: `--${flag}`, least: 1, most }, text));
}

function settingsText({ dials }: Subject): string {
  const lines = Object.entries(dials).map(([name, dial]) => {
    const usual = dial.usual === undefined ? '' : `, usually ${saySetting(dial, dial.usual)}`;
    return `${name}\n    ${dial.label}: ${rangeOf(dial)}${usual}`;
  });
  return lines.join('\n');
}

/** Before any game is played, so that a bad path loses no work. An older report lasts until then. */
async function checkReport(path: string): Promise<void> {
  if (!/\.html?$/i.test(path)) refuse('bad-flag', `--report takes an .html file, not "${path}".`);
  const older = existsSync(path);
  await writing(path, () => appendFile(path, ''));
  if (!older) await rm(path);
}

async function simulate(what: string, flags: Flags): Promise<void> {
  const designs = await designsOf(what, flags);
  if (flags.settings) {
    const subject = subjectOf(must(designs[0], 'design'));
    console.log(flags.json ? JSON.stringify(subject.dials) : settingsText(subject));
    return;
  }
  const games = upTo(MAX_GAMES, 'games', flags.games);
  const wanted = upTo(MAX_THREADS, 'threads', flags.threads ?? `${MAX_THREADS}`);
  // Each is a whole process, so more of them than cores would only fill the memory.
  const threads = Math.min(wanted, availableParallelism());
  const plan = planOf({ games, seed: flags.seed }, designs.map(draftOf));
  const { report } = flags;
  if (report !== undefined) await checkReport(report);

  const started = performance.now();
  const results = resultsOf(plan, await playAll(plan, threads));
  const seconds = Math.round(performance.now() - started) / 1000;
  for (const { fault } of results.reports) if (fault) console.error(fault);
  console.log(flags.json ? jsonOf(results, seconds) : findingsText(results, seconds));
  if (report !== undefined) {
    const { pageOf } = await import('../web/lab/standalone.tsx');
    await writing(report, () => writeFile(report, pageOf(results)));
  }
}

function jsonOf({ reports }: Results, seconds: number): string {
  const none = emptyTally(Math.max(...reports.map(({ wins }) => wins.length)));
  const { games, wins, draws, unfinished, errors, decisions } = reports.reduce(addTallies, none);
  return JSON.stringify({ games, wins, draws, unfinished, errors, decisions, seconds, reports });
}

async function playAll(plan: Plan, wanted: number): Promise<Findings[]> {
  const total = plan.games * plan.trials.length;
  const threads = Math.min(wanted, total);
  const filename = new URL('simulation-worker.js', import.meta.url).href;
  const pool = new Tinypool({ ...ONE_CORE, filename, minThreads: threads, maxThreads: threads });
  const size = Math.min(LARGEST_BATCH, Math.ceil(total / (threads * BATCHES_PER_THREAD)));
  const all = plan.trials.map(({ bill }) => noFindings(bill.contestants.length));
  let played = 0;
  async function playBatch(batch: number): Promise<void> {
    const { trial, ...task } = taskOf(plan, size, batch);
    const findings: Findings = await pool.run(task);
    all[trial] = addFindings(must(all[trial], 'trial'), findings);
    played += findings.games;
    showProgress(played < total ? `${figure(played)} of ${figure(total)}` : '');
  }
  try {
    const batches = Array.from({ length: batchesIn(plan, size) }, (_, at) => playBatch(at));
    // A process that dies between batches is told of only by an event.
    await new Promise((done, fail) => {
      pool.on('error', fail);
      Promise.all(batches).then(done, fail);
    });
    return all;
  } catch (error) {
    showProgress('');
    return refuse(
      'worker-died',
      `A process that was playing stopped after ${figure(played)} of ${counted(total, 'game')}: ${(error as Error).message}. If memory ran out, try fewer --threads.`,
    );
  } finally {
    await pool.destroy();
  }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
