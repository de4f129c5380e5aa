import { Command } from 'commander';
import { counted } from '../forces/checks/wording.ts';
import { sizedMapCampaign, sizedStarCampaign } from '../games/campaigns.ts';
import { mapCampaignDialect } from '../games/map-campaign/cases/dialect.ts';
import { starCampaignDialect } from '../games/star-campaign/cases/dialect.ts';
import { readCaseFile } from '../kernel/cases/case-file.ts';
import type { Dialect } from '../kernel/cases/dialect.ts';
import { runCase, within } from '../kernel/cases/run-case.ts';
import { refuse } from '../kernel/refusal.ts';
import { readInput } from './input.ts';

const DIALECTS: readonly Dialect[] = [
  { ...mapCampaignDialect, game: sizedMapCampaign },
  { ...starCampaignDialect, game: sizedStarCampaign },
];

export function dialectNamed(rules: string): Dialect {
  const found = DIALECTS.find(({ game }) => game.id === rules.toLowerCase());
  const known = DIALECTS.map(({ game }) => game.id).join(', ');
  return found ?? refuse('unknown-rules', `There are no rules called "${rules}". Use ${known}.`);
}

export function caseCommand(): Command {
  return new Command('case')
    .description('run case files: a position, some steps, and what must then hold')
    .argument('<files...>', 'case files in YAML')
    .option('--json', 'print the outcomes as JSON')
    .action(runFiles);
}

interface Outcome {
  file: string;
  name: string;
  faults: string[];
}

async function runFile(file: string): Promise<Outcome[]> {
  const yaml = new TextDecoder().decode(await readInput(file));
  return within(file, () => {
    const { rules, cases } = readCaseFile(yaml);
    const dialect = dialectNamed(rules);
    return cases.map((each) => ({ file, name: each.name, faults: runCase(dialect, each) }));
  });
}

async function runFiles(files: string[], { json }: { json?: boolean }): Promise<void> {
  const outcomes: Outcome[] = [];
  for (const file of files) outcomes.push(...(await runFile(file)));
  const failures = outcomes.filter(({ faults }) => faults.length > 0);
  const passed = outcomes.length - failures.length;
  const lines = [
    ...failures.flatMap(({ file, name, faults }) => [
      `FAILED ${file}: ${name}`,
      ...faults.map((fault) => `  ${fault}`),
      '',
    ]),
    `${passed} of ${counted(outcomes.length, 'case')} passed.`,
  ];
  process.stdout.write(`${json ? JSON.stringify({ passed, failures }) : lines.join('\n')}\n`);
  if (failures.length > 0) process.exitCode = 1;
}
