import Papa from 'papaparse';
import { nameOf } from '../../../season/season.ts';
import type { LeagueView } from './view.ts';

const FIELDS = [
  'Place',
  'Player',
  'Victory points',
  'Won',
  'Drawn',
  'Lost',
  'Byes',
  'Enemy points destroyed',
  'Tie-break',
];

/** The mark at its head is how Excel knows UTF-8. */
export function standingsCsv(view: LeagueView): string {
  const data = view.standings.map(({ place, seat, vp, won, drawn, lost, byes, ...row }) => [
    ...[place, nameOf(view, seat), vp, won, drawn, lost, byes],
    ...[row.destroyed, row.tieBreak ?? ''],
  ]);
  return `\ufeff${Papa.unparse({ fields: FIELDS, data }, { escapeFormulae: true })}\r\n`;
}
