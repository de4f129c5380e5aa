import { Command } from 'commander';
import type { ArmyList } from '../forces/army-list.ts';
import {
  checkList,
  type Finding,
  type ListRules,
  type Verdict,
  varied,
} from '../forces/checks/verdict.ts';
import { counted, figure, series } from '../forces/checks/wording.ts';
import { importList } from '../forces/import/import-list.ts';
import { totalPoints } from '../forces/units.ts';
import { LIST_RULES, LIST_RULES_IDS } from '../games/list-rules.ts';
import { findLeader } from '../games/strike-force/lists/find-leader.ts';
import { refuse } from '../kernel/refusal.ts';
import { readInput } from './input.ts';
import { readVariant } from './variant-file.ts';

interface Flags {
  rules: ListRules;
  points?: number;
  leader?: string;
  variant?: string;
  json?: boolean;
}

export function checkCommand(): Command {
  return new Command('check')
    .description('check an army list against a rule set')
    .argument('<file>', 'a roster, a text export or a YAML list')
    .requiredOption('--rules <name>', series(LIST_RULES_IDS, 'or'), parseRules)
    .option('--points <n>', "the points limit (default: the rule set's own)", parsePoints)
    .option('--leader <unit>', 'the unit that the Strike Force leader is, or leads')
    .option('--variant <file>', "a club's variant, as JSON, whose limits apply")
    .option('--json', 'print the verdict as JSON')
    .action(check);
}

async function check(file: string, flags: Flags): Promise<void> {
  const rules = flags.variant ? await variedBy(flags.variant, flags.rules) : flags.rules;
  const { points = rules.defaultPoints, leader, json } = flags;
  const { list, warnings } = importList(await readInput(file));
  if (leader !== undefined) list.leader = findLeader(list, leader);
  const verdict = checkList(list, rules, { points });
  const { legal, violations, toConfirm } = verdict;
  const output = json
    ? JSON.stringify({ legal, violations, toConfirm, warnings }, null, 2)
    : report(list, rules, points, verdict, warnings);
  process.stdout.write(`${output}\n`);
  if (!legal) process.exitCode = 1;
}

async function variedBy(file: string, rules: ListRules): Promise<ListRules> {
  const variant = await readVariant(file);
  if (variant.of !== rules.id)
    refuse('bad-input', `${variant.name} is not a variant of ${rules.name}.`);
  return { ...varied(rules, variant.limits), name: `${rules.name} (${variant.name})` };
}

function parseRules(name: string): ListRules {
  const id = LIST_RULES_IDS.find((known) => known === name.toLowerCase());
  if (id) return LIST_RULES[id];
  return refuse(
    'unknown-rules',
    `There are no rules called "${name}". Use ${series(LIST_RULES_IDS, 'or')}.`,
  );
}

function parsePoints(text: string): number {
  if (/^[1-9]\d{0,2}(,?\d{3})?$/.test(text)) return Number(text.replace(',', ''));
  return refuse('bad-points', `--points must be a whole number from 1 to 999,999, not "${text}".`);
}

function report(
  list: ArmyList,
  rules: ListRules,
  points: number,
  { legal, violations, toConfirm }: Verdict,
  warnings: string[],
): string {
  const outcome = legal
    ? toConfirm.length > 0
      ? 'Nothing is violated so far.'
      : 'Legal.'
    : 'Not legal.';
  const lines = (findings: Finding[]): string[] =>
    findings.map(({ rule, message }) => `${rule.padEnd(9)} ${message}`);
  const unnamed = rules.namesLeader && !list.leader;
  return [
    `${list.name}: ${figure(totalPoints(list))} of ${counted(points, 'point')}, ${rules.name}. ${outcome}`,
    ...section('To put right', lines(violations)),
    ...section('To confirm', lines(toConfirm)),
    ...section('Notes', unnamed ? [...warnings, 'Name the leader with --leader UNIT.'] : warnings),
  ].join('\n');
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', `${title}:`, ...lines.map((line) => `  ${line}`)] : [];
}
