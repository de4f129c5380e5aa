import { expect, test, vi } from 'vitest';
import { rectangle } from '../../src/battle/geometry/polygon.ts';
import {
  ahead,
  battleBegun,
  centreOf,
  eventually,
  fitTable,
  hint,
  phaseOf,
  tapTable,
  unitNamed,
} from '../support/battle-pages.ts';
import { army, carrierWith, squad } from '../support/battle-table.ts';
import { expectAccessible } from '../support/browser.ts';
import { press } from '../support/campaign-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

const carrier = carrierWith();

const pistol = { name: 'Pistol', kind: 'pistol', shots: 1, range: 6, strength: 3 };

const marsh = (id, top) => ({
  id,
  name: 'Marsh',
  look: 'water',
  outline: rectangle(4, top, 32, top + 6),
  height: 'flat',
  going: 'difficult',
});

/** Every test is passed, and a roll-off is never tied. */
function kindDice() {
  let rolls = 0;
  return { roll: () => 5 - (rolls++ % 2) };
}

test('CORE-59: on a phone, a hull shows its riders and turns after a terrain test, and Run is in reach under the dice', async () => {
  const { game, players, state, skipTo, deviceOf } = await battleBegun({
    dice: kindDice(),
    table: { terrain: [marsh('north', 8), marsh('south', 22)] },
    armies: [
      army(squad('Riders', { count: 7 }), squad('Waders', { weapons: [pistol] }), carrier),
      army(squad('Blue Squad')),
    ],
  });
  const unit = async (name) => unitNamed(await state(), name);
  await skipTo(({ prompt, side }) => prompt.kind === 'deploy' && side === 0);
  const [riders, host] = [await unit('Riders'), await unit('Carrier')];
  await players[0].answer(game, 'deploy', { do: 'attach', unit: riders.id, host: host.id });
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const page = await deviceOf(players[0]);
  expect(await page.locator('.riders').allTextContents()).toEqual(['7']);

  await hint(page, 'Drag a ringed unit');
  await fitTable(page);
  async function wade(name, inches) {
    const start = centreOf(battle, name);
    await tapTable(page, start);
    await hint(page, `Drag ${name}`);
    await tapTable(page, ahead(battle, 0, start, inches));
    await press(page, 'Move');
    await hint(page, `${name} has moved`);
  }
  await wade('Carrier', 7);
  await hint(page, 'Turn it if you like');
  const [{ x, y, facing }] = (await unit('Carrier')).models;
  await press(page, 'Turn right');
  await eventually(async () => (await unit('Carrier')).models[0]).toMatchObject({
    ...{ x, y },
    facing: (facing + 15) % 360,
  });

  await wade('Waders', 5);
  await press(page, 'End movement');
  await hint(page, 'It can run instead');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'What to do' }).getByRole('button', { name: 'Run' }).tap();
  await hint(page, 'Drag Waders');
});
