import { expect, test, vi } from 'vitest';
import { DESKTOP, expectAccessible } from '../support/browser.ts';
import {
  campaignUnderWay,
  follow,
  openTab,
  press,
  see,
  sheetsClosed,
} from '../support/campaign-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

test('CLUB-24, CLUB-27, CLUB-28: a small clash is left to bots and replayed, and a bot takes a seat', async () => {
  const { game, owner, players, deviceOf } = await campaignUnderWay({ Ann: 'A1', Bob: 'C1' });
  const olive = await deviceOf(owner);
  await openTab(olive, 'Organise');
  await follow(olive, 'Map and rules');
  await olive.getByText('Battle sizes').click();
  await olive.getByLabel('Fight battles at three sizes').check();
  const small = olive.getByRole('region', { name: 'Small battles' });
  for (const mission of ['Fog of War', 'Secure Resources', 'Capture the Mutant']) {
    await small.getByLabel(mission).uncheck();
  }
  await expectAccessible(olive);
  await olive.getByRole('button', { name: /^Save( the|$)/ }).click();
  await expect.poll(async () => (await owner.page(game)).view.settings.sizes).toBeDefined();
  for (const player of players) await player.answer(game, 'order', { type: 'pin', sector: 'B1' });

  const [ann, bob] = [await deviceOf(players[0]), await deviceOf(players[1], DESKTOP)];
  await follow(ann, 'Briefing');
  await see(ann, 'Mission: Kill Team');
  const ways = ann.getByRole('region', { name: 'Ways to settle it' });
  expect(await ways.getByRole('button').allInnerTexts()).toEqual(
    ['Report the result', 'Companion', 'Virtual table', 'Let bots fight it'].map((way) =>
      expect.stringMatching(new RegExp(way, 'i')),
    ),
  );
  await expectAccessible(ann);
  await press(ann, 'Report the result');
  await see(ann, 'Who won the mission?');
  await expectAccessible(ann);
  await ann.keyboard.press('Escape');
  await press(ann, 'Let bots fight it');
  await follow(bob, 'Answer');
  await see(bob, 'Ann would let bots fight it');
  await expectAccessible(bob);
  await press(bob, 'Agree');
  await press(bob, 'Agree');

  await ann.getByRole('region', { name: 'Result' }).waitFor({ timeout: 60_000 });
  await expectAccessible(ann);
  await follow(ann, "Replay the bots' battle");
  await ann.getByRole('slider').waitFor();

  await openTab(olive, 'Organise');
  await press(olive, 'Add a bot');
  await press(olive, 'Manage Bob');
  await press(olive, 'Hand the seat to a bot');
  await press(olive, 'Hand the seat to a bot');
  await see(olive, 'Give the seat to a person');
  await olive.keyboard.press('Escape');
  await sheetsClosed(olive);
  await openTab(bob, 'Standings');
  await see(bob, 'Anvil (bot)');
  await see(bob, 'Bob (bot)');
  await expectAccessible(olive);
});
