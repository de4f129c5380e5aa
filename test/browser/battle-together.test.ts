import { test } from 'vitest';
import {
  ahead,
  battleBegun,
  dragTable,
  eventually,
  fitTable,
  hint,
  phaseOf,
  tapTable,
} from '../support/battle-pages.ts';
import { army, squad } from '../support/battle-table.ts';
import { expectAccessible } from '../support/browser.ts';
import { press, see } from '../support/campaign-pages.ts';

test('of thirty lone models, several are picked by box and by tap, and move together', async () => {
  const loners = (name) =>
    army(...Array.from({ length: 30 }, (_, at) => squad(`${name} ${at + 1}`, { count: 1 })));
  const { state, skipTo, deviceOf, players } = await battleBegun({
    armies: [loners('Red'), loners('Blue')],
  });
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const own = ({ units }) => units.filter(({ side }) => side === 0).map(({ models }) => models[0]);
  const moved = async () =>
    own(await state()).filter(({ y }, at) => Math.abs(y - own(battle)[at].y) > 1).length;
  const page = await deviceOf(players[0]);
  await fitTable(page);
  await press(page, 'Pick several');
  await dragTable(page, { x: 0.2, y: 18 }, ahead(battle, 0, { x: 18, y: 18 }, -17.8));
  const boxed = own(battle).filter(({ x }) => x < 18);
  await see(page, `${boxed.length} of 30 picked`);
  await tapTable(page, boxed[0]);
  await see(page, `${boxed.length - 1} of 30 picked`);
  await dragTable(page, boxed[1], ahead(battle, 0, boxed[1], 4), () => expectAccessible(page));
  await eventually(moved).toBe(boxed.length - 1);

  await page.getByRole('button', { name: `Next unit (${31 - boxed.length})` }).waitFor();
  await press(page, 'All');
  await dragTable(page, boxed[0], ahead(battle, 0, boxed[0], 3));
  await hint(page, 'Nothing more can move');
}, 180_000);
