import { expect, test, vi } from 'vitest';
import { ironVigil } from '../../src/forces/samples/iron-vigil.ts';
import { eventually } from '../support/battle-pages.ts';
import { army, squad } from '../support/battle-table.ts';
import { DESKTOP, expectAccessible, onClubHost } from '../support/browser.ts';
import { follow, see } from '../support/campaign-pages.ts';
import {
  atTheTable,
  breeze,
  destroy,
  expectResult,
  heading,
  openUnit,
  start,
  tap,
  tell,
  throwDice,
} from '../support/companion.ts';
import { MISSIONS } from '../support/strike-games.ts';

// Each plays whole games, which is slow on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

const rifle = { name: 'Rifle', kind: 'rapid-fire', shots: 1, range: 24, strength: 4 };

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

test('CLUB-13, SF-27: Collect Supplies, from two names to six counters, through a loss of signal and a reload', async () => {
  const table = await atTheTable({ plainHttp: false });
  const { page, signal, olive, game, atClub } = table;
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (kind) => {
      window.heldAwake = kind;
      return request(kind);
    };
  });
  await start(page, 'collect-supplies', () => expectAccessible(page));
  await expectAccessible(page);
  await tap(page, 'Begin set-up', 'Done');
  await see(page, 'Olive: roll a die for the first turn');
  await expectAccessible(page);
  await throwDice(page, 5, 2);
  await tap(page, 'Yes');
  await see(page, 'Where does Olive deploy?');
  await expectAccessible(page);
  await breeze(page, page.getByText('Bob places Counter 3').first());
  await page.locator('.diagram svg').click({ position: { x: 170, y: 30 } });
  await eventually(async () => (await atClub()).markers[2]?.y).toBeLessThan(12);
  await tap(page, 'Move a marker');
  await page.getByLabel('Inches from the top').fill('20');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await eventually(async () => (await atClub()).markers[2]?.y).toBe(20);
  await expectAccessible(page);
  await breeze(page);
  await tap(page, 'Mission');
  await tell(page, 'Counter 1', 'Olive');
  await eventually(async () => (await atClub()).markers[0].side).toBe(0);
  await page.evaluate(() => navigator.serviceWorker.getRegistration('/table/'));
  await eventually(() => page.evaluate(async () => Boolean(await caches.match('/table/')))).toBe(
    true,
  );

  // The club takes this entry, but the phone never hears so.
  signal.become('deaf');
  await tell(page, 'Counter 2', 'Olive');
  await eventually(async () => (await atClub()).markers[1].side).toBe(0);
  signal.become('down');
  for (const number of [3, 4]) await tell(page, `Counter ${number}`, 'Olive');
  await see(page, 'No signal: 3 entries kept');
  await page.reload();
  await see(page, 'Olive holds 4 of the 6 counters needed');
  expect(await page.evaluate(() => window.heldAwake)).toBe('screen');
  await tap(page, 'Mission');
  await tell(page, 'Counter 5', 'Bob');
  await tap(page, 'Undo');
  await see(page, 'Bob holds 0 of the 6 counters needed');
  await expectAccessible(page);
  for (const number of [5, 6]) await tell(page, `Counter ${number}`, 'Olive');
  await see(page, 'Olive won by holding 6 supply counters');
  expect((await atClub()).result).toBeNull();

  signal.become('up');
  await expectResult(table, 'Olive won by holding 6 supply counters');
  const claims = (await olive.log(game())).filter(({ text }) => text.startsWith('Olive claimed'));
  expect(claims.map(({ text }) => text)).toEqual(
    [1, 2, 3, 4, 5, 6].map((number) => `Olive claimed Counter ${number}.`),
  );
  await expectAccessible(page);
});

test('CLUB-14, SF-29: Assassinate on two phones over plain HTTP, with a clash', async () => {
  const table = await atTheTable();
  const { page, browser, club, signal, atClub } = table;
  await start(page, 'assassinate');
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await tap(page, "Bob's phone");
  const link = new URL(await page.getByLabel('Link', { exact: true }).inputValue());
  await tap(page, 'Close');
  const bobs = await browser.device();
  await bobs.goto(onClubHost(club.url + link.pathname + link.hash));
  await bobs.locator('form button[type=submit]').click();
  await bobs.getByRole('button', { name: 'Begin set-up' }).waitFor();
  await breeze(page);
  await see(bobs, 'Turn 1 of 10');

  signal.become('down');
  await destroy(page, 'Bob', 'Unit 2');
  await destroy(bobs, 'Olive', 'Unit 3');
  await eventually(async () => (await atClub()).units[2].where).toBe('destroyed');
  signal.become('up');
  await page
    .getByLabel('On the other phone')
    .getByText('Nothing is left of Unit 3 (Olive)')
    .waitFor();
  await page.getByLabel('On this phone').getByText('Nothing is left of Unit 2 (Bob)').waitFor();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  expect((await atClub()).units[5].where).toBe('table');
  await tap(page, 'Keep both');
  await bobs.getByLabel("Bob's units").getByText('3 of 4 left').waitFor();
  await page.getByLabel("Olive's units").getByText('3 of 4 left').waitFor();

  await destroy(bobs, 'Olive', "Leader's unit");
  await expectResult(table, 'Bob won');
});

test('SF-32, SF-35: Recon, and then Destination with its mission sheet and its scatter', async () => {
  const table = await atTheTable();
  const { page } = table;

  await start(page, 'recon');
  await breeze(page);
  await see(page, 'Night: a unit sees');
  await openUnit(page, 'Olive', 'Unit 2');
  await expectAccessible(page);
  await tap(page, 'Close', 'Mission');
  for (const unit of [2, 3, 4]) await tell(page, "Olive: left by the enemy's edge", `Unit ${unit}`);
  await see(page, 'so the game ends with this turn');
  await expectAccessible(page);
  await tap(page, 'End turn');
  await expectResult(table, 'Olive won on units through, 3 to 0');

  await follow(page, 'Home');
  await start(page, 'destination');
  await follow(page, 'Mission sheet');
  await see(page, 'for 2 turns in a row');
  await expectAccessible(page);
  await page.goBack();
  await tap(page, 'Begin set-up', 'Done');
  await throwDice(page, 6, 1);
  await tap(page, 'Attack');
  await expectAccessible(page);
  await tap(page, 'Top right');
  await throwDice(page, 4, 5, 2);
  await see(page, '11" toward the top right');
  expect(await page.locator('.diagram-flight').textContent()).toBe('11"');
  await expectAccessible(page);
  await breeze(page);
  await tap(page, 'Mission');
  await tell(page, "Olive's leader", 'At the marker');
  await tap(page, 'End turn', 'End turn');
  await see(page, 'has stayed 1 of the 2 turns needed');
  await tap(page, 'End turn', 'End turn');
  await expectResult(table, 'Olive won by holding the destination');
});

test('SF-22, SF-40, SF-46: Ambush with an overwatch shot, and then Disaster', async () => {
  const table = await atTheTable();
  const { page } = table;
  await start(page, 'ambush');
  await tap(page, 'Begin set-up', 'Done');
  await throwDice(page, 6, 1);
  await tap(page, 'Attack');
  await breeze(page, page.getByRole('heading', { name: 'Olive deploys', exact: true }));
  await expectAccessible(page);
  await breeze(page);
  const [first, second] = (await page.locator('.status-side[aria-current]').textContent()).includes(
    'Olive',
  )
    ? ['Olive', 'Bob']
    : ['Bob', 'Olive'];
  await openUnit(page, first, "Leader's unit");
  await tap(page, 'Overwatch');
  await breeze(page);
  await page.getByLabel(`${first}'s units`).getByText('Cannot run, shoot, assault').waitFor();
  await tap(page, 'End turn');
  await page.locator('.status-side[aria-current]').getByText(second).waitFor();
  await expectAccessible(page);
  await tell(page, /on overwatch/, 'Fires');
  await page.getByRole('group', { name: /on overwatch/ }).waitFor({ state: 'detached' });
  await destroy(page, 'Bob', 'Unit 2', 'Unit 3');
  for (let turn = 2; turn <= 11; turn++) await tap(page, 'End turn');
  await see(page, 'This is the last turn');
  await tap(page, 'End turn');
  await expectResult(table, 'Bob won with 2 of 4 defending units left');

  await follow(page, 'Home');
  await start(page, 'disaster');
  await breeze(page);
  await tap(page, 'End turn', 'End turn');
  await throwDice(page, 3);
  await see(page, 'The areas grow 2": radius 5"');
  await tap(page, 'Mission');
  await expectAccessible(page);
  for (const unit of ["Leader's unit", 'Unit 2', 'Unit 3', 'Unit 4'])
    await tell(page, 'Bob: ended a move in a disaster area', unit);
  await expectResult(table, 'Olive won by wiping out the enemy');
});

test('CLUB-14, CORE-17: a standard mission with lists, and an attack with real dice', async () => {
  const table = await atTheTable();
  const { page, olive, browser, atClub } = table;
  const { id } = await olive.post('/games', {
    ruleSet: 'battle',
    setup: {
      mission: 'annihilation',
      deployment: 'pitched-battle',
      table: { real: true },
      sides: [
        { list: army(squad('Red Squad', { weapons: [rifle] })), seats: [{ founder: true }] },
        { list: army(squad('Blue Squad', { count: 6 })), seats: [{ founder: true, name: 'Bob' }] },
      ],
    },
  });
  await page.goto(new URL(`/games/${id}`, page.url()).href);
  await tap(page, 'Begin set-up');
  await throwDice(page, 6, 1);
  await breeze(page, page.getByText('Try to seize the first turn').first());
  await tap(page, 'No', 'Shooting');
  await expectAccessible(page);
  await tap(page, 'Shoot with Red Squad');
  await expectAccessible(page);
  await tap(page, 'Blue Squad 6 of 6', 'It stood still');
  await expectAccessible(page);
  await tap(page, 'Within 12"');
  await expectAccessible(page);
  await tap(page, 'None');
  await see(page, /Red Squad: roll 10 dice to hit.*needing 3\+/);
  await expectAccessible(page);
  await tap(page, '3', 'Type each die');
  await see(page, /roll 3 dice to wound/);
  await throwDice(page, 6, 5);
  await expectAccessible(page);
  await throwDice(page, 1);
  await see(page, /Blue Squad: roll 2 dice/);
  await tap(page, '1');
  await page.getByLabel("Bob's units").getByText('5 of 6').waitFor();
  await expectAccessible(page);
  await tap(page, 'Casualty: Blue Squad');
  await eventually(async () => (await atClub()).units[1].models.length).toBe(4);
  await openUnit(page, 'Bob', 'Blue Squad');
  await expectAccessible(page);
  await tap(page, 'Close', 'Assault');
  expect(await heading(page)).toBe('Turn 1: assault');

  const desk = await browser.signedIn(olive, page.url(), DESKTOP);
  await see(desk, 'Blue Squad lost a model');
  await expectAccessible(desk);
  await openUnit(page, 'Bob', 'Blue Squad');
  await tap(page, 'Destroyed');
  await expectResult(table, 'Olive won by wiping out the enemy');
  await tap(page, 'Undo');
  await eventually(async () => (await atClub()).result).toBeNull();
});

test("SF-15: a club's own mission and order are shown, and the players say who won", async () => {
  const table = await atTheTable();
  const { page, olive } = table;
  await olive.post('/variants', {
    format: 'warclerk-variant',
    version: 1,
    of: 'strike-force',
    name: 'Fen rules',
    mission: { name: 'Hold the Bridge', text: 'Be <b>alone</b> on the bridge.' },
    orders: [{ name: 'Dig In', text: 'Its cover is one better.' }],
  });
  await start(page, { label: 'Hold the Bridge' });
  await see(page, 'Be <b>alone</b> on the bridge.');
  await breeze(page);
  const first = await page.locator('.status-side[aria-current]').textContent();
  await openUnit(page, first.trim(), "Leader's unit");
  await tap(page, 'Dig In');
  await breeze(page);
  await see(page, 'is under Dig In: Its cover is one better.');
  await tap(page, 'Mission');
  await tell(page, 'The result', 'Bob has won');
  await expectResult(table, 'Bob won as the players judged it');
});

test('CLUB-13: the sheet of each Strike Force mission prints on one page', async () => {
  const { page } = await atTheTable();
  const home = page.url();
  for (const mission of MISSIONS) {
    await page.goto(home);
    await start(page, mission);
    await follow(page, 'Mission sheet');
    await see(page, 'Winner, and why');
    expect(pagesIn(await page.pdf({ format: 'A4' })), mission).toBe(1);
  }
});

test('CLUB-14: a list is picked on the start page, and what is removed by mistake is brought back', async () => {
  const { page, atClub } = await atTheTable();
  await page.emulateMedia({ colorScheme: 'dark' });
  await start(page, 'recon', async () => {
    await page.getByLabel('Side 1').getByRole('button', { name: 'Own list' }).click();
    await tap(page, 'Samples', `${ironVigil.name}, 400 points`, 'Use this list');
    await page.getByLabel('Points limit').waitFor();
    await expectAccessible(page);
  });
  await breeze(page);
  const standing = async () => (await atClub()).units.flatMap(({ models }) => models).length;
  await eventually(async () => (await atClub()).stage).toBe('playing');
  const all = await standing();
  await destroy(page, 'Bob', 'Unit 2');
  await tap(page, 'Casualty: Torch Watch');
  await destroy(page, 'Bob', 'Unit 3');
  await eventually(standing).toBe(all - 3);
  await openUnit(page, 'Bob', 'Unit 2');
  await tap(page, 'Bring back Unit 2');
  await openUnit(page, 'Olive', 'Torch Watch');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Bring back/ }).click();
  await eventually(standing).toBe(all - 1);
  await tap(page, 'Close');
  await page.getByLabel("Bob's units").getByText('3 of 4 left').waitFor();
});
