import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';

/** Not localhost, so the browser withholds what it withholds on a club's Wi-Fi. It is loopback all the same. */
export const CLUB_HOST = 'club.test';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

let shots = 0;

/** With a folder in WARCLERK_SHOTS, each screen that is checked is saved there, and each that is left open. */
async function photograph(page) {
  const folder = process.env.WARCLERK_SHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${String(++shots).padStart(2, '0')}.png`) });
}

/** A real browser for one test, which fails on any page's uncaught error or blocked content. */
export async function openBrowser({ flags = [], whole = false } = {}) {
  const browser = await chromium.launch({
    executablePath: findBrowser({ whole }),
    args: [
      `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...flags,
    ],
  });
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
      context.setDefaultTimeout(20_000);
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

/** WCAG 2.2 AA as far as a machine can tell, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await photograph(page);
  // Axe takes a button that happens to be scrolled half under a sticky bar for one that is too small.
  const bars = await page.evaluateHandle(() =>
    [...document.querySelectorAll('*')].filter(
      (each) => getComputedStyle(each).position === 'sticky',
    ),
  );
  const stick = (position) =>
    bars.evaluate((all, value) => {
      for (const { style } of all) style.position = value;
    }, position);
  await stick('static');
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  await stick('');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
  const overflowing = await page
    .locator('.desk, .sheet')
    .evaluateAll((panes) =>
      panes.filter((pane) => pane.scrollWidth > pane.clientWidth).map((pane) => pane.className),
    );
  expect(overflowing).toEqual([]);
}
