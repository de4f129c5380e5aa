import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { dialectNamed } from '../src/cli/case.ts';
import { readCaseFile } from '../src/kernel/cases/case-file.ts';
import { runCase } from '../src/kernel/cases/run-case.ts';

const book = fileURLToPath(new URL('../cases', import.meta.url));
const files = readdirSync(book, { recursive: true }).filter((file) => /\.ya?ml$/.test(file));

describe.each(files)('%s', (file) => {
  const { rules, cases } = readCaseFile(readFileSync(join(book, file), 'utf8'));
  for (const each of cases) {
    test(each.name, () => expect(runCase(dialectNamed(rules), each).join('\n')).toBe(''));
  }
});
