import { backups } from './backups.ts';
import { battleGames } from './battle-games.ts';
import { battleJournal } from './battle-journal.ts';
import { builderTap } from './builder-tap.ts';
import { catalogueLoad } from './catalogue-load.ts';
import { firstPage } from './first-page.ts';
import { journal } from './journal.ts';
import { leaguePairing } from './league-pairing.ts';
import { limits } from './limits.ts';
import { liveBattles } from './live-battles.ts';
import { mapTurn } from './map-turn.ts';
import type { Bench, Figure } from './measure.ts';
import { oldClub } from './old-club.ts';
import { rosterImport } from './roster-import.ts';
import { decisions, longRun, simulating } from './simulating.ts';
import { starTurn } from './star-turn.ts';
import { tableDrag } from './table-drag.ts';

/** `npm run bench -- NAME…` runs only those named. */
const BENCHES: Record<string, Bench> = {
  'first-page': firstPage,
  'roster-import': rosterImport,
  'catalogue-load': catalogueLoad,
  'builder-tap': builderTap,
  limits,
  journal,
  'live-battles': liveBattles,
  'old-club': oldClub,
  'battle-games': battleGames,
  simulating,
  'long-run': longRun,
  decisions,
  'battle-journal': battleJournal,
  'map-turn': mapTurn,
  'star-turn': starTurn,
  'league-pairing': leaguePairing,
  'table-drag': tableDrag,
  backups,
};

const { format } = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

function report({ name, value, unit, target, baseline }: Figure): void {
  const [met, aim] =
    'atMost' in target
      ? [value <= target.atMost, `at most ${format(target.atMost)}`]
      : [value >= target.atLeast, `at least ${format(target.atLeast)}`];
  console.log(`${met ? 'pass' : 'FAIL'}  ${name}: ${format(value)} ${unit} (${aim})`);
  console.log(
    `      ${format(value / baseline.value)} × ${baseline.name} (${format(baseline.value)} ${unit})`,
  );
  if (!met) process.exitCode = 1;
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHES)) {
  const bench = BENCHES[name];
  if (!bench) {
    console.error(`There is no bench called ${name}. Use ${Object.keys(BENCHES).join(', ')}.`);
    process.exit(2);
  }
  const figures = await bench();
  if ('skipped' in figures) console.log(`skip  ${name}: ${figures.skipped}`);
  else figures.forEach(report);
}
