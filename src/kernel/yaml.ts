import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import type { z } from 'zod';
import { accept } from './input.ts';
import { Refusal, refuse } from './refusal.ts';

/** Every file of ours opens with these two fields. */
export interface FileFormat<T> {
  format: string;
  version: number;
  /** What a person calls such a file: "a campaign file". */
  called: string;
  schema: z.ZodType<T>;
  /** What a file that is written by hand is taken to open with, where it does not say. */
  assumed?: { format: string; version: number };
}

/** The library searches the document for each one's anchor. */
const MAX_ALIASES = 1000;

const MAX_DEPTH = 100;

/** A grid of 5,000 sectors has about a quarter as many. */
const MAX_VALUES = 250_000;

/** The library takes minutes and gigabytes over a file of nothing but brackets, or commas. */
function checkShape(text: string): void {
  let [brackets, dashes, values] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else if (token === '-' || token === '?' || (token === ':' && brackets === 0)) dashes++;
    else if (token.endsWith('\n')) dashes = 0;
    if (brackets + dashes > MAX_DEPTH) invalid(`it is nested more than ${MAX_DEPTH} deep`);
    if (token.length === 1 && '[{,-?:'.includes(token) && ++values > MAX_VALUES)
      refuse('too-big', `A file can have at most ${MAX_VALUES} values.`);
  }
}

function invalid(cause: string): never {
  return refuse('bad-yaml', `This is not valid YAML: ${cause}.`);
}

/** In place of the library's own check, which compares every key with every other. */
function checkKeysAndAliases(document: Document, lines: LineCounter): void {
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > MAX_ALIASES) {
        refuse('too-big', `A file can have at most ${MAX_ALIASES} aliases (*name).`);
      }
    },
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        const line = (): number => lines.linePos(key.range?.[0] ?? 0).line;
        if (seen.has(name))
          invalid(`"${name.slice(0, 60)}" is given a second time at line ${line()}`);
        // Readers turn what they are given into text, which a mapping with this key cannot be.
        if (name === 'toString') refuse('bad-input', `Line ${line()}: "toString" cannot be a key.`);
        seen.add(name);
      }
    },
  });
}

function documentOf(text: string, lineCounter: LineCounter): Document {
  return parseDocument(text, {
    lineCounter,
    logLevel: 'error',
    uniqueKeys: false,
    // Plain data only. Sets and ordered maps would bring the slow check back.
    schema: 'core',
    resolveKnownTags: false,
  });
}

/** The line of a field, in whatever case it was typed, or else of the nearest thing that holds it. */
export function lineOf(text: string, path: readonly (string | number)[]): number {
  const lines = new LineCounter();
  let node: unknown = documentOf(text, lines).contents;
  let offset = 0;
  for (const step of path) {
    const isStep = ({ key }: { key: unknown }): boolean =>
      String(key).toLowerCase() === String(step).toLowerCase();
    const pair = isMap(node) ? node.items.find(isStep) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return lines.linePos(offset).line;
}

function parseYaml(text: string): unknown {
  const lineCounter = new LineCounter();
  checkShape(text);
  try {
    const document = documentOf(text, lineCounter);
    if (document.errors[0]) throw document.errors[0];
    checkKeysAndAliases(document, lineCounter);
    return document.toJS();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return invalid((error as Error).message.replace(/:?\n.*/s, ''));
  }
}

export function readYamlFile<T>(file: FileFormat<T>, text: string): T {
  if (text.includes('\0'))
    refuse('wrong-file', `This is not ${file.called}: it is not UTF-8 text.`);
  const content = parseYaml(text);
  if (content === null) refuse('empty-file', 'The file is empty.');
  const fields = typeof content === 'object' ? content : {};
  const { format, version, ...body } = { ...file.assumed, ...fields } as Record<string, unknown>;
  if (format !== file.format) {
    refuse('wrong-file', `This is not ${file.called}: it needs the line "format: ${file.format}".`);
  }
  if (typeof version !== 'number') {
    refuse('wrong-file', `The file needs the line "version: ${file.version}".`);
  }
  if (version > file.version) {
    refuse(
      'newer-file',
      `The file is version ${version}, from a newer Warclerk. Update to open it.`,
    );
  }
  return accept(file.schema, body);
}
