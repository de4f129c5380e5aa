import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';
import { runNode } from './set-up.js';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'msedge',
];

/** It starts in a fifth of the time, but cannot tell whether a page could be installed. */
const SHELL = 'chromium-headless-shell';

/** The browser in WARCLERK_BROWSER, one on the path, or Playwright's own, which is fetched if need be. */
export function findBrowser({ whole = false } = {}) {
  const names = whole ? NAMES : [SHELL, ...NAMES];
  const found =
    process.env.WARCLERK_BROWSER ??
    names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    console.error('No Chromium on the path or in WARCLERK_BROWSER. Installing one…');
    runNode(['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  }
  return chromium.executablePath();
}
