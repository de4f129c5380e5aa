import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { damaged, expectListOrRefusal, SOUND_FILES } from '../../../test/support/damaged-lists.ts';
import {
  bytes,
  creature,
  model,
  profileOfKind,
  rosterJson,
  rosterXml,
  slot,
  unit,
  upgrade,
  WARDEN,
  wardens,
} from '../../../test/support/selections.ts';
import { importList } from './import-list.ts';
import { MAX_MODEL_ENTRIES, MAX_SELECTIONS, MAX_TEXT_LENGTH } from './limits.ts';
import { summaryOf } from './summary.ts';

const read = (text) => importList(bytes(text));
const setting = upgrade('Allegiance', {}, upgrade('Loyal'));
const patrol = [{ selections: [setting, wardens()] }];
const totals = { total: 83, limit: 100 };

test.each([
  ['schema 1.15', bytes(rosterXml(patrol, { ...totals, schema: 1.15 }))],
  ['schema 2.01', bytes(rosterXml(patrol, { ...totals, schema: 2.01 }))],
  ['schema 2.03', bytes(rosterXml(patrol, totals))],
  ['a zip', zipSync({ 'other.ros': bytes(rosterXml(patrol, totals)) })],
  ['a BOM and CRLF', bytes(`\uFEFF${rosterXml(patrol, totals).replaceAll('\n', '\r\n')}`)],
  ['a code fence', bytes(`\`\`\`xml\n${rosterXml(patrol, totals)}\`\`\`\n`)],
  ['New Recruit JSON', bytes(rosterJson([setting, wardens()], totals))],
])('%s gives the same army', (_, file) => {
  const { list, warnings } = importList(file);

  expect(warnings).toEqual([]);
  expect(list).toMatchObject({ name: 'Fen Patrol', army: 'Marsh Wardens', pointsLimit: 100 });
  expect(summaryOf(list)).toEqual([
    {
      name: 'Wardens',
      slot: 'Troops',
      models: 5,
      points: 83,
      nested: [{ name: 'Mule', kind: 'transport', models: 1, points: 33 }],
    },
  ]);
  expect(list.units[0].rules).toEqual([{ name: 'Stubborn', rule: 'stubborn' }]);
  expect(list.units[0].models[0]).toMatchObject({
    profile: { ws: 3, ld: 7, save: 5 },
    weapons: [{ name: 'Carbine', range: 20, strength: 3, ap: 6, kind: 'rapid-fire' }],
  });
});

test('a total that disagrees with its units is a warning', () => {
  expect(read(rosterXml(patrol, { total: 84 })).warnings).toEqual([
    'The file states 84 points, but its units add up to 83.',
  ]);
});

test("costs that already include their children's are not added twice", () => {
  const { list, warnings } = read(
    rosterXml([{ selections: [{ ...wardens(), points: 83 }] }], totals),
  );

  expect(list.units.map(({ points }) => points)).toEqual([50, 33]);
  expect(warnings).toEqual([]);
});

test('CORE-116: units of an allied detachment say where they are from, wherever it is listed', () => {
  const allies = { name: 'Allied Detachment', book: 'Reed Folk', selections: [wardens()] };

  const { list } = read(rosterXml([{ ...allies, forces: patrol }]));

  expect(list.army).toBe('Marsh Wardens');
  expect(list.units.map(({ alliedFrom }) => alliedFrom)).toEqual([
    'Reed Folk',
    'Reed Folk',
    undefined,
    undefined,
  ]);
  expect(read(rosterXml([allies])).list.units[0].alliedFrom).toBeUndefined();
});

test('a later edition gives units, slots and points only, and says so', () => {
  const line = profileOfKind('Unit', 'M|WS|BS|S|T|W|A|Ld|Save')('Warden', '6"|4+|4+|3|3|1|1|6|5+');
  const squad = unit(
    'Wardens',
    { categories: slot('Troops') },
    upgrade('Warden', { number: 7, points: 42, profiles: [line] }),
  );

  const { list, warnings } = read(rosterXml([{ selections: [squad] }]));

  expect(list.laterEdition).toBe(true);
  expect(list.units[0].models).toEqual([
    { name: 'Warden', count: 7, weapons: [], wargear: [], rules: [] },
  ]);
  expect(warnings).toEqual([expect.stringContaining('later edition')]);
});

test('a missing profile and an unreadable one are flagged', () => {
  const squad = unit(
    'Wardens',
    { points: 20 },
    model('Hound'),
    model('Warden', { profiles: [creature('Warden', WARDEN.replace('7', '?'))] }),
  );

  expect(read(rosterXml([{ selections: [squad] }])).warnings).toEqual([
    'Wardens: the file has no profile for Hound.',
    'Wardens: part of the profile of Warden could not be read (Ld ?).',
  ]);
});

test.each([
  ['an empty file', '', 'empty'],
  ['cut XML', rosterXml(patrol).slice(0, 900), 'cut short'],
  ['cut JSON', rosterJson([wardens()]).slice(0, 900), 'cut short'],
  ['a catalogue', '<catalogue name="Wardens"/>', 'is a catalogue'],
  ['a catalogue in JSON', '{"catalogue":{}}', 'is a catalogue'],
  ['other XML', '<svg/>', 'not a roster'],
  ['other JSON', '{"a":1}', 'not a roster'],
  ['deep JSON', `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}`, 'levels deep'],
  ['a letter', 'Dear all,\nsee you on Friday.', 'not an army list'],
  ['another file of ours', 'format: warclerk-campaign\nversion: 1', 'not an army list'],
  ['a roster of settings', rosterXml([{ selections: [setting] }]), 'no units'],
  ['a cost in words', rosterXml([{ selections: [model('Mule', { points: 'ten' })] }]), '"ten"'],
  [
    'endless models',
    rosterJson(Array(MAX_MODEL_ENTRIES + 1).fill(model('Warden'))),
    'entries for models',
  ],
  [
    'endless gear',
    rosterJson([model('Reeve', {}, ...Array(301).fill(upgrade('Charm')))]),
    'options and rules',
  ],
  [
    'endless options in options',
    rosterJson([
      Array(15)
        .fill('Bag')
        .reduce((inner, name) => upgrade(name, {}, inner), model('Reeve')),
    ]),
    'nested more than 15',
  ],
  ['endless units', 'Wardens [5 pts]\n'.repeat(501), 'at most 500 units'],
  ['endless text', 'a'.repeat(MAX_TEXT_LENGTH + 1), 'at most'],
  ['endless selections', rosterJson(Array(MAX_SELECTIONS + 1).fill(setting)), 'selections'],
])('%s is refused', (_, text, words) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ name: 'Refusal', message: expect.stringContaining(words) }),
  );
});

test('a damaged file gives a valid list or one clear refusal', () => {
  fc.assert(fc.property(damaged(SOUND_FILES), expectListOrRefusal), { numRuns: 150 });
});
