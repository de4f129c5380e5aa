import { expect, test, vi } from 'vitest';
import { generateMap } from '../../src/games/map-campaign/map/generate.ts';
import { isLandingZone } from '../../src/games/map-campaign/map/sectors.ts';
import { foundCampaign, invite, signInOwner } from '../support/api.ts';
import { DESKTOP, expectAccessible, onClubHost, openBrowser, PHONE } from '../support/browser.ts';
import {
  campaignUnderWay,
  follow,
  NINE_SQUARES,
  openTab,
  order,
  press,
  sector,
  see,
  standings,
  takeLink,
} from '../support/campaign-pages.ts';
import { openClub } from '../support/club.ts';

vi.setConfig({ testTimeout: 120_000 });

const waitingOn = (page) => page.getByRole('region', { name: 'Waiting on' });

test('the organiser extends, pauses, acts for a player and resolves the turn', async () => {
  const { owner, players, deviceOf } = await campaignUnderWay({ Ann: 'A1', Bob: 'C1' });
  const olive = await deviceOf(owner, { ...PHONE, colorScheme: 'dark' });
  const ann = await deviceOf(players[0]);
  await openTab(olive, 'Organise');

  await press(olive, 'Set a deadline');
  await olive.getByLabel('New deadline').fill(`${new Date().getFullYear() + 1}-03-04T20:15`);
  await press(olive, 'Set the deadline');
  await see(ann, /Due \w+ 4 Mar.*20:15/);

  await press(olive, 'Pause');
  await see(ann, 'Paused.');
  await expectAccessible(olive);
  await press(olive, 'Resume');
  await ann.getByText('Paused.').waitFor({ state: 'detached' });

  const bobsRow = waitingOn(olive).getByRole('listitem').filter({ hasText: 'Bob' });
  await bobsRow.getByRole('link', { name: 'Act for' }).click();
  await order(olive, 'Pin', 'C2');
  await expectAccessible(olive);
  await press(olive, 'Stop');
  await openTab(olive, 'Organise');
  await waitingOn(olive).getByText('Ann').waitFor();
  expect(await bobsRow.count()).toBe(0);

  await press(olive, 'Resolve now');
  await see(olive, 'Whoever is still awaited passes.');
  await press(olive, 'Resolve now');
  await sector(ann, 'C2', 'held by Bob').waitFor();
  await openTab(ann, 'News');
  await see(ann, /Bob's order is in.*entered by Olive, as organiser/);
});

test('an organiser who plays confirms their own win over a guard that nobody commands', async () => {
  const sectors = NINE_SQUARES.sectors.map((one) =>
    one.id === 'B1' ? { ...one, special: 'tyranid-hive' } : one,
  );
  const club = await openClub();
  const owner = await signInOwner(club);
  const game = await foundCampaign(owner, { map: { ...NINE_SQUARES, sectors } });
  await owner.command(game, { type: 'play-too' });
  const [bob] = await invite(owner, game, ['Bob']);
  await owner.command(game, { type: 'start' });
  for (const _ of [owner, bob]) {
    const [seat] = (await owner.page(game)).prompts[0].seats;
    const [player, at] = seat === 'p1' ? [owner, 'A1'] : [bob, 'C3'];
    await player.answer(game, 'landing', { sector: at });
  }
  await bob.answer(game, 'order', { type: 'pass' });
  const browser = await openBrowser();
  const olive = await browser.signedIn(owner, onClubHost(`${club.url}/games/${game}`), PHONE);

  await order(olive, 'Attack', 'B1');
  await follow(olive, 'Briefing');
  await press(olive, 'Report the result');
  await olive.getByLabel("Olive's victory points").fill('200');
  await press(olive, 'Send the report');
  await see(olive, 'it stands when the turn is resolved');
  await press(olive, 'Confirm');
  await openTab(olive, 'Map');
  await sector(olive, 'B1', 'held by Olive').waitFor();
});

test('the organiser rules on a dispute, corrects it after a preview, and awards a forfeit', async () => {
  const { game, owner, players, deviceOf } = await campaignUnderWay({ Ann: 'A1', Bob: 'C1' });
  const clash = (at) =>
    Promise.all(players.map((player) => player.answer(game, 'order', { type: 'pin', sector: at })));
  await clash('B1');
  const sides = { p1: { objective: 'strong', points: 0 }, p2: { objective: 'none', points: 0 } };
  await players[0].answer(game, 'result', { sides });
  const olive = await deviceOf(owner, DESKTOP);
  const bob = await deviceOf(players[1]);

  await follow(bob, 'Check it');
  await press(bob, 'Dispute');
  await bob.getByLabel('What is wrong with it?').fill('That unit was falling back');
  await press(bob, 'Send to the organiser');
  await follow(olive, 'Rule on it');
  await see(olive, 'That unit was falling back');
  await press(olive, 'Rule on it');
  await press(olive, 'See what would change');
  await press(olive, 'Settle it so');
  await sector(olive, 'B1', 'held by Ann').waitFor();

  await press(olive, 'Correct the result');
  await olive.getByRole('group', { name: 'Ann has' }).getByLabel('Nothing').check();
  await olive.getByLabel("Bob's victory points").fill('200');
  await press(olive, 'See what would change');
  const changes = olive.getByRole('list', { name: 'Standings that would change' });
  await changes.waitFor();
  expect(await changes.getByRole('listitem').allTextContents()).toEqual([
    'Bob1 → 2 VP',
    'Ann2 → 1 VP',
  ]);
  expect((await owner.page(game)).view.holdings.B1.controller).toBe('p1');
  await expectAccessible(olive);
  await press(olive, 'Correct it');
  await sector(olive, 'B1', 'held by Bob').waitFor();

  await players[0].answer(game, 'order', { type: 'pin', sector: 'B1' });
  await players[1].answer(game, 'order', { type: 'pass' });
  const { subject: battle } = await players[0].prompt(game, 'result');
  const date = `${new Date().getFullYear() + 1}-03-04T19:00`;
  await players[0].command(game, { type: 'offer-date', seat: 'p1', battle, date });
  await openTab(olive, 'Organise');
  const unanswered = waitingOn(olive).getByRole('listitem').filter({ hasText: 'unanswered' });
  await unanswered.getByRole('link', { name: 'Open' }).click();
  await press(olive, 'Rule on it');
  await olive.getByRole('group', { name: 'Who forfeits?' }).getByLabel('Bob').check();
  await press(olive, 'See what would change');
  await press(olive, 'Settle it so');
  await sector(olive, 'B1', 'held by Ann').waitFor();
});

test('the organiser restores a phone, hands a seat over, and adds a player and a colleague', async () => {
  const { browser, owner, players, deviceOf } = await campaignUnderWay({ Ann: 'A1', Bob: 'C1' });
  const olive = await deviceOf(owner);
  const lostPhone = await deviceOf(players[0]);
  async function accept(link, button, name) {
    const page = await browser.device();
    await page.goto(link);
    if (name) await page.getByLabel('Your name').fill(name);
    await press(page, button);
    return page;
  }
  await openTab(olive, 'Organise');

  await press(olive, 'Manage Ann');
  await expectAccessible(olive);
  const ann = await accept(await takeLink(olive, 'Restore a lost phone'), 'Sign in');
  await sector(ann, 'A1', 'held by Ann, you can fortify').waitFor();
  await see(lostPhone, 'This game cannot be opened');

  await press(olive, 'Manage Bob');
  const handOver = await takeLink(olive, 'Hand the seat to someone else');
  const dee = await accept(handOver, 'Take the seat', 'Dee');
  await sector(dee, 'C1', 'held by Dee, you can fortify').waitFor();

  await press(olive, 'Add a late player');
  await olive.getByLabel('Name').fill('Eve');
  await press(olive, 'Add');
  await press(olive, 'Manage Eve');
  const eve = await accept(await takeLink(olive, 'Put this seat on a phone'), 'Take the seat');
  await order(eve, 'Pin', 'C3');
  await see(eve, 'Your order: pin C3');

  const fay = await accept(
    await takeLink(olive, 'Add a co-organiser'),
    'Become an organiser',
    'Fay',
  );
  await openTab(fay, 'Organise');
  await waitingOn(fay).getByText('Dee').waitFor();
});

test('home tells the organiser of a player on paper, whose pin and result they enter', async () => {
  const { game, owner, players, deviceOf } = await campaignUnderWay({ Ann: 'A1', Bob: 'C1' });
  await owner.put('/club', { name: 'Fen Gamers', zone: 'UTC', reach: 'computer' });
  await owner.command(game, { type: 'add-seat', name: 'Pat' });
  for (const [at, pin] of ['A2', 'C2'].entries())
    await players[at].answer(game, 'order', { type: 'pin', sector: pin });
  expect((await players[0].get('/games'))[0].onPaper).toEqual([]);
  const olive = await deviceOf(owner);

  await follow(olive, 'Home');
  await see(olive, 'Enter moves for Pat, on paper');
  await follow(olive, 'Organise');
  await follow(olive, 'Act for');
  await order(olive, 'Pin', 'A2');
  await press(olive, 'Stop');
  await olive.getByRole('region', { name: 'Yours to enter' }).getByRole('link').click();
  await press(olive, 'Enter the result');
  await olive.getByRole('group', { name: 'Pat has' }).getByLabel('A strong unit').check();
  await press(olive, 'See what would change');
  await press(olive, 'Settle it so');
  await see(olive, 'Pat beats Ann, holding the objective.');
});

test('an organiser who plays is blind to sealed pins, as a spectator is', async () => {
  const { browser, game, owner, players, deviceOf } = await campaignUnderWay({
    Ann: 'A1',
    Bob: 'C1',
  });
  await players[0].answer(game, 'order', { type: 'pin', sector: 'A2' });
  const olive = await deviceOf(owner, DESKTOP);
  await sector(olive, 'A2', 'pinned by Ann').waitFor();

  await openTab(olive, 'Organise');
  await press(olive, 'I play too');
  await sector(olive, 'A2', 'pinned by Ann').waitFor({ state: 'detached' });
  expect(await olive.getByLabel('Keep me blind to secrets').isChecked()).toBe(true);

  await openTab(olive, 'News');
  const spectator = await browser.device();
  await spectator.goto(await takeLink(olive, 'Spectator link'));
  expect(await sector(spectator, 'A2').getAttribute('aria-label')).toBe('A2, Plains');
  await expectAccessible(spectator);
});

test('a crowded campaign with long names fits a phone, and its wall map one sheet', async () => {
  const map = generateMap({ players: 14, shape: 'hexes', seed: 'crowd' });
  const landings = map.sectors
    .filter(isLandingZone)
    .slice(0, 14)
    .map(({ id }, index) => [String(index).padEnd(40, 'W'), id]);
  const { players, deviceOf } = await campaignUnderWay(Object.fromEntries(landings), { map });
  const page = await deviceOf(players[0]);
  await see(page, 'Place your pin');
  await expectAccessible(page);

  await openTab(page, 'Standings');
  await follow(page, 'Wall map');
  await page.getByRole('img', { name: 'Campaign map' }).waitFor();
  expect(await standings(page)).toHaveLength(14);
  await expectAccessible(page);
  const pdf = await page.pdf({ format: 'A4', preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
