import { expect, test, vi } from 'vitest';
import { expectAccessible } from '../support/browser.ts';
import { follow, openTab, press, see } from '../support/campaign-pages.ts';
import { finishTurn, sendOrders, starCampaignUnderWay, visit } from '../support/star-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

test('STAR-63: with a time shifter, an army boards, travels and lands in one turn', async () => {
  const { game, owner, players, deviceOf } = await starCampaignUnderWay();
  await owner.command(game, {
    type: 'give-find',
    seat: 'p1',
    army: 'primary',
    find: 'time-shifter',
  });
  await players[0].answer(game, 'decision', 'flagship');
  const ann = await deviceOf(players[0]);

  await visit(ann, 'brume');
  await press(ann, 'Send the flagship here, with First Army');
  await ann.locator('[data-location="port"]').click();
  await press(ann, 'Land First Army here');
  await sendOrders(ann);
  await players[1].answer(game, 'orders', { orders: [] });

  await openTab(ann, 'Map');
  await follow(ann, 'Your forces at Brume');
  await openTab(ann, 'Packet');
  await see(ann, 'First Army, at Port, on Brume');
});

test('STAR-14 STAR-41: a player who is short of supply is told so, and cuts a list in which a unit is then fixed', async () => {
  const { game, owner, players, deviceOf } = await starCampaignUnderWay();
  // 700, less 350, does not cover the army's 400.
  await owner.command(game, { type: 'amend-realm', seat: 'p1', supply: -350 });
  const ann = await deviceOf(players[0]);
  await openTab(ann, 'Orders');
  await see(ann, 'Your supply no longer covers your forces.');
  await expectAccessible(ann);
  await follow(ann, 'Rebuild its list');
  await ann.getByLabel('Points').last().fill('40');

  await owner.command(game, { type: 'amend-unit', seat: 'p1', army: 'primary', unit: 'wardens' });

  await ann
    .getByRole('listitem')
    .filter({ hasText: /^Wardens 200$/ })
    .waitFor();
  await see(ann, '340 points');
  await press(ann, 'Field this list');
  await see(ann, 'First Army fields 340 points: Reeve, Wardens and Waders');
  expect(await ann.getByText('Your supply no longer covers').count()).toBe(0);
});

test('STAR-33: an attacker says where they would fall back to, and the battle is never fought', async () => {
  const { game, owner, players, deviceOf } = await starCampaignUnderWay();
  // Forge is worth more, so only her preference can take her to Farm.
  await owner.command(game, { type: 'amend-location', location: 'farm', controller: 'p1' });
  await players[0].answer(game, 'orders', {
    orders: [{ type: 'move', army: 'primary', to: 'vault' }],
  });
  await players[1].answer(game, 'orders', { orders: [] });
  const ann = await deviceOf(players[0]);
  const chat = ann.getByLabel('For the group chat');
  await openTab(ann, 'News');
  expect(await chat.inputValue()).toContain('Ann attacks Bob');

  await openTab(ann, 'Battles');
  await ann.getByRole('link', { name: /The battle for Vault/ }).click();
  const preference = ann.getByRole('group').filter({ hasText: 'If you lose the battle for Vault' });
  await preference.locator('summary').click();
  await preference.getByRole('radio', { name: 'Farm' }).check();
  await expectAccessible(ann);
  await preference.getByRole('button', { name: 'Decide' }).click();
  await preference.waitFor({ state: 'detached' });
  await owner.command(game, { type: 'close', deadline: (await owner.page(game)).deadline.id });

  await openTab(ann, 'Packet');
  await see(
    ann.getByRole('region', { name: 'At the end of turn 2' }),
    'First Army falls back, and is now at Farm.',
  );
  await see(ann.getByRole('region', { name: 'Earlier in turn 2' }), 'No random event.');
  await openTab(ann, 'News');
  await expect.poll(() => chat.inputValue()).toContain('Bob wins by default');
  expect((await chat.inputValue()).match(/The battle for Vault/g)).toHaveLength(1);
});

test('STAR-18: scouts move on without attacking, and rejoin a list that is already drafted', async () => {
  const { game, players, deviceOf } = await starCampaignUnderWay();
  await players[0].answer(game, 'orders', {
    orders: [{ type: 'scout', army: 'primary', unit: 'waders', to: 'farm' }],
  });
  await players[1].answer(game, 'orders', { orders: [] });
  await players[1].answer(game, 'ready');
  const ann = await deviceOf(players[0]);
  await finishTurn(ann);

  await visit(ann, 'aster', 'vault');
  await press(ann, 'Scout it with Waders');
  await openTab(ann, 'Orders');
  await follow(ann, 'Rebuild its list');
  await ann.getByLabel('Points').fill('250');
  await press(ann, 'Field this list');
  await expectAccessible(ann);
  await follow(ann, 'Find them');
  await press(ann, 'Waders rejoin First Army');
  await openTab(ann, 'Orders');

  await see(ann, 'First Army fields 450 points: Reeve, Wardens and Waders');
});

test('STAR-13: where lists are not used, an army is its fixed units and the points that are typed', async () => {
  const { game, owner, players, deviceOf } = await starCampaignUnderWay({ lists: 'none' });
  const ann = await deviceOf(players[0]);
  async function field(points) {
    await openTab(ann, 'Orders');
    await follow(ann, 'Rebuild its list');
    await ann.getByLabel('Points besides those').fill(String(points));
    await press(ann, 'Field this list');
  }
  await field(200);
  await sendOrders(ann);
  await players[1].answer(game, 'orders', { orders: [] });
  await owner.command(game, { type: 'amend-unit', seat: 'p1', army: 'primary', unit: 'company-0' });
  await owner.command(game, { type: 'close', deadline: (await owner.page(game)).deadline.id });
  await see(ann, 'Orders for turn 3');

  await field(250);

  // The Reeve's 100, the fixed company's 100, and 250.
  await see(ann, 'First Army fields 450 points');
});
