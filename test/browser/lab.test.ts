import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { signInOwner } from '../support/api.ts';
import { DESKTOP, expectAccessible, openBrowser } from '../support/browser.ts';
import { openClub, scratchFolder } from '../support/club.ts';

const STEADY = {
  format: 'warclerk-variant',
  version: 1,
  of: 'kill-team',
  name: '<b>Steady</b>',
  figures: { 'break-tests-worsen': 0 },
};

test('a run is started and cancelled, a variant is compared with the book, and a game is replayed', async () => {
  const club = await openClub();
  const owner = await signInOwner(club);
  await owner.put('/club', { name: 'Fen Games', zone: 'UTC', reach: 'computer' });
  await owner.post('/variants', STEADY);
  const browser = await openBrowser();
  const page = await browser.signedIn(owner, club.url);
  const tap = (name, role = 'button') => page.getByRole(role, { name }).first().click();
  const heading = (name) => page.getByRole('heading', { name }).first().waitFor();

  await tap('The balance lab', 'link');
  await tap('New run', 'link');
  await page.getByLabel('What to play').selectOption('map-campaign');
  await page.getByText('Sweep a setting').click();
  await page.getByLabel('Values').fill('2, 3, 4');
  await page.getByLabel('Games of each').fill('10000');
  await expectAccessible(page);
  await tap('Start the run');
  await page.getByRole('progressbar').waitFor();
  await heading(/^(Fair|Not fair|Uneven|Too early)/);
  await tap('Cancel');
  await page.getByText(/^Cancelled after \d+ of 30,000 games/).waitFor();
  await page.getByText('Players: 2, in full').click();
  await heading('How the players spread out');
  await expectAccessible(page);
  await tap('Watch a game');
  await tap('Watch it');
  await tap('Step on');
  await heading('Turn 2 of 10');
  await expectAccessible(page);

  await page.goto(`${club.url}/variants`);
  await tap('Is this fair?', 'link');
  await page.getByLabel('Games of each').fill('2');
  await expectAccessible(page);
  await tap('Start the run');
  await page.getByText('Finished: 4 games').waitFor();
  await page.getByRole('region', { name: 'Verdict: <b>Steady</b>' }).waitFor();
  await page.getByRole('region', { name: 'Verdict: By the book' }).waitFor();
  await heading('Neither is shown to be fairer');
  await expectAccessible(page);

  const saved = page.waitForEvent('download');
  await tap('Save');
  const file = join(scratchFolder(), 'report.html');
  await (await saved).saveAs(file);
  const wall = await browser.device({ ...DESKTOP, colorScheme: 'dark' });
  await wall.goto(pathToFileURL(file).href);
  expect(await wall.getByRole('img', { name: /^Most models fell/ }).count()).toBe(2);
  await expectAccessible(wall);

  await tap(/^(Won|Drawn) /, 'link');
  await heading(/^Game \d: By the book$/);
  await page.getByRole('slider').press('End');
  await page
    .getByText(/ won |^A draw /)
    .first()
    .waitFor();
  await tap('Back to the report', 'link');
  await tap('The balance lab', 'link');
  await page.getByText('Finished: 4 games').waitFor();
  expect(await page.getByRole('region', { name: 'Your runs' }).getByRole('link').count()).toBe(2);
});
