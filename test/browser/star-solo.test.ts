import { expect, test, vi } from 'vitest';
import { seededDice } from '../../src/kernel/dice.ts';
import { signInOwner } from '../support/api.ts';
import { centreOf, fitTable, hint, tapTable } from '../support/battle-pages.ts';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { follow, openTab, press, see } from '../support/campaign-pages.ts';
import { openClub } from '../support/club.ts';
import { frontSetup } from '../support/star-front.ts';
import { fieldList, finishTurn, typeUnits, visit } from '../support/star-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

/** Annihilation in a pitched battle, where every gun misses and a bombardment wrecks what it is aimed at. */
const FACES = {
  ...{ mission: 6, deployment: 1, seize: 1, hit: 1, wound: 1, scatter: 1 },
  ...{ ship: 4, 'scatter distance': 1, penetration: 6, damage: 5 },
};

function loadedDice() {
  const fair = seededDice('solo');
  let rolledOff = 0;
  return {
    roll(purpose, sides) {
      // The attacker rolls first, and wins.
      if (purpose === 'roll-off') return rolledOff++ % 2 === 0 ? 6 : 1;
      return FACES[purpose.replace(/ (at .*|again)$/, '')] ?? fair.roll(purpose, sides);
    },
  };
}

/** Olive starts above a port that wreckers hold, and two bots each have a world of their own. */
async function soloCampaign() {
  const club = await openClub({ dice: loadedDice() });
  const olive = await signInOwner(club);
  const neutral = { name: 'Wreckers', points: 100 };
  const setup = frontSetup({
    port: { size: 'small', neutral, facilities: { manufactorum: 1, medicae: 1 } },
  });
  const [, heath] = setup.map.planets[0].locations;
  for (const [id, x] of [
    ['brume', 60],
    ['cinder', 340],
  ]) {
    const locations = [{ ...heath, id: `${id}-port`, name: `Port ${id}` }];
    setup.map.planets.push({ id, name: id, bonus: 0, x, y: 100, locations });
  }
  setup.map.starts = ['aster', 'brume', 'cinder'];
  const { id: game } = await olive.post('/games', { ruleSet: 'star-campaign', setup });
  for (const type of ['play-too', 'add-bot', 'add-bot', 'start'])
    await olive.command(game, { type });
  const browser = await openBrowser();
  return {
    olive,
    game,
    page: await browser.signedIn(olive, onClubHost(`${club.url}/games/${game}`)),
  };
}

test('STAR-45, STAR-56: in a solo turn a bombardment destroys a facility on the table, and the next packet tells of both', async () => {
  const { olive, game, page } = await soloCampaign();
  await openTab(page, 'Orders');
  await follow(page, 'Write its list');
  await typeUnits(page, [['Wardens', 'Troops', 5, 100]]);
  await fieldList(page);
  await visit(page, 'aster', 'port');
  await press(page, 'Land First Army and march in');
  await openTab(page, 'Orders');
  await press(page, 'Send orders');
  await see(page, 'Turn 1 of 12: battles');

  await openTab(page, 'Battles');
  await page
    .getByRole('link', { name: /Port Sorrow/ })
    .first()
    .click();
  await see(page, 'Your list has no profiles for Wardens.');
  await page.getByRole('radio', { name: '1', exact: true }).check({ force: true });
  await press(page, 'Decide');
  await page.getByRole('region', { name: /^Commit bombardments/ }).waitFor({ state: 'detached' });
  for (const button of ['Take the field', 'Virtual table', 'Ready']) await press(page, button);

  await hint(page, 'You won the roll-off');
  await press(page, 'Menu');
  await page.getByLabel('Show moves and shots one at a time').uncheck();
  await page.keyboard.press('Escape');
  for (const button of ['Yes', 'Arrange for me', 'Done', 'End movement', 'End shooting'])
    await press(page, button);
  await see(page, "Olive's ship is in position");
  await press(page, 'End movement');
  await press(page, 'Fire: S9 AP3, 1 left');
  await see(page, 'Aim the bombardment');
  await fitTable(page);
  const { view } = await olive.page(/games\/([^/]+)/.exec(page.url())[1]);
  await tapTable(page, centreOf(view, 'Manufactorum'));
  await press(page, 'Confirm');
  await see(page, 'Nothing is left of Manufactorum');
  await expectAccessible(page);
  for (const button of ['Menu', 'Concede', 'Concede']) await press(page, button);

  await follow(page, 'Back to The Front');
  await finishTurn(page);
  await see(page, 'Turn 2 of 12');
  await see(page, "1 bombardment from Olive's ship fell in the battle for Port Sorrow.");
  await see(page, 'Destroyed at Port Sorrow: manufactorum.');
  expect((await olive.page(game)).view.packets.p1.realm.bombardments).toBe(2);
  await expectAccessible(page);
});
