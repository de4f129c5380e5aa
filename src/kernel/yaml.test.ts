import { expect, test } from 'vitest';
import { z } from 'zod';
import { readYamlFile } from './yaml.ts';

const NOTES = { format: 'notes', version: 2, called: 'a file of notes', schema: z.unknown() };
const HEAD = 'format: notes\nversion: 1\n';
const read = (text) => readYamlFile(NOTES, text);
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');

test('a key may come again in another mapping, and an alias repeats a value', () => {
  expect(read(`${HEAD}one: &same {a: 1}\ntwo: {a: 2}\nthree: *same`)).toEqual({
    one: { a: 1 },
    two: { a: 2 },
    three: { a: 1 },
  });
});

test('a repeated key is found at the end of a mapping of 100,000', () => {
  expect(() => read(`${HEAD + lines(100_000, (at) => `k${at}: 1`)}k7: 2`)).toThrow(
    '"k7" is given a second time at line 100003',
  );
});

test.each([
  ['a key repeated in braces', `${HEAD}a: {b: 1, "b": 2}`, '"b" is given a second time at line 3'],
  ['broken syntax', `${HEAD}a: b: c`, /not valid YAML: .* at line 3, column 4\.$/],
  ['an alias with no anchor', `${HEAD}a: *gone`, /not valid YAML: .*gone/],
  ['too many aliases', HEAD + lines(1001, (at) => `k${at}: [&a${at} 1, *a${at}]`), '1000 aliases'],
  ['endless nesting', '['.repeat(20_000), 'nested more than 100 deep'],
  ['endless lists in lists', '- '.repeat(20_000), 'nested more than 100 deep'],
  ['too many values', `[${'0,'.repeat(250_000)}]`, 'at most 250000 values'],
  ['a key that would hide a method', `${HEAD}a: {toString: 1}`, 'Line 3: "toString" cannot be'],
  ['nothing', '# only a comment', 'The file is empty.'],
  ['prose', 'Dear all, see you on Thursday', 'This is not a file of notes'],
  ['no version', 'format: notes', 'needs the line "version: 2"'],
  ['a later version', 'format: notes\nversion: 3', 'from a newer Warclerk'],
])('%s is refused by name', (_what, text, message) => {
  expect(() => read(text)).toThrow(message);
});
