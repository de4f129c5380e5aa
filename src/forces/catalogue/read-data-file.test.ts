import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  bytesOf,
  catalogue,
  catalogueXml,
  cost,
  element,
  max,
  modifier,
  unit,
  when,
} from '../../../test/support/catalogues.ts';
import { readDataFile } from './read-data-file.ts';

const file = catalogueXml('Host', { revision: 7 }, unit('Pikes', cost(40), max(2)));
const read = (xml) => readDataFile(bytesOf({ xml }));

test('a catalogue reads as plain JSON, the same zipped or with a BOM', () => {
  const data = read(file.xml);
  expect(data).toMatchObject({
    version: 1,
    kind: 'catalogue',
    id: 'Host',
    revision: 7,
    systemId: 'Game',
  });
  expect(data.entries[0].costs).toEqual([{ type: 'pts', value: 40 }]);
  expect(JSON.parse(JSON.stringify(data))).toEqual(data);
  expect(readDataFile(zipSync({ 'host.cat': bytesOf(file) }))).toEqual(data);
  expect(read(`\uFEFF${file.xml}\r\n`)).toEqual(data);
});

test.each([
  ['<roster id="r"/>', /This is a roster/],
  ['<recipes/>', /not a BattleScribe game system/],
  [file.xml.slice(0, -30), /cut short/],
  ['<catalogue id="c" gameSystemId="g" battleScribeVersion="1.14b"/>', /1.14b, which is too old/],
  ['<catalogue id="c"/>', /which game system/],
  [catalogueXml('Host', unit('Pikes', cost('lots'))).xml, /"lots" where a number belongs/],
])('refuses a wrong file by naming the cause: %#', (xml, cause) => {
  expect(() => read(xml)).toThrow(cause);
});

test('a modifier that cannot be applied in full is left out and named', () => {
  const { entries, unapplied } = catalogue(
    'Host',
    unit(
      'Pikes',
      modifier('multiply', 'pts', 2),
      modifier('set', 'pts', 0, when('atLeast', 1, 'any'), when('before', 1, 'any')),
      modifier('set', 'pts', 0, when('atLeast', 500, 'any', { field: 'limit::pts' })),
      element('association'),
    ),
  );
  expect(entries[0].modifiers).toBeUndefined();
  expect(unapplied).toEqual([
    'Elements called "associations"',
    'Modifiers of the kind "multiply"',
    'Conditions of the kind "before"',
    'Rules that depend on the points limit',
  ]);
});
