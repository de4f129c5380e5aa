import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unpack } from './container.ts';

const limits = { file: 5000, inflated: 20_000 };
const zipped = (text) => zipSync({ 'a.ros': strToU8(text) });

test('reads plain text and a zip of one file alike, without a byte-order mark', () => {
  expect(unpack(strToU8('\uFEFFPK Rangers é'), limits)).toBe('PK Rangers é');
  expect(unpack(zipped('\uFEFFRangers é'), limits)).toBe('Rangers é');
});

test('ignores what macOS adds to a zip, and refuses a second file', () => {
  const list = strToU8('list');

  expect(unpack(zipSync({ '__MACOSX/._a.ros': strToU8('x'), 'a.ros': list }), limits)).toBe('list');
  expect(() => unpack(zipSync({ a: list, b: list }), limits)).toThrow('it holds 2');
  expect(() => unpack(zipSync({}), limits)).toThrow('it holds 0');
});

test('each size limit allows its last byte and no more', () => {
  expect(unpack(strToU8('a'.repeat(5000)), limits)).toHaveLength(5000);
  expect(() => unpack(strToU8('a'.repeat(5001)), limits)).toThrow('larger than');
  expect(unpack(zipped('a'.repeat(20_000)), limits)).toHaveLength(20_000);
  expect(() => unpack(zipped('a'.repeat(20_001)), limits)).toThrow('unpacks to more than');
});

test('a zip that understates its size is stopped all the same', () => {
  const zip = Buffer.from(zipped('a'.repeat(1_000_000)));
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.indexOf('PK\x01\x02') + 24);

  expect(() => unpack(zip, limits)).toThrow('unpacks to more than');
});

test('a cut zip, an empty file and a picture each get their own message', () => {
  expect(() => unpack(zipped('Rangers').subarray(0, 60), limits)).toThrow('cut short');
  expect(() => unpack(strToU8(' \n'), limits)).toThrow('empty');
  expect(() => unpack(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), limits)).toThrow('not a zip');
});
