import { expect, test } from 'vitest';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { campaignUnderWay, press, see, sheetsClosed } from '../support/campaign-pages.ts';
import { leagueUnderWay } from '../support/league-club.ts';

test("CLUB-1: a started campaign's invitation says so before it asks for a name", async () => {
  const { browser, owner, game } = await campaignUnderWay({ Ann: 'A1', Bob: 'C1' });
  const late = await browser.device();
  await late.goto(onClubHost((await owner.link(game, 'invitation')).url));

  await see(late, 'This has already started.');
  expect(await late.getByLabel('Your name').count()).toBe(0);
  await expectAccessible(late);
});

test('CLUB-5, MAP-20: a battle that drags on says what is left, and its report loses no unit', async () => {
  const { owner, game, players, deviceOf, address } = await campaignUnderWay({
    Ann: 'A1',
    Bob: 'C1',
  });
  for (const player of players) await player.answer(game, 'order', { type: 'pin', sector: 'B1' });
  const date = new Date(Date.now() + 3_600_000).toISOString().slice(0, 16);
  await players[1].command(game, { type: 'offer-date', seat: 'p2', battle: 'b1', date });
  await players[1].command(game, { type: 'postpone', seat: 'p2', battle: 'b1' });
  const ann = await deviceOf(players[0]);
  await ann.goto(`${address}/battles/b1`);
  await see(ann, 'It must be fought by the end of turn 2, or it is a draw.');
  await ann.getByRole('button', { name: 'Accept' }).waitFor();

  await press(ann, 'Report the result');
  const units = ann.locator('dialog details', { hasText: "Ann's units" });
  await units.locator('summary').click();
  await units.getByLabel('A unit').fill('Old Guard');
  await press(ann, 'Send the report');
  await units.getByRole('button', { name: 'Add' }).click();
  await press(ann, 'Send the report');
  await sheetsClosed(ann);
  const { reported } = (await owner.page(game)).view.battles.b1;
  expect(reported.judgement.units.p1).toMatchObject([{ name: 'Old Guard' }]);
});

test('CLUB-5: a date that has passed can no longer be accepted', async () => {
  // The offer is made in 2020, and the page is opened today.
  const now = () => Date.parse('2020-01-06T12:00Z');
  const { game, players, deviceOf, address } = await campaignUnderWay(
    { Ann: 'A1', Bob: 'C1' },
    {},
    { now },
  );
  for (const player of players) await player.answer(game, 'order', { type: 'pin', sector: 'B1' });
  const date = '2020-01-07T19:00';
  await players[1].command(game, { type: 'offer-date', seat: 'p2', battle: 'b1', date });
  const ann = await deviceOf(players[0]);
  await ann.goto(`${address}/battles/b1`);

  await see(ann, 'That date has passed.');
  expect(await ann.getByRole('button', { name: 'Accept' }).count()).toBe(0);
});

test('KT-5: after the last result the next round is in sight, and a meeting can end a round short', async () => {
  const onPaper = [...'CDEFGHIJKL'];
  const { club, olive, game } = await leagueUnderWay(['Ada', 'Ben'], { onPaper });
  const others = Object.keys((await olive.page(game)).view.battles).slice(0, -1);
  for (const battle of others)
    await olive.command(game, { type: 'decide', battle, ruling: { how: 'unfought' } });
  const browser = await openBrowser();
  const page = await browser.signedIn(olive, onClubHost(`${club.url}/games/${game}`));
  await page.getByRole('button', { name: 'Draw' }).waitFor();
  await page.locator('.desk').evaluate((desk) => desk.scrollTo(0, 400));
  await press(page, 'Draw');
  await press(page, 'Enter it');
  const pair = page.getByRole('button', { name: 'Pair round 2' });
  await expect.poll(async () => (await pair.boundingBox()).y).toBeGreaterThan(50);

  await press(page, 'Skip to week 2');
  await see(page, 'Week 1 ends after 1 round.');
  await press(page, 'Skip to week 2');
  await see(page, 'Round 2: Fog of War');
  await see(page, 'Week 2: 0 of 12 players checked in.');
});

test('a league that has just ended is on the first screen of Home, with its winner', async () => {
  const { club, olive, game, players } = await leagueUnderWay(['Ada', 'Ben']);
  const ruling = { how: 'forfeit', against: 'p1' };
  await olive.command(game, { type: 'decide', battle: 'r1-1', ruling });
  await olive.command(game, { type: 'give-awards' });
  const ada = await (await openBrowser()).signedIn(players[0], onClubHost(club.url));

  const { y } = await ada.getByText('Kill Team league · Won by Ben').boundingBox();
  expect(y).toBeLessThan(ada.viewportSize().height / 2);
});
