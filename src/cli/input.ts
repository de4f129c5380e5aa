import { readFile } from 'node:fs/promises';
import { refuse } from '../kernel/refusal.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
};

/** The bytes of a file named on the command line. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refuse('unreadable-file', `Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}
