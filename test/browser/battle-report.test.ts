import { expect, test } from 'vitest';
import { ahead, battleBegun, centreOf, phaseOf, unitNamed } from '../support/battle-pages.ts';
import { DESKTOP, expectAccessible } from '../support/browser.ts';
import { press } from '../support/campaign-pages.ts';
import { savedReport } from '../support/report-pages.ts';

const MARKUP = '<script>alert(1)</script> & <b>bold</b>';

test('CLUB-22, HERO-21: a battle is written up with a photo, saved as one file and shared', async () => {
  const { game, players, browser, skipTo, deviceOf } = await battleBegun();
  const [olive, bob] = players;
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const aim = { to: ahead(battle, 0, centreOf(battle, 'Red Squad'), 6) };
  await olive.answer(game, 'phase', { do: 'move', unit: unitNamed(battle, 'Red Squad').id, aim });
  const write = (player, revision) =>
    player.command(game, { type: 'write-up', section: 1, text: 'Mine.', revision });
  await expect(write(olive, 0)).rejects.toThrow('not over yet');
  await bob.command(game, { type: 'concede', seat: 'p2' });

  const page = await deviceOf(olive);
  await page.getByRole('link', { name: 'Battle report' }).click();
  await page.getByRole('img', { name: 'The table at the end of turn 1' }).waitFor();
  expect(await page.locator('.report-move').count()).toBe(1);
  await press(page, 'Add words or photos to Turn 1');
  await page.getByLabel('Your words').fill(MARKUP);
  const buffer = await page.screenshot({ type: 'jpeg' });
  await page
    .getByLabel('Add a photo')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByLabel('Caption of photo 1').fill('The advance');
  await expectAccessible(page);
  await press(page, 'Save');
  await page.getByRole('figure', { name: 'The advance' }).waitFor();
  await expectAccessible(page);
  await expect(write(bob, 0)).rejects.toThrow('Somebody else has just changed this part');

  const html = await savedReport(page);
  expect(html).not.toMatch(/<script|https?:|\/api\//);
  const reader = await browser.device(DESKTOP);
  await reader.setContent(html);
  await reader.getByText(MARKUP, { exact: true }).waitFor();
  await reader.getByText(/Olive won by concession/).waitFor();
  expect(await reader.locator('figure img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
  expect(
    await reader.locator('.table-cloth').evaluate((cloth) => getComputedStyle(cloth).fill),
  ).not.toBe('rgb(0, 0, 0)');

  const { url } = await olive.post(`/games/${game}/links`, { kind: 'spectator' });
  const guest = await browser.device(DESKTOP);
  await guest.goto(url);
  await guest.getByRole('figure', { name: 'The advance' }).waitFor();
  expect(await guest.getByText('Add words or photos').count()).toBe(0);
  await expectAccessible(guest);
});
