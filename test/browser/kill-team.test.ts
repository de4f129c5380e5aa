import { expect, test } from 'vitest';
import { along, heading } from '../../src/battle/geometry/point.ts';
import { battleBegun, eventually, fitTable, hint, phaseOf } from '../support/battle-pages.ts';
import { army, squad } from '../support/battle-table.ts';
import { expectAccessible } from '../support/browser.ts';

const CENTRE = { x: 12, y: 12 };

/** Two unarmed models a side on a small table, where the first to move has one just short of the centre. */
async function atTheCentre(mission, short) {
  const armies = ['Red', 'Blue'].map((name) => army(squad(name, { count: 2, weapons: [] })));
  const table = await battleBegun({
    mission,
    deployment: undefined,
    armies,
    shared: true,
    table: { width: 24, depth: 24 },
  });
  const order = (act) => table.players[0].answer(table.game, 'phase', act);
  const { side } = await table.skipTo(({ prompt }) => prompt.kind === 'phase');
  const unit = (await table.state()).units.find((each) => each.side === side);
  const to = along(CENTRE, heading(CENTRE, unit.models[0]), short);
  return {
    ...table,
    side,
    unit,
    order,
    advance: () => order({ do: 'move', unit: unit.id, aim: { to } }),
  };
}

test('KT-23: a model that reaches a counter picks it up on a phone, and is seen to carry it', async () => {
  const { unit, side, advance, order, skipTo, state, deviceOf, players } = await atTheCentre(
    'secure-resources',
    0.5,
  );
  for (const turn of [2, 3]) {
    await advance();
    await skipTo((now) => now.battle.turn === turn && phaseOf(side, 'movement')(now));
  }
  await advance();
  const page = await deviceOf(players[0]);
  await fitTable(page);
  await page.getByRole('button', { name: /^Next unit/ }).click();
  await hint(page, `${unit.name} can pick up Counter 2`);
  await expectAccessible(page);
  await page
    .getByRole('region', { name: 'What to do' })
    .getByRole('button', { name: 'Pick up Counter 2' })
    .click();
  await eventually(async () => (await state()).markers[1].heldBy).toBe(unit.id);
  await order({ do: 'done' });
  await skipTo((now) => now.battle.turn === 4 && phaseOf(side, 'movement')(now));
  const drawn = () => page.locator('.counter .counter-glow').nth(1).getAttribute('d');
  await page.getByText(`${unit.name} has Counter 2`).first().waitFor({ state: 'attached' });
  const before = await drawn();
  await order({ do: 'move', unit: unit.id, aim: { to: unit.models[0] } });
  await eventually(drawn).not.toBe(before);
  expect(await page.locator('.exit').count()).toBe(2);
});
