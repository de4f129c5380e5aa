import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { DESKTOP, openBrowser } from './browser.ts';
import { openClub, scratchFolder } from './club.ts';
import { castOf, restoreSavedClub, rewritten, SAVED_AT, savedBytes } from './saved-club.ts';

/** It leaves an attribute, makes an element and runs a script, and to a spreadsheet it is a formula. */
export const MARKUP = `='"><svg onload=hit()>`;

const TEXT_FIELDS = /^(name|title|text|notes?|briefing|reason|description|army|caption|billing)$/;

/** Every name, title and note in the saved club begins with it. */
function markedClub() {
  const mark = (key, value) =>
    TEXT_FIELDS.test(key) && typeof value === 'string' ? (MARKUP + value).slice(0, 40) : value;
  return rewritten(savedBytes(), ({ rows }) => {
    for (const [table, row] of rows) {
      for (const [column, value] of Object.entries(row)) {
        if (typeof value !== 'string') continue;
        if (/^[[{]/.test(value)) row[column] = JSON.stringify(JSON.parse(value, mark));
        else if (table !== 'club') row[column] = mark(column, value);
      }
    }
  });
}

export async function openMarkedClub() {
  const file = join(scratchFolder(), 'marked.warclerk');
  writeFileSync(file, markedClub());
  const place = await restoreSavedClub(undefined, file);
  const cast = await castOf(await openClub({ ...place, now: () => SAVED_AT }));
  // So that there is a report to write and to save.
  const battle = (await cast.ann.get('/games')).find(({ title }) =>
    title.endsWith('The watched road'),
  );
  await cast.bob.command(battle.id, { type: 'concede', seat: 'p2' });
  return cast;
}

/** Runs in the page, before anything else. */
function watch() {
  new MutationObserver(() => document.querySelector('[onload]') && window.hit()).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
  });
}

const FIELDS =
  'textarea:not([readonly]), input:is(:not([type]), [type=text], [type=search]):not([readonly])';

async function typeEverywhere(page) {
  await page
    .locator('details')
    .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
  let typed = 0;
  for (const field of await page.locator(FIELDS).filter({ visible: true }).all()) {
    // Typing in one field may take another away.
    await field.fill(MARKUP, { timeout: 1000 }).then(
      () => typed++,
      () => {},
    );
  }
  return typed;
}

async function checkExports(page, found) {
  const buttons = page.getByRole('button', { name: /^\s*(Export|Save as a file)/ });
  for (const button of await buttons.all()) {
    const saving = page.waitForEvent('download', { timeout: 5000 });
    const [download] = await Promise.all([saving, button.click({ timeout: 5000 })]).catch(() => []);
    if (!download) continue;
    const [kind, text] = [
      download.suggestedFilename().split('.').at(-1),
      readFileSync(await download.path(), 'utf8'),
    ];
    if (text.includes('onload=hit()')) found.exports.add(kind);
    if (kind === 'csv')
      expect(
        Papa.parse(text)
          .data.flat()
          .filter((cell) => /^[=+@-]/.test(cell)),
      ).toEqual([]);
    if (kind !== 'html') continue;
    const madeElement = (html) =>
      Boolean(new DOMParser().parseFromString(html, 'text/html').querySelector('[onload]'));
    expect(await page.evaluate(madeElement, text), download.suggestedFilename()).toBe(false);
  }
}

/**
 * Follows links from these paths to each kind of page, typing markup into its fields and saving its
 * files. The content security policy is off, so that it hides nothing. Says what it got to.
 */
export async function sweepPages(phone, starts, { follow = true } = {}) {
  const { url } = phone.club;
  const page = await (await openBrowser()).signedIn(phone, `${url}/healthz`, {
    ...DESKTOP,
    bypassCSP: true,
  });
  const hits = new Set();
  await page.exposeFunction('hit', () => hits.add(page.url()));
  await page.addInitScript(watch);
  page.on('dialog', (dialog) => dialog.accept());

  // One player's, unit's or rule's page is like another's, but each game has pages of its own.
  const kindOf = (path) =>
    path
      .replace(/^\/rules.*/, '/rules')
      .replace(/\/$/, '')
      .replaceAll(/(?<!^\/games)\/[^/]*\d[^/]*/g, '/_');
  const waiting = new Map(starts.map((path) => [kindOf(path), path]));
  const found = { visited: [], showing: [], typed: 0, exports: new Set() };
  for (const path of waiting.values()) {
    await page.goto(url + path);
    await page.waitForFunction(
      () => document.querySelector('#app > *') && !document.querySelector('.loading'),
    );
    expect(await page.locator('#app').textContent(), path).not.toBe('');
    found.visited.push(path);
    if ((await page.locator('body').textContent()).includes(MARKUP)) found.showing.push(path);
    const links = await page
      .locator('a[href]')
      .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
    expect(links.filter((href) => /^\s*javascript:/i.test(href))).toEqual([]);
    for (const href of links.filter((each) => follow && /^\/(?!api\/)/.test(each))) {
      const { pathname } = new URL(href, url);
      if (!waiting.has(kindOf(pathname))) waiting.set(kindOf(pathname), pathname);
    }
    await checkExports(page, found);
    found.typed += await typeEverywhere(page);
  }
  expect([...hits]).toEqual([]);
  return found;
}
