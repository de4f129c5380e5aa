import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { ironVigil } from '../../src/forces/samples/iron-vigil.ts';
import { rustborn } from '../../src/forces/samples/rustborn.ts';
import { DESKTOP, openBrowser } from './browser.ts';
import { openClub, scratchFolder } from './club.ts';
import { castOf, restoreSavedClub, rewritten, SAVED_AT, savedBytes } from './saved-club.ts';

/** It leaves an attribute, makes an element and runs a script, and to a spreadsheet it is a formula. */
export const MARKUP = `='"><svg onload=hit()>`;

const TEXT_FIELDS = /^(name|title|text|notes?|briefing|reason|description|army|caption|billing)$/;

const mark = (key, value) =>
  TEXT_FIELDS.test(key) && typeof value === 'string' ? (MARKUP + value).slice(0, 40) : value;

/** Every name, title and note in the saved club begins with it. */
function markedClub() {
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

/** The address of a finished run in the lab, whose armies, units, variant and seed have markup. */
export async function markedRun(phone) {
  const forces = [ironVigil, rustborn].map(({ lists }) =>
    JSON.parse(JSON.stringify(lists[400]), mark),
  );
  const variant = { format: 'warclerk-variant', version: 1, of: 'strike-force', name: MARKUP };
  const designs = [
    { subject: 'recon', forces, bots: ['rush'] },
    { subject: 'recon', forces, bots: ['rush'], variant },
  ];
  const { id } = await phone.post('/lab/runs', { designs, games: 2, seed: MARKUP });
  const statusOf = async () => (await phone.get(`/lab/runs/${id}`)).status;
  await expect.poll(statusOf, { timeout: 300_000, interval: 500 }).not.toBe('running');
  return `/lab/${id}`;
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

async function typeEverywhere(within) {
  let typed = 0;
  for (const field of await within.locator(FIELDS).filter({ visible: true }).all()) {
    // Typing in one field may take another away.
    await field.fill(MARKUP, { timeout: 1000 }).then(
      () => typed++,
      () => {},
    );
  }
  return typed;
}

/** Every change is refused, in markup, so that any button can be pressed. Making a link is no change. */
async function refuseChanges(page) {
  const error = { code: 'refused', message: MARKUP };
  await page.route('**/api/v1/**', (route) => {
    const call = `${route.request().method()} ${route.request().url()}`;
    const isHarmless = /^GET |^POST .*\/(links?|invitations|calendar|previews)$/.test(call);
    return isHarmless ? route.continue() : route.fulfill({ status: 422, json: { error } });
  });
  await page.routeWebSocket(/live/, (socket) =>
    socket.onMessage((command) =>
      socket.send(JSON.stringify({ id: JSON.parse(command).id, error })),
    ),
  );
}

/** Runs in the page. Presses the next button that is unlike any tried, and says what it was like. */
function pressAnother(tried) {
  const likeness = (button) => {
    const words = button.ariaLabel ?? button.textContent;
    const isNamed = words.includes('onload');
    return `${button.className} ${isNamed ? words.split('=')[0] : words.replaceAll(/\d+/g, '')}`;
  };
  const button = [...document.querySelectorAll('button:enabled')].find(
    (each) => each.checkVisibility() && !tried.includes(likeness(each)),
  );
  const pressed = button && likeness(button);
  button?.click();
  return pressed;
}

/** Presses each kind of button. In any sheet that opens, it types and sends the form. */
async function openSheets(page, found, { comeBack, settled }) {
  const [address, sheet] = [page.url(), page.locator('dialog[open]')];
  for (;;) {
    await settled();
    const mishap = page.getByText('This page could not be shown');
    expect(await mishap.count(), `${address}, after ${found.pressed.at(-1)}`).toBe(0);
    if ((await sheet.count()) > 0) {
      found.sheets.push(await sheet.last().locator('h2').first().textContent());
      found.typed += await typeEverywhere(sheet.last());
      await sheet.locator('form').evaluateAll((forms) => forms.at(-1)?.requestSubmit());
      await settled();
      await sheet.evaluateAll((all) => all.map((each) => each.close()));
    }
    if (page.url() !== address) await comeBack();
    const pressed = await page.evaluate(pressAnother, found.pressed);
    if (!pressed) return;
    found.pressed.push(pressed);
  }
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
 * files. With `sheets`, it presses buttons too. The content security policy is off, so that it hides nothing. Says what it got to.
 */
export async function sweepPages(phone, starts, { follow = true, sheets = false } = {}) {
  const { url } = phone.club;
  const page = await (await openBrowser()).signedIn(phone, `${url}/healthz`, {
    ...DESKTOP,
    bypassCSP: true,
  });
  const hits = new Set();
  await page.exposeFunction('hit', () => hits.add(page.url()));
  await page.addInitScript(watch);
  page.on('dialog', (dialog) => dialog.accept());
  if (sheets) await refuseChanges(page);
  const underWay = new Set();
  page.on('request', (request) => underWay.add(request));
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => underWay.delete(request));
  async function settled() {
    do {
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
      );
    } while (underWay.size > 0);
  }
  async function open(path) {
    underWay.clear();
    await page.goto(url + path);
    await page.waitForFunction(
      () => document.querySelector('#app > *') && !document.querySelector('.loading'),
    );
    await page
      .locator('details')
      .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
  }

  // One player's, unit's or rule's page is like another's, but each game has pages of its own.
  const kindOf = (path) =>
    path
      .replace(/^\/rules.*/, '/rules')
      .replace(/\/$/, '')
      .replaceAll(/(?<!^\/games)\/[^/]*\d[^/]*/g, '/_');
  const waiting = new Map(starts.map((path) => [kindOf(path), path]));
  const found = { visited: [], showing: [], pressed: [], sheets: [], typed: 0, exports: new Set() };
  for (const path of waiting.values()) {
    await open(path);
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
    // A file's name is a user's text too.
    for (const input of sheets ? await page.locator('input[type=file]').elementHandles() : [])
      await input.setInputFiles({
        name: MARKUP,
        mimeType: 'text/plain',
        buffer: Buffer.from(MARKUP),
      });
    found.typed += await typeEverywhere(page);
    if (sheets) await openSheets(page, found, { comeBack: () => open(path), settled });
  }
  expect([...hits]).toEqual([]);
  return found;
}
