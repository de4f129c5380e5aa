import { expect, test } from 'vitest';
import { signInOwner } from '../support/api.ts';
import { DESKTOP, expectAccessible, openBrowser } from '../support/browser.ts';
import { openChat } from '../support/chat.ts';
import { openClub } from '../support/club.ts';

test('the owner connects a channel, sees why a test failed, and takes a calendar', async () => {
  const { chatAddresses, discord, answers, posts } = await openChat();
  let lead = 0;
  const club = await openClub({ chatAddresses, now: () => Date.now() + lead });
  const page = await (await openBrowser()).signedIn(await signInOwner(club), `${club.url}/club`);
  const tap = (name) => page.getByRole('button', { name }).last().click();

  await page.getByLabel('Webhook address').fill(`${club.url}/channels/1`);
  await tap('Post there');
  await page.getByText('That is not a webhook.').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Webhook address').fill(discord);
  await tap('Post there');

  answers.push([404]);
  await tap('Send a test');
  await page.getByText(/Last failure.*\(404\)\. Nothing more is posted/).waitFor();
  await expectAccessible(page);
  lead += 1000;
  await tap('Send a test');
  await page.getByText('The last message arrived').waitFor();
  expect(posts.map(({ status }) => status)).toEqual([404, 200]);
  await page.setViewportSize(DESKTOP.viewport);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${club.url}/me`);
  await tap('Add to my calendar');
  const feed = await page.getByLabel('Address', { exact: true }).inputValue();
  await expectAccessible(page);
  expect(await (await fetch(feed)).text()).toMatch(/^BEGIN:VCALENDAR/);
  await page.keyboard.press('Escape');
  await tap('Withdraw the address');
  await page.getByText('No address opens your calendar now.').waitFor();
  expect((await fetch(feed)).status).toBe(404);
});
