import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal, refuse } from '../../kernel/refusal.ts';
import { megabytes, type SizeLimits } from './limits.ts';

/** Deflate grows at most about a thousandfold, so one step overshoots the limit by 4 MB at most. */
const STEP = 4096;

/** Folders, and the notes that macOS adds when it makes a zip. */
const CLUTTER = /\/$|^__MACOSX\/|(^|\/)\.DS_Store$/;

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 0x09;
}

function onlyFileName(zip: Uint8Array): string {
  const names: string[] = [];
  unzipSync(zip, {
    filter: ({ name }): boolean => {
      if (!CLUTTER.test(name)) names.push(name);
      return false;
    },
  });
  const [name] = names;
  if (name === undefined || names.length > 1) {
    refuse('wrong-file', `The zip must hold one file, but it holds ${names.length}.`);
  }
  return name;
}

/** Counts the bytes that really come out, because a zip can lie about its size. */
function inflatedText(zip: Uint8Array, limit: number): string {
  const wanted = onlyFileName(zip);
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const unzip = new Unzip((file) => {
    if (file.name !== wanted) return;
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      size += chunk.length;
      if (size > limit) refuse('too-big', `The zip unpacks to more than ${megabytes(limit)}.`);
      text += decoder.decode(chunk, { stream: !final });
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP) {
    unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  }
  return text;
}

function unzipped(zip: Uint8Array, limit: number): string {
  try {
    return inflatedText(zip, limit);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse('bad-zip', 'The zip is damaged or cut short. Save it again.');
  }
}

/** The text of a file, or of the one file in a zip. The first bytes decide which, never the name. */
export function unpack(bytes: Uint8Array, limits: SizeLimits): string {
  if (bytes.length > limits.file) {
    refuse('too-big', `The file is larger than ${megabytes(limits.file)}.`);
  }
  const text = isZip(bytes) ? unzipped(bytes, limits.inflated) : new TextDecoder().decode(bytes);
  if (!/\S/.test(text)) refuse('empty-file', 'The file is empty.');
  if (text.includes('\0')) {
    refuse(
      'wrong-file',
      'This is not a zip or a UTF-8 text file. If it is text, save it as UTF-8.',
    );
  }
  return text;
}
