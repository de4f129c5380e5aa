import { expect, test } from 'vitest';
import { withoutMetadata } from './picture-metadata.ts';

const PLACE = 'GPS 51.5N 0.1W';
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));

const segment = (marker, body) => bytes([0xff, marker, 0, body.length + 2], body);
const pngChunk = (name, body) => bytes([0, 0, 0, body.length], name, body, 'crc.');
const riffChunk = (name, body) =>
  bytes(name, [body.length, 0, 0, 0], body, body.length % 2 ? [0] : []);

/** Each takes a function that gives or leaves out what a camera adds. */
const PICTURES = {
  'image/jpeg': (camera) =>
    bytes(
      [0xff, 0xd8],
      segment(0xe0, 'JFIF'),
      camera(segment(0xe1, `Exif\0\0${PLACE}`), segment(0xed, PLACE), segment(0xfe, PLACE)),
      segment(0xe2, 'ICC_PROFILE'),
      segment(0xda, 'scan'),
      [1, 0xff, 0, 0xff, 0xd0, 2],
      camera(segment(0xe1, PLACE)),
      [0xff, 0xd9],
      camera(PLACE),
    ),
  'image/png': (camera) =>
    bytes(
      '\x89PNG\r\n\x1a\n',
      pngChunk('IHDR', 'head'),
      camera(pngChunk('eXIf', PLACE), pngChunk('iTXt', PLACE)),
      pngChunk('IDAT', 'dots'),
      pngChunk('IEND', ''),
      camera(PLACE),
    ),
  'image/webp'(camera) {
    const flags = camera('flags').length > 0 ? '\x1c' : '\x10';
    const metadata = camera(riffChunk('EXIF', PLACE), riffChunk('XMP ', `${PLACE}.`));
    const body = bytes('WEBP', riffChunk('VP8X', `${flags}.`), riffChunk('VP8 ', 'dot'), metadata);
    return riffChunk('RIFF', body);
  },
};

test.each(Object.entries(PICTURES))('%s loses its location, and nothing else', (type, picture) => {
  const taken = picture(bytes);
  expect(withoutMetadata(type, taken)).toEqual(picture(() => []));
  for (let length = 12; length < taken.length; length++) {
    expect(`${withoutMetadata(type, taken.subarray(0, length))}`).not.toContain('GPS');
  }
});
