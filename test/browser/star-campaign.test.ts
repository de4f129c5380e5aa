import { expect, test } from 'vitest';
import { expectAccessible } from '../support/browser.ts';
import { follow, openTab, press, see, sheetsClosed, standings } from '../support/campaign-pages.ts';
import { PNG } from '../support/evening.ts';
import {
  finishTurn,
  sendOrders,
  starCampaignWith,
  visit,
  writeFirstList,
} from '../support/star-pages.ts';

const textOf = (page) => page.locator('body').innerText();

test('three players play three turns on their phones, with a discovery, a build and a battle', async () => {
  const { game, owner, players, deviceOf } = await starCampaignWith(['Ann', 'Bob', 'Cy'], {
    settings: { turns: 3 },
  });
  const phones = [];
  for (const player of players) phones.push(await deviceOf(player));
  const [ann, bob, cy] = phones;
  for (const [phone, race] of [
    [ann, 'Imperial Guard'],
    [bob, 'Orks'],
    [cy, 'Eldar'],
  ]) {
    await phone.getByLabel('Race').selectOption({ label: race });
    await press(phone, 'Choose this race');
    await phone.getByRole('button', { name: 'Choose this race' }).waitFor({ state: 'detached' });
  }
  await expectAccessible(ann);
  await owner.command(game, { type: 'start' });

  // Turn 1: everybody lands.
  for (const phone of phones) await writeFirstList(phone);
  await visit(ann, 'aster', 'farm');
  await see(ann, 'Farm is rural, so no ship can land there.');
  await ann.locator('[data-location="vault"]').click();
  await press(ann, 'Land First Army here');
  await expectAccessible(ann);
  await ann.reload();
  await follow(ann, 'Review and send');
  await see(ann, 'First Army lands at Vault');
  // The ship's 500, and Vault's 100.
  await see(ann, 'Next turn, if all goes well: 600 SP');
  await expectAccessible(ann);
  await press(ann, 'Send orders');
  await see(ann, /2 orders received \w{3} \d+ \w+, \d\d:\d\d\. They are sealed\./);
  await visit(bob, 'aster', 'forge');
  await press(bob, 'Land First Army here');
  await sendOrders(bob);
  await visit(cy, 'brume', 'port');
  await press(cy, 'Land First Army here');
  await sendOrders(cy);

  await openTab(ann, 'Packet');
  await see(ann, 'Bob: First Army, at Forge');
  await openTab(cy, 'Packet');
  await see(cy, 'First Army lands at Port');
  expect(await textOf(cy)).not.toMatch(/Forge|Vault/);
  for (const phone of phones) await finishTurn(phone);

  // Turn 2: Ann has made a find, and Bob builds.
  await see(ann, 'Found: quickening. The unit has Fleet.');
  await expectAccessible(ann);
  await ann.getByRole('radio', { name: 'Wardens' }).check();
  await press(ann, 'Decide');
  await see(ann, 'The quickening goes to Wardens.');
  await sendOrders(ann, 'Hold position');

  await visit(bob, 'aster', 'forge');
  await press(bob, 'Build');
  await press(bob, 'Build Bastion');
  // 700, less the army's 500 and the bastion's 75.
  await see(bob, '125 SP left');
  await see(bob, 'You are 75 SP short.');
  expect(await bob.getByRole('button', { name: 'Build Manufactorum' }).isDisabled()).toBe(true);
  await expectAccessible(bob);
  await press(bob, 'Done');
  await sendOrders(bob);
  await sendOrders(cy, 'Hold position');
  for (const phone of phones) await finishTurn(phone);
  await see(bob, 'The bastion at Forge is built.');

  // Turn 3: Ann attacks it.
  await visit(ann, 'aster', 'forge');
  expect(await textOf(ann)).not.toMatch(/bastion/i);
  await press(ann, 'Attack with First Army');
  await sendOrders(ann);
  await sendOrders(bob, 'Hold position');
  await sendOrders(cy, 'Hold position');

  await openTab(ann, 'Battles');
  await ann.getByRole('link', { name: /The battle for Forge/ }).click();
  await see(ann, "4' x 6'. At least half of the terrain is buildings");
  await see(ann, 'Capture and Control');
  await see(ann, 'An armour 14 building for 20 models.');
  await see(ann, 'Wardens: quickening');
  await ann.getByRole('radio', { name: '2', exact: true }).check();
  await press(ann, 'Decide');
  await see(ann, 'S9, AP3, Ordnance Barrage 1.');
  await expectAccessible(ann);
  await press(ann, 'Report the result');
  await ann.getByLabel('Score of Ann').fill('2');
  await ann.getByLabel('Score of Bob').fill('1');
  await ann.getByText('A story and a photo').click();
  await ann.getByLabel('What happened?').fill('The gate <b>fell</b> at dusk.');
  await ann
    .getByLabel('Add a photo')
    .setInputFiles({ name: 'gate.png', mimeType: 'image/png', buffer: PNG });
  await see(ann, 'Change the photo');
  await expectAccessible(ann);
  await press(ann, 'Send the report');
  await sheetsClosed(ann);
  await press(ann, 'Count your casualties');
  const wardens = ann.getByRole('group', { name: 'Wardens' });
  await wardens
    .getByRole('group', { name: 'Models left' })
    .getByRole('button', { name: 'Fewer' })
    .click();
  await wardens.getByLabel('Rolls for a veteran ability').selectOption('melee');
  await expectAccessible(ann);
  await press(ann, 'Send them in');
  await sheetsClosed(ann);

  await openTab(bob, 'Battles');
  await bob.getByRole('link', { name: /The battle for Forge/ }).click();
  await see(bob, 'Ann beats Bob');
  expect(await textOf(bob)).not.toMatch(/quickening/i);
  await press(bob, 'Confirm');
  for (const phone of phones) await finishTurn(phone);

  await openTab(cy, 'Standings');
  await see(cy, 'Ann wins the campaign');
  // Ann: 500, Vault, Forge and its bastion. Bob fell back to his ship.
  expect(await standings(cy)).toEqual([
    ['1', 'Ann', '850', '2'],
    ['2', 'Cy', '650', '1'],
    ['3', 'Bob', '500', '0'],
  ]);
  await follow(cy, 'Wall map');
  await cy.locator('.wall').getByText('Ann wins the campaign').waitFor();
  await openTab(cy, 'Standings');
  await follow(cy, 'Replay');
  await cy.getByRole('slider').fill('1');
  await cy
    .getByRole('img', { name: /Aster/ })
    .or(cy.getByRole('button', { name: /^Aster/ }))
    .first()
    .waitFor();
  await see(cy, 'Bob takes Forge.');
  await expectAccessible(cy);
  await openTab(cy, 'News');
  await see(cy, 'The gate <b>fell</b> at dusk.');
  await cy.getByRole('img', { name: 'A scene from the battle for Forge' }).waitFor();

  await openTab(ann, 'Army');
  await see(ann, '9 of 10 models');
  await ann.getByText('History of Wardens').click();
  await see(ann, "New honour for Ann's Wardens: Hit & Run.");
  await expectAccessible(ann);
}, 300_000);
