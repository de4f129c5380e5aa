import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline as pipe } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { z } from 'zod';
import { refuse } from '../../kernel/refusal.ts';
import { cutShort, damaged, linesOf, MAX_LINE, notOurs, parseWithin } from './lines.ts';

/** The file format of docs/formats/backups.md. */
const VERSION = 1;
const PREFIX = 'warclerk-';

export const ENDING = '.warclerk';

export type Kind = 'backup' | 'event' | 'record';

export type Row = Record<string, unknown>;

/** Some rows of one table. */
export type Page = [table: string, rows: readonly Row[]];

/** A file that is being read. Nothing that it gave can be relied on until `rows` has ended. */
export interface Archive<Header> {
  header: Header;
  rows: AsyncIterable<[table: string, row: Row]>;
}

const MAX_HEADER_VALUES = 100_000;
const MAX_ROW_VALUES = 200;

const WHAT_IT_IS_FOR: Record<Kind, string> = {
  backup: "That is a whole club's backup, not one event. It is for restoring.",
  event: 'That is one event, not a backup of a whole club. It is for importing.',
  record:
    "That is one person's record of an event, without the others' secrets, so it cannot be played on. Ask an organiser who sees secrets to export the event.",
};

const stampSchema = z.object({ format: z.string().startsWith(PREFIX), version: z.int().min(1) });
const bytesSchema = z
  .strictObject({ base64: z.string() })
  .transform(({ base64 }) => Buffer.from(base64, 'base64'));
const rowSchema = z.tuple([
  z.string(),
  z.record(z.string(), z.union([z.string(), z.number(), z.null(), bytesSchema])),
]);
const endSchema = z.object({ rows: z.int() });

function written(value: unknown): unknown {
  const isBytes = value instanceof ArrayBuffer || value instanceof Uint8Array;
  return isBytes ? { base64: Buffer.from(value as Uint8Array).toString('base64') } : value;
}

function lineOf(table: string, row: Row): string {
  const cells = Object.entries(row).map(([column, value]) => [column, written(value)]);
  const line = `${JSON.stringify([table, Object.fromEntries(cells)])}\n`;
  // Better no file than one that cannot be read back.
  if (Buffer.byteLength(line) > MAX_LINE) throw new Error(`A row of ${table} is too large to keep`);
  return line;
}

/** A file's bytes. No page is asked for until the bytes before it are wanted. */
export async function* packed(
  kind: Kind,
  header: object,
  pages: AsyncIterable<Page>,
): AsyncGenerator<Buffer> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ format: PREFIX + kind, version: VERSION, ...header })}\n`;
    let count = 0;
    for await (const [table, rows] of pages) {
      count += rows.length;
      yield rows.map((row) => lineOf(table, row)).join('');
    }
    yield `${JSON.stringify({ rows: count })}\n`;
  }
  yield* pipe(lines, createGzip(), () => {});
}

/** The file has its name only once it is whole and on the disk. It holds secrets, so it is private. */
export async function saveAs(file: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const part = `${file}.${randomBytes(4).toString('hex')}.part`;
  try {
    await pipeline(bytes, createWriteStream(part, { mode: 0o600, flush: true }));
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
}

export function fromNewerWarclerk(): never {
  return refuse('newer-data', 'That file was written by a newer Warclerk. Update Warclerk first.');
}

function headerOf<Header>(line: string, kind: Kind, schema: z.ZodType<Header>): Header {
  const json = parseWithin(line, MAX_HEADER_VALUES);
  const { format, version } = stampSchema.safeParse(json).data ?? notOurs();
  const found = format.slice(PREFIX.length);
  if (!Object.hasOwn(WHAT_IT_IS_FOR, found)) notOurs();
  if (version > VERSION) fromNewerWarclerk();
  if (found !== kind) refuse('wrong-file', WHAT_IT_IS_FOR[found as Kind]);
  return schema.safeParse(json).data ?? damaged('its first line is not complete');
}

async function* rowsOf(lines: AsyncGenerator<string>): Archive<unknown>['rows'] {
  let count = 0;
  for await (const line of lines) {
    const json = parseWithin(line, MAX_ROW_VALUES);
    const row = rowSchema.safeParse(json).data;
    if (row) {
      count++;
      yield row;
      continue;
    }
    const end = endSchema.safeParse(json).data ?? damaged(`line ${count + 2} cannot be read`);
    if (end.rows !== count) damaged(`it should have ${end.rows} rows, and has ${count}`);
    // Reading to the very end is what checks gzip's own sum.
    if (!(await lines.next()).done) damaged('it goes on after its last line');
    return;
  }
  cutShort();
}

interface Wanted<Header> {
  kind: Kind;
  header: z.ZodType<Header>;
  /** It may unpack to any size. */
  trusted?: boolean;
}

export async function readArchive<Header, Result>(
  file: string,
  { kind, header, trusted = false }: Wanted<Header>,
  read: (archive: Archive<Header>) => Promise<Result>,
): Promise<Result> {
  const lines = linesOf(file, trusted);
  try {
    const { value: first = '' } = await lines.next();
    return await read({ header: headerOf(first, kind, header), rows: rowsOf(lines) });
  } finally {
    await lines.return(undefined);
  }
}
