import { expect, test } from 'vitest';
import which from 'which';
import { foundCampaign, signInOwner } from '../support/api.ts';
import { expectAccessible, openBrowser } from '../support/browser.ts';
import { openClub } from '../support/club.ts';
import { openProxy } from '../support/proxy.ts';
import { realSetup } from '../support/real-table.ts';

const hasOpenssl = which.sync('openssl', { nothrow: true });

test.runIf(hasOpenssl)('behind an HTTPS proxy it signs in, stays live and installs', async () => {
  const club = await openClub();
  const proxy = await openProxy(club);
  const olive = await signInOwner(club);
  await olive.put('/club', { name: 'Fen', zone: 'UTC', reach: 'internet', publicUrl: proxy.url });
  const game = await foundCampaign(olive);
  const page = await (await openBrowser({ flags: [proxy.flag], whole: true })).device();

  await page.goto(proxy.url);
  await page.getByLabel('Paste a link').fill((await olive.post('/me/link')).url);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Open it' }).click();
  const live = page.waitForEvent('websocket');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByText('Ash Wastes').first().waitFor();
  expect((await live).url()).toMatch(/^wss:/);
  await olive.command(game, { type: 'retitle', title: 'Salt Flats' });
  await page.getByText('Salt Flats').first().waitFor();
  expect(await page.context().cookies()).toMatchObject([
    { name: '__Host-warclerk', secure: true, httpOnly: true },
  ]);

  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Every test's browser is incognito.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, manifest } = await devTools.send('Page.getAppManifest');
  expect([errors, manifest.display]).toEqual([[], 'kStandalone']);
  for (const { url, sizes } of manifest.icons) {
    const measure = async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    };
    expect(await page.evaluate(measure, url)).toBe(sizes);
  }

  const { id: battle } = await olive.post('/games', { ruleSet: 'battle', setup: realSetup() });
  await page.goto(`${proxy.url}/table/${battle}`);
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match('/last-table'))))
    .toBe(true);
  const heading = await page.getByRole('heading', { level: 1 }).textContent();
  await club.stop();
  await page.goto(proxy.url);
  await page.getByText('The club cannot be reached').waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to your last battle' }).click();
  await page.getByRole('heading', { name: heading }).waitFor();
});
