import { expect, test } from 'vitest';
import { middle } from '../../src/battle/geometry/point.ts';
import { rectangle } from '../../src/battle/geometry/polygon.ts';
import { clubOfFour, duel, foundBattle } from '../support/battle-lobby.ts';
import { DESKTOP, expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { see } from '../support/campaign-pages.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function gameOf(page) {
  await page.waitForURL('**/games/*');
  return new URL(page.url()).pathname.split('/')[2];
}

test.each([
  ['wins', [6, 1]],
  ['loses', [1, 6]],
])(
  'a newcomer who %s the roll-off goes from home to deploying in three taps',
  async (how, faces) => {
    const script = [...faces];
    const { club, ann } = await clubOfFour({ dice: { roll: () => script.shift() ?? 1 } });
    const page = await (await openBrowser()).signedIn(ann, onClubHost(club.url));
    await see(page, 'Welcome, Ann');
    await expectAccessible(page);

    await button(page, 'Play a bot').tap();
    const game = await gameOf(page);
    await club.botsDone();
    expect((await ann.prompt(game, 'choice')) !== undefined).toBe(how === 'wins');
    // Whoever wins the roll-off chooses to go first, and then chooses a side.
    for (let taps = 1; taps < 3; taps++) {
      const asked = await ann.prompt(game, 'choice');
      if (!asked) break;
      // A click, since two taps as quick as a test's would be taken for a double tap.
      await page.getByRole('button', { name: asked.options.options[0].label }).click();
      await expect.poll(async () => (await ann.prompt(game, 'choice'))?.id).not.toBe(asked.id);
      await club.botsDone();
    }

    expect(await ann.prompt(game, 'deploy')).toBeDefined();
    await page.getByRole('region', { name: 'What to do' }).waitFor();
    await page.getByRole('link', { name: 'Home' }).tap();
    const entry = page.getByRole('region', { name: 'Your battles' }).getByRole('link');
    await expect.poll(() => entry.innerText()).toMatch(/Ann v Tactician bot.*Your move/s);
    await expectAccessible(page);
  },
  120_000,
);

test('a player invites a friend, who chooses an army, and the battle begins', async () => {
  const { club, ann } = await clubOfFour();
  const browser = await openBrowser();
  const host = await browser.signedIn(ann, onClubHost(club.url));
  await host.getByRole('link', { name: 'Set up a battle' }).tap();
  const opponent = host.getByRole('region', { name: 'Opponent' });
  await opponent.waitFor();
  await expectAccessible(host);
  await opponent.getByRole('radio', { name: 'A friend' }).check();
  await button(host.getByRole('region', { name: 'Your side' }), 'Own list').tap();
  await button(host, 'Samples').tap();
  await button(host, 'Pale Lantern, 500 points').tap();
  await button(host, 'Use this list').tap();
  await host.getByLabel('Mission').selectOption('Annihilation');
  await host.getByText('Table and terrain').tap();
  await host.getByLabel('Width (inches)', { exact: true }).fill('48');
  await host.getByLabel('Theme').selectOption('City');
  await expectAccessible(host);
  await host.getByText('Name and house rules').tap();
  await host.getByLabel('Night fighting').check();
  await expectAccessible(host);
  await button(host, 'Lay out the table').tap();
  const game = await gameOf(host);

  await button(host, 'Invite a friend').waitFor();
  await expectAccessible(host);
  await button(host, 'Invite a friend').tap();
  const link = await host.getByLabel('Link', { exact: true }).inputValue();
  await button(host, 'Close').tap();

  const friend = await browser.device(DESKTOP);
  await friend.goto(onClubHost(link));
  await see(friend, 'You are invited to play.');
  await friend.getByLabel('Your name').fill('Dee');
  await button(friend, 'Take the seat').click();
  await see(friend, 'Night fighting in every turn: yes');
  await button(friend, 'Choose an army').click();
  await expectAccessible(friend);
  await button(friend, 'Chitin Tide').click();
  await host.getByText(/^Chitin Tide: (49\d|500) points/).waitFor();
  await expectAccessible(friend);
  await button(friend, 'Ready').click();
  await see(friend, 'Waiting for Ann to be ready.');
  await button(host, 'Ready').tap();

  await friend.getByRole('region', { name: 'What to do' }).waitFor();
  expect((await ann.page(game)).view).toMatchObject({
    mission: 'annihilation',
    table: { width: 48, theme: 'city' },
    sides: [
      { name: 'Ann', army: 'Pale Lantern' },
      { name: 'Dee', army: 'Chitin Tide' },
    ],
  });
}, 120_000);

test('terrain is moved by mouse, keyboard and touch, and goes back when that is refused', async () => {
  const { club, ann } = await clubOfFour();
  const rock = { id: 'rock', name: 'Rock', look: 'rock', height: 'solid', going: 'impassable' };
  const terrain = [{ ...rock, outline: rectangle(7, 8, 13, 12) }];
  const game = await foundBattle(
    ann,
    duel({ founder: true }, { table: { width: 48, depth: 48, terrain } }),
  );
  const browser = await openBrowser();
  const address = onClubHost(`${club.url}/games/${game}`);
  const pieces = async () => (await ann.page(game)).view.table.terrain;
  const expectAt = (x, y) =>
    expect
      .poll(async () => middle((await pieces())[0].outline), { timeout: 10_000 })
      .toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  const onScreen = (page, inches) =>
    page.locator('.terrain-plan').evaluate((svg, [x, y]) => {
      svg.scrollIntoView({ block: 'center' });
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return { x: point.x, y: point.y };
    }, inches);

  const desk = await browser.signedIn(ann, address, DESKTOP);
  async function drag(from, to) {
    await desk.mouse.move(...Object.values(await onScreen(desk, from)));
    await desk.mouse.down();
    await desk.mouse.move(...Object.values(await onScreen(desk, to)), { steps: 4 });
    await desk.mouse.up();
  }
  await drag([10, 10], [36, 12]);
  await expectAt(36, 12);
  await drag([36, 12], [24, 24]);
  await see(desk, "cannot cover the table's centre");
  await expectAccessible(desk);
  const handle = desk.locator('.handle');
  await expect.poll(() => handle.evaluate((path) => Math.round(path.getBBox().x))).toBe(33);
  for (const key of ['ArrowLeft', 'ArrowLeft', ...'rrrrrr', 'ArrowDown'])
    await desk.keyboard.press(key);
  await expectAt(34, 13);
  expect((await pieces())[0].outline[0]).toEqual({
    x: expect.closeTo(36, 0),
    y: expect.closeTo(10, 0),
  });

  const phone = await browser.signedIn(ann, address);
  const screen = await phone.context().newCDPSession(phone);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await onScreen(phone, [34, 13]));
  await touch('touchMove', await onScreen(phone, [12, 36]));
  await touch('touchEnd');
  await expectAt(12, 36);
  await expectAccessible(phone);
  await button(phone, 'Remove').tap();
  await button(phone, 'Add a piece').tap();
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Wood' }).tap();
  await expect.poll(async () => (await pieces()).map(({ name }) => name)).toEqual(['Wood']);
  await button(phone, 'New terrain').tap();
  await phone.getByLabel('Terrain covers').fill('35');
  await button(phone, 'Lay it').tap();
  await see(desk, '35% covered');

  // One tap is enough for both seats of a shared device.
  await button(phone, 'Ready').tap();
  await desk.getByRole('region', { name: 'What to do' }).waitFor();
}, 120_000);

test('in the demo, a player lets a bot take over, and then deletes the battle', async () => {
  const { club, ann } = await clubOfFour({ botPause: 60_000 });
  const page = await (await openBrowser()).signedIn(ann, onClubHost(club.url));
  await button(page, 'Try a demo').tap();
  const game = await gameOf(page);
  const botOfSeat = async () => (await ann.page(game)).view.seats[0].bot;
  await page.getByRole('region', { name: 'What to do' }).waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: /menu/i }).tap();
  await button(page, 'Who plays for Ann').tap();
  await expectAccessible(page);
  await button(page, 'Let a bot play: Rush').tap();
  await expect.poll(botOfSeat).toBe('rush');
  await button(page, 'Who plays for Ann').tap();
  await button(page, 'Take it back from the bot').tap();
  await expect.poll(botOfSeat).toBeUndefined();
  await button(page, 'Delete the battle').tap();
  await button(page.getByRole('dialog').last(), 'Delete the battle').tap();

  await see(page, 'Nothing is waiting for you.');
  expect(await ann.get('/games')).toEqual([]);
}, 120_000);
