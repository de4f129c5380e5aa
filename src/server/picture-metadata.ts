/** Whatever a camera wrote beside the picture, its location included, is left out by copying only the rest. */

const SCAN = 0xda;
const END = 0xd9;
/** Of the application segments, JFIF and Adobe's say how to draw it, and so does a colour profile. */
function drawsJpeg(segment: Buffer): boolean {
  const marker = segment[1] ?? 0;
  if (marker === 0xe2) return segment.toString('latin1', 4, 15) === 'ICC_PROFILE';
  return marker <= 0xe0 || marker === 0xee;
}

/** Within a scan, 0xFF is followed by a zero or a restart marker. */
function endOfScan(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}

function plainJpeg(bytes: Buffer): Buffer[] {
  const kept = [bytes.subarray(0, 2)];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== END) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    const headerEnd = at + 2 + bytes.readUInt16BE(at + 2);
    const segment = bytes.subarray(at, marker === SCAN ? endOfScan(bytes, headerEnd) : headerEnd);
    if (drawsJpeg(segment)) kept.push(segment);
    at += segment.length;
  }
  // Phones put further pictures and videos after the end.
  return [...kept, Buffer.from([0xff, END])];
}

const PNG_METADATA = ['eXIf', 'tEXt', 'iTXt', 'zTXt'];

function plainPng(bytes: Buffer): Buffer[] {
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, name = ''; at + 8 <= bytes.length && name !== 'IEND'; ) {
    const chunk = bytes.subarray(at, at + 12 + bytes.readUInt32BE(at));
    name = chunk.toString('latin1', 4, 8);
    if (!PNG_METADATA.includes(name)) kept.push(chunk);
    at += chunk.length;
  }
  return kept;
}

/** The flags of a VP8X chunk that promise EXIF and XMP. */
const WEBP_METADATA_FLAGS = 0b1100;

function plainWebp(bytes: Buffer): Buffer[] {
  const kept: Buffer[] = [];
  const end = Math.min(bytes.length, 8 + bytes.readUInt32LE(4));
  for (let at = 12; at + 9 <= end; ) {
    const size = bytes.readUInt32LE(at + 4);
    const chunk = bytes.subarray(at, at + 8 + size + (size % 2));
    const name = chunk.toString('latin1', 0, 4);
    if (name === 'VP8X') chunk[8] = (chunk[8] ?? 0) & ~WEBP_METADATA_FLAGS;
    if (name !== 'EXIF' && name !== 'XMP ') kept.push(chunk);
    at += chunk.length;
  }
  const head = bytes.subarray(0, 12);
  head.writeUInt32LE(
    kept.reduce((size, { length }) => size + length, 4),
    4,
  );
  return [head, ...kept];
}

/** By the types that every browser draws, and that cannot hold a script. */
const PLAIN: Record<string, (bytes: Buffer) => Buffer[]> = {
  'image/jpeg': plainJpeg,
  'image/png': plainPng,
  'image/webp': plainWebp,
};

/** Nothing, for a type that is not taken. */
export function withoutMetadata(type: string, bytes: Uint8Array): Uint8Array | undefined {
  const parts = PLAIN[type]?.(Buffer.from(bytes));
  return parts && Buffer.concat(parts);
}
