import { expect, test } from 'vitest';
import { squareMap } from '../../src/games/map-campaign/map/squares.ts';
import { army, squad } from '../support/battle-table.ts';
import { expectAccessible } from '../support/browser.ts';
import { campaignUnderWay, press, see } from '../support/campaign-pages.ts';

test("MAP-14: a map campaign's battle opens on the virtual table, where its defender places a fortification", async () => {
  const map = squareMap(3, 3);
  for (const sector of map.sectors) sector.terrain = 'barren';
  const { club, game, address, players, browser } = await campaignUnderWay(
    { Ann: 'A1', Bob: 'B1' },
    { map },
  );
  const [ann, bob] = players;
  for (const [at, player] of players.entries())
    await player.command(game, {
      type: 'enter-list',
      seat: `p${at + 1}`,
      list: army(squad('Veterans')),
    });
  await ann.answer(game, 'order', { type: 'pass' });
  await bob.answer(game, 'order', { type: 'fortify', sector: 'B1' });
  await ann.answer(game, 'order', { type: 'pin', sector: 'B1' });
  await bob.answer(game, 'order', { type: 'pass' });
  const [battle] = Object.keys((await bob.page(game)).view.battles);

  const page = await browser.signedIn(bob, `${address}/battles/${battle}`);
  await press(page, 'Virtual table');
  await page.waitForURL((url) => !url.pathname.includes(game));
  await see(page, '1 fortification');
  const table = new URL(page.url()).pathname.split('/')[2];
  for (const player of players) await player.answer(table, 'ready', {});
  // Whoever wins the roll-off takes the usual answers.
  for (;;) {
    const { choice } = (await bob.page(table)).view;
    if (choice.rule === 'MAP-14') break;
    await players[choice.side].answer(table, 'choice', choice.usual);
  }
  await press(page, 'Bastion');
  await see(page, 'Place Bastion');
  await expectAccessible(page);
  await press(page, 'Confirm');
  await expect
    .poll(async () => (await bob.page(table)).view.units.at(-1))
    .toMatchObject({ name: 'Bastion', where: 'table' });

  await ann.command(table, { type: 'concede', seat: 'p1' });
  await club.passDeadlines();
  const { result } = (await bob.page(game)).view.battles[battle];
  expect(result).toMatchObject({ winner: 'p2', units: { p2: [{ name: 'Veterans' }] } });
});
