import { expect, test, vi } from 'vitest';
import { expectAccessible } from '../support/browser.ts';
import { follow, openTab, press, see } from '../support/campaign-pages.ts';
import {
  catalogueXml,
  cost,
  element,
  max,
  min,
  model,
  profile,
  tagged,
  unit,
} from '../support/catalogues.ts';
import { expectVerdict, file } from '../support/list-pages.ts';
import { starCampaignUnderWay } from '../support/star-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

/** Ann attacks Bob at Vault. */
async function battleForVault() {
  const campaign = await starCampaignUnderWay();
  const { game, players } = campaign;
  await players[0].answer(game, 'orders', {
    orders: [{ type: 'move', army: 'primary', to: 'vault' }],
  });
  await players[1].answer(game, 'orders', { orders: [] });
  return campaign;
}

async function openBattle(page) {
  await openTab(page, 'Battles');
  await page
    .getByRole('link', { name: /The battle for Vault/ })
    .first()
    .click();
}

test('STAR-55, CLUB-27: whoever leaves a battle to bots is warned until they have decided on bombardments', async () => {
  const { players, deviceOf } = await battleForVault();
  const ann = await deviceOf(players[0]);
  await openBattle(ann);
  await press(ann, 'Let bots fight it');
  await see(ann, 'You have not decided on your bombardments.');
  await expectAccessible(ann);
  await ann.keyboard.press('Escape');

  const decision = ann.getByRole('region', { name: /^Commit bombardments/ });
  await decision.getByRole('button', { name: 'Decide' }).click();
  await decision.waitFor({ state: 'detached' });
  await press(ann, 'Let bots fight it');
  await see(ann, 'Ann would let bots fight it');

  const bob = await deviceOf(players[1]);
  await openBattle(bob);
  await press(bob, 'Agree');
  await see(bob, /They fight it now.*You have not decided on your bombardments/);
});

test("CLUB-2: a blind organiser is told why they cannot count a paper player's casualties", async () => {
  const { game, owner, deviceOf } = await battleForVault();
  const ruling = { how: 'fought', claim: { scores: { p1: 2, p2: 1 } } };
  await owner.command(game, { type: 'decide', battle: 'b1', ruling, reason: '' });
  await owner.command(game, { type: 'set-blind', blind: true });
  const olive = await deviceOf(owner);
  await openTab(olive, 'Organise');
  await press(olive, 'Manage Bob');
  await olive.getByRole('dialog').getByText('Act for').click();
  await openBattle(olive);
  await see(olive, 'Lift your blindfold');
});

test('STAR-10, STAR-14: the builder counts fixed units on the force chart, and offers only the points beside them', async () => {
  const { owner, players, deviceOf } = await starCampaignUnderWay();
  const system = element(
    'gameSystem',
    { id: 'Game', name: 'Game' },
    element('costType', { id: 'pts', name: 'pts' }),
    element('categoryEntry', { id: 'Troops', name: 'Troops' }),
  );
  const levy = model('Levy', cost(10), min(5), max(10), profile('Levy', '3 3 3 3 1 3 1 7 5+'));
  const host = catalogueXml('Host', unit('Levies', tagged('Troops', true), levy));
  const olive = await deviceOf(owner);
  await olive.goto(new URL('/lists/data', olive.url()).href);
  await olive
    .getByLabel('Upload data files')
    .setInputFiles([file('game.gst', system.xml), file('host.cat', host.xml)]);
  await see(olive, /Uploaded .*Host/);

  const ann = await deviceOf(players[0]);
  await openTab(ann, 'Orders');
  await follow(ann, 'Rebuild its list');
  await follow(ann, 'Build one from a catalogue first');
  await ann.getByLabel('List name').fill('Turn 2');
  await press(ann, 'Start the list');
  await press(ann, 'Add a unit');
  await ann
    .getByRole('dialog')
    .getByRole('button', { name: /^Levies/ })
    .click();
  await press(ann, 'Done');
  // 500 from her ship and 200 from Forge, less her Reeve's 100.
  await see(ann, 'Army 50 of 600');
  await see(ann, 'Leave out your fixed units (HQ)');
  await follow(ann, 'Verdict');
  await expectVerdict(ann, /Nearly there/i);
  expect(await ann.getByText(/HQ choice|needs an HQ/).count()).toBe(0);

  await follow(ann, 'Back to your campaign');
  await press(ann, 'Take it from a list or a file');
  await ann
    .getByRole('dialog')
    .getByRole('button', { name: /^Turn 2/ })
    .click();
  await press(ann, 'Use this list');
  await press(ann, 'Field this list');
  await see(ann, 'First Army fields 150 points: Reeve and Levies');
});
