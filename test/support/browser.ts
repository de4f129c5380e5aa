import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';

/** Not localhost, so the browser withholds what it withholds on a club's Wi-Fi. It is loopback all the same. */
export const CLUB_HOST = 'club.test';

/** Animation is slow without a graphics card, and packing is slow too, so only the desktop has them. */
export const PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  reducedMotion: 'reduce',
  extraHTTPHeaders: { 'accept-encoding': 'identity' },
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

let shots = 0;

/** With a folder in WARCLERK_SHOTS, each screen that is checked is saved there, and each that is left open. */
async function photograph(page) {
  const folder = process.env.WARCLERK_SHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${String(++shots).padStart(2, '0')}.png`) });
}

/** Runs in the page. The companion draws one number for each die, and ids are left to chance. */
function loadPhoneDice() {
  const draw = crypto.getRandomValues.bind(crypto);
  let last = 1;
  crypto.getRandomValues = (numbers) => {
    if (numbers.length > 1) return draw(numbers);
    last = Math.imul(last, 1_664_525) + 1_013_904_223;
    return numbers.fill(last);
  };
}

/** A real browser for one test, which fails on any page's uncaught error or blocked content. */
export async function openBrowser({ flags = [], whole = false } = {}) {
  const options = {
    executablePath: findBrowser({ whole }),
    args: [
      `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // A test's page is gone before another process or an optimising compiler could pay its way.
      '--disable-gpu',
      '--in-process-gpu',
      '--js-flags=--no-maglev --no-turbofan --single-threaded-gc --no-script-streaming',
      ...flags,
    ],
  };
  // Chromium now and then crashes as it starts, before it has any page of ours.
  const browser = await chromium.launch(options).catch(() => chromium.launch(options));
  const faults = [];
  onTestFinished(async () => {
    for (const page of browser.contexts().flatMap((context) => context.pages()))
      await photograph(page);
    await browser.close();
    expect(faults).toEqual([]);
  });
  return {
    /** Somebody's own device, with its own cookies. */
    async device(kind = PHONE) {
      const context = await browser.newContext(kind);
      context.setDefaultTimeout(60_000);
      await context.addInitScript(loadPhoneDice);
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on(
        'console',
        (message) =>
          message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      return context.newPage();
    },

    /** A device that is signed in as a `Phone` is, open at an address. */
    async signedIn({ cookies }, address, kind = PHONE) {
      const page = await this.device(kind);
      const url = new URL(address).origin;
      const jar = Object.entries(cookies).map(([name, value]) => ({ name, value, url }));
      await page.context().addCookies(jar);
      await page.goto(address);
      return page;
    },
  };
}

export function onClubHost(link) {
  const url = new URL(link);
  url.hostname = CLUB_HOST;
  return url.href;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. Only the faults are sent back, since axe's whole report is slow to copy. */
async function faultsOfScreen(width) {
  // Axe takes what is scrolled half under a sticky bar for too small. A long form's bar keeps clear of that.
  const bars = [...document.querySelectorAll(':not(.long-form .form-foot), .sheet *')].filter(
    (each) => getComputedStyle(each).position === 'sticky',
  );
  for (const { style } of bars) style.position = 'static';
  const { violations } = await window.axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations'],
  });
  for (const { style } of bars) style.position = '';
  const { scrollWidth } = document.documentElement;
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(scrollWidth > width ? [`the page is ${scrollWidth} px wide`] : []),
    ...[...document.querySelectorAll('.desk, .sheet')]
      .filter((pane) => pane.scrollWidth > pane.clientWidth)
      .map((pane) => `overflows: ${pane.className}`),
  ];
}

/** WCAG 2.2 AA as far as a machine can tell, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await photograph(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  expect(await page.evaluate(faultsOfScreen, page.viewportSize().width)).toEqual([]);
}
