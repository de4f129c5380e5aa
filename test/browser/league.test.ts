import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { invite, signInOwner } from '../support/api.ts';
import { DESKTOP, expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import {
  follow,
  press,
  see,
  sheetsClosed,
  standings,
  takeLink,
} from '../support/campaign-pages.ts';
import { openClub } from '../support/club.ts';
import { breeze, throwDice } from '../support/companion.ts';
import { foundLeague, leagueUnderWay } from '../support/league-club.ts';

const SHEET = 'Sunday sign-ups\n\nNo.;Name\n1;Zoë\n\n2;=Cy\n3;Dev\n4;Esmé\n5;Finn\n';
/** The earlier of any two wins, so that Ada wins every game. */
const PECKING_ORDER = ['Ada', 'Ben', 'Zoë', '=Cy', 'Dev', 'Esmé', 'Finn'];

const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'League' }).getByRole('link', { name }).click();

async function send(page, ...buttons) {
  for (const button of buttons) await press(page, button);
  await sheetsClosed(page);
}

async function join(browser, invitation, name) {
  const page = await browser.device();
  await page.goto(onClubHost(invitation));
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await follow(page, 'Your team');
  await press(page, 'Enter a list');
  await press(page, 'Samples');
  await page
    .getByRole('button', { name: /, 200 points$/ })
    .nth(name.charCodeAt(0) % 2)
    .click();
  await send(page, 'Use this list');
  return page;
}

async function submit(page) {
  await send(page, 'Submit the list', 'Submit the list');
  await see(page, 'Submitted and locked');
  expect(await page.getByRole('button', { name: 'Change list' }).count()).toBe(0);
  await openTab(page, 'Round');
}

/** A real JPEG, with a location after its first marker. */
async function photo(page) {
  const jpeg = await page.screenshot({ type: 'jpeg' });
  const place = Buffer.from('\xff\xe1\0\x10Exif\0\0GPS 51.5', 'latin1');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), place, jpeg.subarray(2)]);
  return { name: 'team.jpg', mimeType: 'image/jpeg', buffer };
}

/** The organiser enters every result that is still wanted, in two taps each. */
async function enterResults(olive, round) {
  const rows = olive.getByRole('region', { name: `Round ${round}`, exact: true }).locator('li');
  const open = rows.filter({ has: olive.getByRole('button', { name: 'Draw' }) });
  await rows.first().waitFor();
  while ((await open.count()) > 0) {
    const names = await open.first().locator('.banner').allTextContents();
    await send(olive, `${PECKING_ORDER.find((name) => names.includes(name))} won`, 'Enter it');
  }
}

/** Gives Ada and Ben a game with each other, whatever the draw was. */
async function bringTogether(olive) {
  await press(olive, 'Swap');
  const labels = await olive.getByLabel('This player').locator('option').allTextContents();
  const label = (name) => labels.find((each) => each.startsWith(name));
  const [host, guest] = label('Ada').includes('bye') ? ['Ben', 'Ada'] : ['Ada', 'Ben'];
  const place = label(host).slice(host.length);
  const rival = labels.find((each) => each.endsWith(place) && each !== label(host));
  if (rival === label(guest)) return send(olive, 'Close');
  await olive.getByLabel('This player').selectOption({ label: rival });
  await olive.getByLabel('Changes places with').selectOption({ label: label(guest) });
  await send(olive, 'Swap them');
}

/** Ben loses half his team, passes one break test on real dice, and fails the next. */
async function playInCompanion(ada) {
  await press(ada, 'Companion');
  await breeze(ada);
  const team = ada.getByLabel("Ben's units");
  const models = await team.locator('li.roster-row').count();
  for (let left = models; left > models / 2; left--) {
    await team
      .getByRole('button', { name: /^Casualty/ })
      .last()
      .click();
    await team.getByText(`${left - 1} of ${models} left`).waitFor();
  }
  await expectAccessible(ada);
  const breakTest = ada.getByText('Ben: roll 2 dice for a break test');
  for (const face of [1, 6]) {
    await breeze(ada, breakTest);
    await throwDice(ada, face, face);
    await breakTest.waitFor({ state: 'detached' });
  }
  await see(ada, 'by driving the enemy off');
  await expectAccessible(ada);
  await follow(ada, 'Back to Sundays');
}

test('seven players go through eight rounds to both awards, on phones and a wall', async () => {
  const club = await openClub();
  const browser = await openBrowser();
  const owner = await signInOwner(club);
  await owner.put('/club', { name: 'Fen Games', zone: 'UTC', reach: 'computer' });
  const olive = await browser.signedIn(owner, onClubHost(club.url));
  await follow(olive, 'New Kill Team league');
  await olive.getByLabel('League name').fill('Sundays');
  await expectAccessible(olive);
  await press(olive, 'Create the league');

  // Two sign up by the code, and five are on a spreadsheet.
  const invitation = await takeLink(olive, 'Invite players');
  const ada = await join(browser, invitation, 'Ada');
  await press(ada, 'Name the specialists');
  await ada.getByLabel('Rule of specialist 1').selectOption({ label: 'Rage' });
  await send(ada, 'Save');
  await see(ada, ': Rage');
  await ada.getByLabel('Add a photo').setInputFiles(await photo(ada));
  const picture = await ada.getByAltText("Ada's team").getAttribute('src');
  expect(`${(await owner.send('GET', picture.slice(7))).bytes}`).not.toContain('GPS 51.5');
  await expectAccessible(ada);
  await submit(ada);
  const ben = await join(browser, invitation, 'Ben');
  await submit(ben);
  await press(olive, 'Add by name');
  await olive
    .getByLabel("Read a spreadsheet's CSV")
    .setInputFiles({ name: 'sign-up.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await send(olive, 'Add 5 players');

  await openTab(olive, 'Organise');
  const wall = await browser.device(DESKTOP);
  await wall.goto(onClubHost(await takeLink(olive, 'Link for the wall')));
  await follow(wall, 'Wall screen');
  await openTab(olive, 'Round');

  // Round 1: check-in, the clock, and a game in the companion.
  await press(ada, 'I am here');
  await see(olive, '1 of 7 players checked in');
  await press(olive, 'Inspect: Ada');
  await olive.getByLabel('Painted and based').check();
  await send(olive, 'Close');
  await press(olive, 'Everyone is here');
  await see(olive, '7 of 7');
  await expectAccessible(olive);
  await press(olive, 'Pair round 1');
  await see(olive, 'have not had their teams inspected.');
  await send(olive, 'Pair round 1');
  await bringTogether(olive);
  await press(olive, 'Start the clock');
  // A phone whose own clock is twenty minutes fast counts down with the rest.
  await ada.clock.setSystemTime(Date.now() + 20 * 60_000);
  await ada.reload();
  for (const page of [ada, wall]) await page.getByRole('timer').getByText('left').first().waitFor();
  expect(await ada.getByRole('region', { name: 'Your game' }).textContent()).toMatch(
    /Round 1: Kill Team.*Table \d(60:00|5\d:\d\d) left.*against Ben/,
  );
  for (const page of [ada, olive, wall]) await expectAccessible(page);
  await follow(olive, 'Print');
  await follow(olive, 'Result slips');
  await expect.poll(() => olive.locator('.slip').count()).toBe(3);
  await expectAccessible(olive);
  await follow(olive, 'League');
  await playInCompanion(ada);
  await see(ben, 'The table reports');
  await press(ben, 'Confirm');
  await see(olive, /^Ada won$/);
  await olive.locator('li', { hasText: 'Ada' }).getByText('Draw').waitFor({ state: 'detached' });
  await enterResults(olive, 1);

  // Round 2: a two-tap report, disputed and ruled on.
  await press(olive, 'Pair round 2');
  await bringTogether(olive);
  await see(ben, /against Ada/);
  await send(ben, 'I won', 'Send the report');
  await press(ada, 'Dispute');
  await ada.getByLabel('What is wrong with it?').fill('He broke first');
  await send(ada, 'Send to the organiser');
  await follow(olive, 'Rule on it');
  await press(olive, 'Rule on it');
  await olive.getByRole('radio', { name: 'Ada' }).check();
  await olive.getByLabel('By Ada').fill('150');
  await send(olive, 'See what would change', 'Settle it so');
  await expectAccessible(olive);
  await openTab(olive, 'Round');
  await enterResults(olive, 2);

  for (let round = 3; round <= 8; round++) {
    if (round % 2 === 1) await press(olive, 'Everyone is here');
    // Finn misses a round.
    if (round === 3) {
      await see(olive, '7 of 7');
      await olive.getByRole('checkbox', { name: 'Finn' }).uncheck();
      await see(olive, '6 of 7');
    }
    if (round === 4) await olive.getByRole('checkbox', { name: 'Finn' }).check();
    if (round === 4) await see(olive, '7 of 7');
    await press(olive, `Pair round ${round}`);
    await enterResults(olive, round);
  }

  await openTab(olive, 'Gallery');
  for (const [name, mark] of Object.entries({ Ada: '7', Zoë: '9' })) {
    await press(olive, `Mark: ${name}`);
    for (const radio of await olive.getByRole('radio', { name: mark }).all()) await radio.check();
    if (name === 'Ada') await expectAccessible(olive);
    await send(olive, 'Save the marks');
  }
  await send(olive, 'Announce the awards', 'Announce the awards');
  await expectAccessible(olive);
  await see(wall, 'Veteran Sergeant Ada');
  await see(wall, 'Best Painted/Theme Zoë');
  // 150 by the ruling, and in the companion a squad of 90 and a fifth of one of 104.
  expect((await standings(wall))[0]).toEqual(['1', 'Ada', '8', '8‑0‑0', '260']);

  await openTab(ben, 'Standings');
  const [download] = await Promise.all([ben.waitForEvent('download'), press(ben, 'Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/\n1,Ada,8,8,0,0,.*,"'=Cy",/s);
  await expectAccessible(ben);
  await follow(ben, 'Certificates');
  await ben.getByRole('region', { name: 'Best Painted/Theme: Zoë' }).waitFor();
  expect(`${await ben.pdf()}`.match(/\/Type \/Page\b/g)).toHaveLength(2);
}, 600_000);

test('the demo opens on a game to play, which goes to the virtual table and back', async () => {
  const club = await openClub();
  const owner = await signInOwner(club);
  await owner.put('/club', { name: 'Fen Games', zone: 'UTC', reach: 'computer' });
  const page = await (await openBrowser()).signedIn(owner, onClubHost(club.url), DESKTOP);
  await page.getByRole('region', { name: 'Kill Team league' }).getByRole('button').click();
  await see(page, 'Round 4: Fog of War');
  await expectAccessible(page);

  await press(page, 'Virtual table');
  await see(page, 'Time limit.');
  await follow(page, 'Back to Sunday Kill Team');
  await see(page, 'Go to the virtual table');
});

test("a game's page says who has no list, and tells a stranger whom to ask", async () => {
  const club = await openClub();
  const olive = await signInOwner(club);
  const game = await foundLeague(olive);
  const players = await invite(olive, game, ['Ann', 'Bob']);
  await olive.command(game, { type: 'check-in-everyone' });
  await olive.command(game, { type: 'pair', round: 1, regardless: true });
  const address = onClubHost(`${club.url}/games/${game}/battles/r1-1`);
  const browser = await openBrowser();

  const ann = await browser.signedIn(players[0], address);
  await ann.getByRole('link', { name: 'Bob No list entered' }).waitFor();
  const stranger = await browser.device();
  await stranger.goto(address);
  await see(stranger, 'ask your organiser for a new link');
  await expectAccessible(stranger);
});

test("KT-5: a league's table shows its round's clock", async () => {
  const { club, olive, game, players } = await leagueUnderWay(['Ann', 'Bob']);
  await olive.command(game, { type: 'set-clock', round: 1, to: 25 });
  const address = onClubHost(`${club.url}/games/${game}/battles/r1-1`);
  const page = await (await openBrowser()).signedIn(players[0], address);
  await press(page, 'Companion');
  await page.getByRole('region', { name: 'Round clock' }).getByText('25:00').waitFor();
  await expectAccessible(page);
});
