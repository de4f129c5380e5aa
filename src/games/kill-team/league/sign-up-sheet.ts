import Papa from 'papaparse';
import { refuse } from '../../../kernel/refusal.ts';
import type { League } from './league.ts';

export const MAX_SHEET_BYTES = 2 ** 20;

type Row = string[];

const WHOLE_NAME = /^((full|your|players?'?s?) ?)?names?$|^(player|entrant|participant)s?$/;
const FIRST_NAME = /^(first|given|fore) ?names?$/;
const LAST_NAME = /^(last|family|sur) ?name$/;

/** The apostrophe is what keeps a spreadsheet from taking a name for a formula. */
function tidy(cell: string): string {
  const text = cell.normalize().replace(/\s+/g, ' ').trim();
  return text.replace(/^'(?=[=+\-@])/, '');
}

function rowsOf(text: string, delimiter: string): Row[] {
  const { data } = Papa.parse<Row>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  return data.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
}

/** Papa guesses from the first rows, which a title misleads. This counts the rows that each splits. */
function tableOf(text: string): Row[] {
  const split = (rows: Row[]): number => rows.filter(({ length }) => length > 1).length;
  const [best = []] = ['\t', ';', ',', '|']
    .map((delimiter) => rowsOf(text, delimiter))
    .sort((one, other) => split(other) - split(one));
  const isHeaded = best.some((row) => row.length > 1 && nameColumns(row));
  return isHeaded || split(best) * 2 > best.length ? best : rowsOf(text, '\t');
}

/** Where a row of headings says that the names are. */
function nameColumns(row: Row): number[] | undefined {
  const headings = row.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[^a-z']+/g, ' ')
      .trim(),
  );
  const [whole, first, last] = [WHOLE_NAME, FIRST_NAME, LAST_NAME].map((heading) =>
    headings.findIndex((each) => heading.test(each)),
  );
  const isFound = (column = -1): boolean => column >= 0;
  // "Player 1" is somebody, not a heading.
  const columns = [isFound(first) ? first : whole, last]
    .flatMap((column = -1) => (isFound(column) ? column : []))
    .filter((column) => !/\d/.test(row[column] ?? ''));
  return columns.length > 0 ? columns : undefined;
}

function filled(row: Row): number {
  return row.filter(Boolean).length;
}

/** With no headings, the first column of words, below any title. */
function withoutHeadings(rows: Row[]): string[] {
  const top = Math.max(
    0,
    rows.findIndex((row) => filled(row) > 1),
  );
  const body = rows.slice(top);
  const column = (body[0] ?? []).findIndex((cell) => /\p{L}/u.test(cell) && !/\S@/.test(cell));
  return body.map((row) => row[column] ?? '');
}

function namesIn(rows: Row[]): string[] {
  // A title may read "Players" too, so the headings are the fullest row that could be them.
  const [headings] = rows.filter(nameColumns).sort((one, other) => filled(other) - filled(one));
  if (!headings) return withoutHeadings(rows).filter(Boolean);
  const columns = nameColumns(headings) ?? [];
  return rows
    .slice(rows.indexOf(headings) + 1)
    .filter((row) => !nameColumns(row) && !/^(grand )?totals?:?$/i.test(row.find(Boolean) ?? ''))
    .map((row) => tidy(columns.map((column) => row[column] ?? '').join(' ')))
    .filter(Boolean);
}

/** One name a line, or cells copied from a spreadsheet. A comma is part of a name. */
export function namesPasted(text: string): string[] {
  if (text.includes('\t')) return namesIn(rowsOf(text, '\t'));
  return text
    .split(/[\r\n]+/)
    .map(tidy)
    .filter(Boolean);
}

/** The players in a spreadsheet's CSV. */
export function namesInSheet(bytes: Uint8Array): string[] {
  if (bytes.length > MAX_SHEET_BYTES) refuse('too-large', 'That is larger than the limit of 1 MB.');
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) {
    refuse('wrong-file', 'That is not a UTF-8 CSV file. Save the sheet as "CSV UTF-8".');
  }
  const names = namesIn(tableOf(text.replace(/^sep=.\r?\n/i, '')));
  if (names.length === 0) refuse('no-names', 'There are no names in it. Head their column "Name".');
  return names;
}

/** Those who are signed up already are left out, so that a longer sheet can be loaded over the last. */
export function newNames(seats: League['seats'], names: readonly string[]): string[] {
  const plain = (name: string): string => name.replace(/ \(\d+\)$/, '').toLowerCase();
  const seated = Object.values(seats).map(({ name }) => plain(name));
  return names.filter((name) => {
    const at = seated.indexOf(plain(name));
    if (at >= 0) seated.splice(at, 1);
    return at < 0;
  });
}
