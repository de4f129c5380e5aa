import { expect, test } from 'vitest';
import { toSave } from '../../src/games/saved-list.ts';
import { clubOfFour } from '../support/battle-lobby.ts';
import { eventually } from '../support/battle-pages.ts';
import { skyRiders } from '../support/battle-table.ts';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { follow, press, see } from '../support/campaign-pages.ts';

test('a member saves a variant, which a list is checked by and a battle is played under', async () => {
  const { club, ann } = await clubOfFour();
  const { id } = await ann.post('/lists', { ...toSave(skyRiders), rules: 'strike-force' });
  const page = await (await openBrowser()).signedIn(ann, onClubHost(club.url));
  await follow(page, "The club's variants");
  await follow(page, 'New variant');
  await page.getByLabel('Name', { exact: true }).fill('Fen rules');
  await page.getByText('List limits').tap();
  await page.getByLabel('Allow jetbikes').check();
  await page.getByText('Assassinate', { exact: true }).tap();
  await page.getByLabel('Assassinate: turns').fill('4');
  await expectAccessible(page);
  await press(page, 'Add an order');
  await page.getByLabel('Name of order 1').fill('Dig In');
  await page.getByLabel('Rules of order 1').fill('Its cover save is <b>one</b> better.');
  await press(page, 'Add a mission');
  await page.getByLabel('Name of the mission').fill('Hold the Ford');
  await page.getByLabel('Rules of the mission').fill('Whoever is last on the ford wins.');
  await press(page, 'Save the variant');
  await see(page, 'Assassinate: turns, or 0 for no limit: 4 (usually 10)');
  await see(page, 'Its cover save is <b>one</b> better.');
  await expectAccessible(page);

  await page.goto(onClubHost(`${club.url}/lists/${id}`));
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await verdict.getByText('jetbikes, which are not allowed').waitFor();
  await page.getByLabel('Variant').selectOption('Fen rules');
  await verdict.getByText('jetbikes, which are not allowed').waitFor({ state: 'detached' });
  await eventually(async () => (await ann.get(`/lists/${id}`)).saved.variant?.name).toBe(
    'Fen rules',
  );

  await page.goto(onClubHost(`${club.url}/new/battle`));
  await page.getByLabel('Mission').selectOption('Hold the Ford');
  await see(page, 'Whoever is last on the ford wins.');
  await page.getByLabel('Mission').selectOption('Assassinate');
  await expectAccessible(page);
  const own = page.getByRole('region', { name: 'Your side' });
  await own.getByRole('button', { name: 'Own list' }).tap();
  await page.getByRole('button', { name: /Sky Riders/ }).tap();
  await see(page, 'The force has no leader yet');
  await page.getByLabel('Strike Force leader').selectOption({ index: 1 });
  await expectAccessible(page);
  await press(page, 'Use this list');
  await press(page, 'Lay out the table');

  await see(page, '10 over the limit of 120');
  await see(page, 'Waiting for a legal list from Ann');
  await expectAccessible(page);
  await press(page, 'Waive');
  await press(page, 'Waive it');
  await press(page, 'Ready');
  await page.getByRole('region', { name: 'What to do' }).waitFor();
  const game = new URL(page.url()).pathname.split('/')[2];
  expect((await ann.page(game)).view).toMatchObject({
    mission: 'assassinate',
    variant: { limits: { jetbikes: true }, figures: { 'assassinate-turns': 4 } },
  });
}, 180_000);
