import { open, readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { refuse } from '../kernel/refusal.ts';
import type { StoreOptions } from '../store/store.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  ENOSPC: 'the disk is full',
};

function causeOf({ code = '', message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}

function unreadable(path: string, error: Error): never {
  return refuse('unreadable-file', `Cannot read ${path}: ${causeOf(error)}.`);
}

/** The bytes of a file named on the command line. */
export function readInput(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => unreadable(path, error));
}

/** For a file that is too large to read at once. */
export async function requireReadable(path: string): Promise<void> {
  await open(path)
    .then((file) => file.read().finally(() => file.close()))
    .catch((error) => unreadable(path, error));
}

/** Names the place, if it is the disk or the database that fails. */
export function writing<T>(path: string, work: () => Promise<T>): Promise<T> {
  return work().catch((error) => {
    if (!error.syscall && error.name !== 'Outage') throw error;
    const cause =
      error.code === 'ENOENT' ? 'there is no such folder' : causeOf(error.cause ?? error);
    return refuse('unwritable-file', `Cannot write to ${path}: ${cause}.`);
  });
}

/** An unset shell variable must not come to mean every address, or the current folder. */
export function filled(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It cannot be empty.');
}

export function dataOption(): Option {
  return new Option('--data <folder>', "where the club's data is kept")
    .argParser(filled)
    .default('data');
}

export function placeOf({ data }: { data: string }): StoreOptions {
  return { data: resolve(data), databaseUrl: process.env.DATABASE_URL };
}
