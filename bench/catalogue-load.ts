import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { type Book, openBook } from '../src/forces/catalogue/book.ts';
import { readDataFile } from '../src/forces/catalogue/read-data-file.ts';
import { must } from '../src/kernel/refusal.ts';
import { medianTime, withReference } from './measure.ts';

/** The largest catalogue, then its game system. */
export function largestBookFiles(folder: string): Buffer[] {
  return ['imperial-guard.cat', '5e.gst'].map((name) =>
    readFileSync(join(folder, 'catalogues', name)),
  );
}

export function loadBook(bytes: Buffer[]): Book {
  const files = bytes.map((file) => readDataFile(file));
  return openBook(must(files[0], 'catalogue').id, files);
}

export const catalogueLoad = withReference(async (folder) => {
  const files = largestBookFiles(folder);
  return [
    {
      name: 'Load the game system and the largest catalogue',
      value: await medianTime(() => loadBook(files), 5),
      unit: 'ms',
      target: { atMost: 1000 },
      baseline: {
        name: 'parsing their XML',
        value: await medianTime(() => files.map((file) => parseXml(`${file}`)), 5),
      },
    },
  ];
});
