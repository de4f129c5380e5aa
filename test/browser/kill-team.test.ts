import { expect, test } from 'vitest';
import { along, heading } from '../../src/battle/geometry/point.ts';
import { EDGES } from '../../src/battle/state/places.ts';
import { markOf } from '../../src/battle/state/unit.ts';
import {
  battleBegun,
  eventually,
  fitTable,
  hint,
  phaseOf,
  tapTable,
} from '../support/battle-pages.ts';
import { army, squad } from '../support/battle-table.ts';
import { expectAccessible } from '../support/browser.ts';
import { press } from '../support/campaign-pages.ts';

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

test('KT-20: all the models that arrive are brought on at once, each by its own edge', async () => {
  const armies = ['Red', 'Blue'].map((name) => army(squad(name, { count: 30 })));
  const setup = { mission: 'fog-of-war', deployment: undefined, armies, shared: true };
  const { skipTo, state, deviceOf, players } = await battleBegun(setup);
  const { battle } = await skipTo(({ prompt }) => prompt.kind === 'phase');
  const arriving = battle.units.filter((unit) => markOf(unit, 'arriving'));
  const page = await deviceOf(players[0]);
  await fitTable(page);
  await press(page, 'Pick several');
  await press(page, 'All');
  await tapTable(page, { x: 18, y: 18 });
  const onTable = async () => (await state()).units.filter(({ where }) => where === 'table');
  await eventually(onTable).toHaveLength(arriving.length);
  for (const unit of await onTable()) {
    const [{ x, y }] = unit.models;
    const edge = EDGES[markOf(battle.units[unit.id], 'arriving').value];
    expect({ top: y, right: 36 - x, bottom: 36 - y, left: x }[edge]).toBeLessThan(6.1);
  }
});
