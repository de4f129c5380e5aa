import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { findBrowser } from '../scripts/browser.js';
import type { RunningServer } from '../src/server/server.ts';
import { signInOwner } from '../test/support/api.ts';
import { type Bench, webRoot, withClub } from './measure.ts';

const assets = join(webRoot, 'assets');

function gzippedKilobytes(files: Iterable<string>): number {
  const sizes = [...files]
    .filter((file) => file.endsWith('.js'))
    .map((file) => gzipSync(readFileSync(join(assets, file))).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/** All that a new phone fetches, from its link to a seat until it shows a campaign's map. */
async function filesFetched(club: RunningServer): Promise<Set<string>> {
  const owner = await signInOwner(club);
  const { id } = await owner.post('/games', { ruleSet: 'map-campaign', demo: true });
  const link = await owner.link(id, 'seat', 'p1');
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--no-proxy-server', '--disable-background-networking'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
    const files = new Set<string>();
    page.on('request', (request) => files.add(basename(request.url())));
    await page.goto(link.url);
    await page.locator('form [type=submit]').click();
    await page.locator('.pan-zoom svg').first().waitFor();
    await page.waitForLoadState('networkidle');
    return files;
  } finally {
    await browser.close();
  }
}

export const firstPage: Bench = async () => [
  {
    name: "Gzipped script from a player's link to the map, in Chromium",
    value: gzippedKilobytes(await withClub(filesFetched)),
    unit: 'kB',
    target: { atMost: 150 },
    baseline: { name: 'the whole app', value: gzippedKilobytes(readdirSync(assets)) },
  },
];
