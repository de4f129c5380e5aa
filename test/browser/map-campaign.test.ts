import { expect, test } from 'vitest';
import { campaignToYaml } from '../../src/games/map-campaign/campaign-file.ts';
import { defaultSettings } from '../../src/games/map-campaign/settings.ts';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import {
  campaignUnderWay,
  follow,
  NINE_SQUARES,
  openTab,
  order,
  press,
  sector,
  see,
  sheetsClosed,
  standings,
  takeLink,
} from '../support/campaign-pages.ts';
import { openClub } from '../support/club.ts';

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

const LIST = `format: warclerk-list
version: 1
name: Fen Patrol
units:
  - { name: Reeve, slot: HQ, points: 100, models: 1 }
  - { name: Wardens, slot: Troops, points: 200, models: 10 }
  - { name: Waders, slot: Troops, points: 150, models: 8 }
`;

async function uploadList(page) {
  await follow(page, 'Enter your army list, if you have one');
  await press(page, 'Enter a list');
  await page.getByLabel('Upload a list').setInputFiles(file('patrol.yaml', LIST));
  await press(page, 'Use this list');
  await sheetsClosed(page);
  await see(page, '450 points, 3 units');
  await openTab(page, 'Map');
}

const fateOf = (page, unit, fate) =>
  page.getByRole('group', { name: unit }).getByRole('radio', { name: fate });

test('three players go from invitation to winner on their phones, over plain HTTP', async () => {
  const club = await openClub();
  const browser = await openBrowser();

  const olive = await browser.device();
  await olive.goto(onClubHost(club.ownerLink));
  expect(await olive.evaluate(() => isSecureContext)).toBe(false);
  await olive.getByLabel('Your name').fill('Olive');
  await press(olive, 'Continue');
  await press(olive, 'Open the club');
  await follow(olive, 'New map campaign');
  await olive.getByLabel('Campaign name').fill('The Fens');
  const rules = campaignToYaml({ map: NINE_SQUARES, settings: { ...defaultSettings(), turns: 2 } });
  await olive.getByLabel('Load a file').setInputFiles(file('fens.yaml', rules));
  await see(olive, 'Loaded the map and the rules.');
  await press(olive, 'Create the campaign');
  const invitation = await takeLink(olive, 'Invite players');

  const players = [];
  for (const name of ['Ann', 'Bob', 'Cat']) {
    const page = await browser.device();
    await page.goto(invitation);
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Join');
    await see(page, `You are in, ${name}`);
    players.push(page);
  }
  const [ann, bob, cat] = players;
  await expectAccessible(cat);
  await uploadList(ann);
  await uploadList(bob);

  await press(olive, 'Start the campaign');
  await see(olive, 'Start with 3 players?');
  await press(olive, 'Start the campaign');
  // Each waits for their turn, whatever order the lots gave.
  await Promise.all(['A1', 'C1', 'A3'].map((at, index) => order(players[index], 'Land in', at)));

  await see(ann, 'Place your pin for turn 1');
  await sector(ann, 'C3').click();
  await ann.getByRole('status').getByRole('link', { name: 'MAP-5' }).waitFor();
  await expectAccessible(ann);
  await order(ann, 'Pin', 'B1');
  await see(ann, 'Your order: pin B1');
  await order(bob, 'Pin', 'B1');
  await order(cat, 'Pin', 'A2');
  await sector(cat, 'A2', 'held by Cat').waitFor();
  await see(cat, 'This turn you took A2.');

  await follow(ann, 'Briefing');
  await see(ann, 'The winner takes B1 (1 VP).');
  await press(ann, 'Offer a date');
  await expectAccessible(ann);
  const day = (await ann.getByLabel('When').inputValue()).slice(0, 10);
  await press(ann, 'Offer this date');
  await follow(bob, 'Answer');
  await press(bob, 'Accept');
  await see(ann, 'Accepted');
  await openTab(bob, 'Map');
  await press(ann, 'Propose a size');
  await ann.getByLabel('Points a side').fill('2000');
  await press(ann, 'Propose');
  await follow(bob, 'the battle for B1');
  await press(bob, 'Agree');
  await see(ann, '2,000 points a side');
  await expectAccessible(ann);

  await openTab(cat, 'Battles');
  await expectAccessible(cat);
  await follow(cat, "Tonight's battles, and who is free");
  await cat.getByLabel('Club night').fill(day);
  await cat.getByRole('heading', { name: 'Booked' }).waitFor();
  expect(await cat.locator('section:has(> h2:text-is("Free")) .banner').allInnerTexts()).toEqual([
    'Cat',
  ]);
  await expectAccessible(cat);
  await openTab(cat, 'Map');

  await press(ann, 'Report the result');
  await fateOf(ann, 'Ann has on the objective', 'A strong unit').check();
  await see(ann, 'Ann wins');
  await ann.getByText("Ann's units").click();
  await expectAccessible(ann);
  await press(ann, 'Send the report');
  await press(bob, 'Amend my units');
  await fateOf(bob, 'Waders', 'Destroyed').check();
  await press(bob, 'Confirm with these');
  await bob.getByRole('region', { name: 'Result' }).getByText("Bob's units").click();
  await bob.getByRole('listitem').filter({ hasText: 'Waders' }).getByText('Destroyed').waitFor();
  await expectAccessible(bob);

  // CORE-112: 100 for taking part and 100 for winning.
  await openTab(ann, 'Army');
  await see(ann, 'Wardens 200 experience');
  await expectAccessible(ann);

  await openTab(ann, 'Map');
  await order(ann, 'Pin', 'B2');
  await openTab(bob, 'Map');
  await order(bob, 'Fortify', 'C1');
  await press(cat, 'Pass');
  await press(cat, 'Pass');

  for (const page of players) await see(page, 'Ann wins the campaign');
  await sector(bob, 'C1', 'fortified to level 1').waitFor();
  await openTab(cat, 'Standings');
  await see(cat, 'VP as each turn ended');
  expect(await standings(cat)).toEqual([
    ['1', 'Ann', '3', '3', '1/1'],
    ['2', 'Cat', '2', '2', '0/0'],
    ['3', 'Bob', '1', '1', '0/1'],
  ]);
  await expectAccessible(cat);

  await follow(cat, 'Replay');
  await sector(cat, 'B2', 'held by Ann').waitFor();
  await cat.getByRole('slider').fill('1');
  await sector(cat, 'B2', 'held by Ann').waitFor({ state: 'detached' });
  await sector(cat, 'B1', 'held by Ann').waitFor();
  await expectAccessible(cat);

  await openTab(bob, 'News');
  await expect
    .poll(() => bob.getByRole('textbox', { name: 'For the group chat' }).inputValue())
    .toContain('• Ann wins the campaign.');
  await press(bob, 'Copy for the group chat');
  await see(bob, 'Copied');
  await expectAccessible(bob);
  const opening = bob.context().waitForEvent('page');
  await bob.getByRole('link', { name: 'MAP-14' }).click();
  const rulebook = await opening;
  expect(await rulebook.locator('.cited').innerText()).toMatch(/^MAP-14 /);
  await expectAccessible(rulebook);
  await rulebook.getByLabel('Find a rule').fill('Fortify redoubt');
  await see(rulebook, '1 rule found.');
  await see(rulebook, 'MAP-14');
}, 240_000);

test('MAP-13, MAP-15: a player is told that their pin is in line, or that it lands them again', async () => {
  const landings = { Ann: 'A2', Bob: 'B1', Cat: 'C2', Dee: 'C3' };
  const { game, owner, players, deviceOf } = await campaignUnderWay(landings);
  await owner.command(game, { type: 'set-controller', sector: 'C3', controller: 'p3', reason: '' });
  const dee = await deviceOf(players[3]);
  await see(dee, 'You hold no sector, so this pin lands you on the edge.');
  await players[3].answer(game, 'order', { type: 'pass' });

  for (const player of players.slice(0, 3))
    await player.answer(game, 'order', { type: 'pin', sector: 'B2' });
  const [{ waiting }] = Object.values((await owner.page(game)).view.battles);
  const third = await deviceOf(players[Number(waiting[0].slice(1)) - 1]);

  await see(third, 'Others pinned there too, and the battle for B2 is fought first.');
  expect(await dee.getByText('Your pin is in line').count()).toBe(0);
}, 120_000);

test('a third player commands a guard, and the challenger rolls what the briefing calls for', async () => {
  const specials = { A2: 'gun-emplacement', B2: 'mechanicus-complex', B1: 'tyranid-hive' };
  const sectors = NINE_SQUARES.sectors.map((one) => ({ ...one, special: specials[one.id] }));
  const { game, owner, players, deviceOf } = await campaignUnderWay(
    { Ann: 'A1', Bob: 'C3' },
    { map: { ...NINE_SQUARES, sectors } },
  );
  for (const held of ['A2', 'B2']) {
    await owner.command(game, {
      type: 'set-controller',
      sector: held,
      controller: 'p1',
      reason: '',
    });
  }
  await players[1].answer(game, 'order', { type: 'pass' });
  const [ann, bob] = await Promise.all(players.map((player) => deviceOf(player)));

  await order(ann, 'Attack', 'B1');
  await follow(ann, 'Briefing');
  await ann.getByRole('region', { name: 'Bombardment' }).getByRole('button').click();
  await ann.getByLabel('Enemy units on the table').fill('Swarm\nBrood');
  await press(ann, 'Open fire');
  await see(ann, /Brood: (missed|\d wounds? to save)/);
  await ann.getByRole('region', { name: 'Teleporter' }).getByRole('button').click();
  await ann.getByLabel('Unit', { exact: true }).fill('Wardens');
  await ann.getByLabel('Models').fill('10');
  await press(ann, 'Teleport');
  await see(ann, /Wardens: (arrives safely|\d+ wounds? with no armour save)/);
  await expectAccessible(ann);

  await see(bob, 'A guard needs a commander');
  await bob.getByRole('link', { name: 'The battle for B1' }).click();
  await press(bob, 'I will command it');
  await see(ann, 'Bob commands Tyranid hive guard');
  await press(bob, 'Report the result');
  await bob.getByLabel("Ann's victory points").fill('200');
  await press(bob, 'Send the report');
  await press(ann, 'Confirm');
  await openTab(ann, 'Map');
  await sector(ann, 'B1', 'held by Ann').waitFor();
}, 120_000);
