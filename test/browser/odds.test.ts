import { expect, test } from 'vitest';
import { signInOwner } from '../support/api.ts';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { see } from '../support/campaign-pages.ts';
import { openClub } from '../support/club.ts';

test('a player works out the odds of a volley, a shot at a tank and a test', async () => {
  const club = await openClub();
  const owner = await signInOwner(club);
  const page = await (await openBrowser()).signedIn(owner, onClubHost(`${club.url}/odds`));

  // Hit on 3+, wound on 4+, fail a 3+ save: one in nine.
  await page.getByLabel('Shots').fill('18');
  await page.getByLabel('Save', { exact: true }).selectOption('3');
  await see(page, '2.00 unsaved wounds on average');
  // (8/9) to the 18th.
  expect(await page.getByRole('row').nth(1).innerText()).toMatch(/^0\s+12\.0%\s+100\.0%$/);
  await expectAccessible(page);
  await page.getByLabel('Shots').fill('1001');
  await see(page, 'Shots must be a whole number from 1 to 1000.');

  await page.getByLabel('Shots').fill('1');
  await page.getByRole('radio', { name: 'Vehicle' }).check();
  await page.getByLabel('Strength').selectOption('8');
  await page.getByLabel('AP').selectOption('2');
  await page.getByLabel('Armour').selectOption('14');
  await page.getByLabel('Lance').check();
  // Two thirds hit, a third of those penetrate, and a third of those wreck.
  await see(page, '7.4% to wreck it');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Ld test' }).check();
  await page.getByLabel('Modifier').selectOption('-1');
  await see(page, '58.3% to pass');
}, 120_000);
