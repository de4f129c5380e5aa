import { Command, Option } from 'commander';
import { type ImportedList, importList } from '../forces/import/import-list.ts';
import { type PartSummary, summaryOf } from '../forces/import/summary.ts';
import { listToYaml } from '../forces/list-file.ts';
import { totalPoints } from '../forces/units.ts';
import { readInput } from './input.ts';

function asJson({ list, warnings }: ImportedList): string {
  const { name, army, pointsLimit, laterEdition } = list;
  const points = totalPoints(list);
  const units = summaryOf(list);
  return JSON.stringify(
    { name, army, points, pointsLimit, laterEdition, warnings, units },
    null,
    2,
  );
}

function row(slot: string, name: string, { models, points }: PartSummary): string[] {
  return [slot, name, String(models ?? '?'), String(points)];
}

function asTable({ list, warnings }: ImportedList): string {
  const rows = [
    ['Slot', 'Unit', 'Models', 'Points'],
    ...summaryOf(list).flatMap((unit) => [
      row(unit.slot ?? '', unit.name, unit),
      ...unit.nested.map((part) => row('', `  including ${part.name}`, part)),
    ]),
  ];
  const width = (column: number): number =>
    Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  const widths = [0, 1, 2, 3].map(width);
  const aligned = (cell: string, column: number): string =>
    column < 2 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  const army = list.army ? ` (${list.army})` : '';
  const limit = list.pointsLimit ? ` of ${list.pointsLimit}` : '';
  return [
    `${list.name}${army}: ${totalPoints(list)}${limit} points`,
    '',
    ...rows.map((cells) => cells.map(aligned).join('  ')),
    ...(warnings.length > 0 ? ['', ...warnings.map((warning) => `Warning: ${warning}`)] : []),
  ].join('\n');
}

export function rosterCommand(): Command {
  return new Command('roster')
    .description('show the units and points of an army list')
    .argument('<file>', 'a .ros, .rosz, New Recruit .json, text export or .yaml list')
    .option('--json', 'print one JSON value')
    .addOption(new Option('--yaml', 'print the whole list as a file to edit').conflicts('json'))
    .action(async (file: string, options: { json?: boolean; yaml?: boolean }): Promise<void> => {
      const imported = importList(await readInput(file));
      if (options.yaml) {
        for (const warning of imported.warnings) process.stderr.write(`Warning: ${warning}\n`);
        process.stdout.write(listToYaml(imported.list));
      } else {
        process.stdout.write(`${options.json ? asJson(imported) : asTable(imported)}\n`);
      }
    });
}
