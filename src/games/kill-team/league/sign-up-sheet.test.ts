import { expect, test } from 'vitest';
import { MAX_SHEET_BYTES, namesInSheet, namesPasted } from './sign-up-sheet.ts';

const NAMES = ['Zoë Müller', 'Seán O’Neil', 'Smith, Al'];
const SHEET = 'No.,Name,Army\n1,Zoë Müller,Orks\n2,Seán O’Neil,Tau\n3,"Smith, Al",Eldar\n';
const SEMICOLONS = 'No.;Name;Army\r\n1;Zoë Müller;Orks\r\n2;Seán O’Neil;Tau\r\n3;Smith, Al;Eldar';
const read = (text, encoding) => namesInSheet(Buffer.from(text, encoding));

test.each([
  ['commas', SHEET],
  ['semicolons', SEMICOLONS],
  ['a line that names the separator', `sep=;\n${SEMICOLONS}`],
  ['a title', `Kill Team, spring\nPlayers\n\n${SEMICOLONS}`],
  ['a padded title', `Players,,\n${SHEET}`],
  ['empty rows', SHEET.replaceAll('\n', '\n,,\n\n')],
  ['a total', `${SHEET}Total,3,\n`],
  ['a byte-order mark', `\ufeff${SHEET}`],
  ['accents apart from their letters', SHEET.normalize('NFD')],
  ['no headings', SHEET.replace(/.*\n/, 'Sundays\n')],
  ['one column', `Name\n${NAMES.join('\n')}`],
  ['one column and no heading', 'Zoë Müller\nSeán O’Neil\n"Smith, Al"'],
  ['first and last names', 'Surname;First name\nMüller;Zoë\nO’Neil;Seán\n;Smith, Al'],
])('a sheet with %s gives the same players', (_how, text) => {
  expect(read(text)).toEqual(NAMES);
});

test.each(['latin1', 'utf16le'])(
  'a sheet in %s is refused, and not read with broken names',
  (encoding) => {
    expect(() => read('Name;Army\nZoë Müller;Orks', encoding)).toThrow(
      'Save the sheet as "CSV UTF-8"',
    );
  },
);

test('names are pasted one on each line, or as cells', () => {
  expect(namesPasted(` ${NAMES.join(' \n\n')}`)).toEqual(NAMES);
  expect(namesPasted(SEMICOLONS.replaceAll(';', '\t'))).toEqual(NAMES);
});

test('an exported name comes back as it was, and Player 1 is no heading', () => {
  expect(read("Place,Player\n1,'=Ada\n2,Player 1")).toEqual(['=Ada', 'Player 1']);
});

test.each([
  ['', 'no names'],
  ['1,2\n3,4', 'no names'],
  ['PK\x03\x04\0\0', 'not a UTF-8 CSV'],
  ['x'.repeat(MAX_SHEET_BYTES + 1), '1 MB'],
])('what is no sign-up sheet is refused (%#)', (text, words) => {
  expect(() => read(text)).toThrow(words);
});
