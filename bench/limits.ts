import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { campaignToYaml, readCampaignFile } from '../src/games/map-campaign/campaign-file.ts';
import { squareMap } from '../src/games/map-campaign/map/squares.ts';
import type { Excess } from './excesses.ts';
import { type Bench, medianTime } from './measure.ts';

const SLOWEST_SHOWN = 3;

export const limits: Bench = async () => {
  const script = fileURLToPath(new URL('excesses.ts', import.meta.url));
  const flags = ['--max-old-space-size=512', '--import=tsx'];
  const excesses: Excess[] = JSON.parse(`${execFileSync(process.execPath, [...flags, script])}`);
  const missed = excesses.filter(({ refused }) => !refused);
  if (missed.length > 0) throw new Error(`Not refused for its limit: ${JSON.stringify(missed)}`);

  const largest = campaignToYaml({ map: squareMap(100, 50) });
  const baseline = {
    name: 'reading the largest map that is allowed',
    value: await medianTime(() => readCampaignFile(largest), 3),
  };
  return excesses
    .sort((one, other) => other.time - one.time)
    .slice(0, SLOWEST_SHOWN)
    .map(({ name, time }) => ({
      name: `Slowest of ${excesses.length} refusals, in a 512 MB heap (${name})`,
      value: time,
      unit: 'ms',
      target: { atMost: 1000 },
      baseline,
    }));
};
