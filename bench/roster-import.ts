import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { importList } from '../src/forces/import/import-list.ts';
import { medianTime, withReference } from './measure.ts';

export const rosterImport = withReference(async (folder) => {
  const largest = readdirSync(join(folder, 'rosters'))
    .filter((name) => name.endsWith('.ros'))
    .map((name) => readFileSync(join(folder, 'rosters', name)))
    .reduce((one, other) => (other.length > one.length ? other : one));
  return [
    {
      name: `Import the largest roster (${Math.round(largest.length / 1000)} kB)`,
      value: await medianTime(() => importList(largest)),
      unit: 'ms',
      target: { atMost: 100 },
      baseline: { name: 'parsing its XML', value: await medianTime(() => parseXml(`${largest}`)) },
    },
  ];
});
