import { expect, test } from 'vitest';
import {
  ahead,
  battleBegun,
  centreOf,
  dragTable,
  eventually,
  fitTable,
  hint,
  phaseOf,
  tapTable,
  unitNamed,
} from '../support/battle-pages.ts';
import { army, onScreen, squad } from '../support/battle-table.ts';
import { expectAccessible } from '../support/browser.ts';
import { press, see } from '../support/campaign-pages.ts';

/** Tests are passed, shots hit and wound, saves fail, and a roll-off is never tied. */
function deadlyDice() {
  const faces = { leadership: 1, save: 1, hit: 6, wound: 6 };
  let rolls = 0;
  return { roll: (purpose) => faces[purpose] ?? 2 - (rolls++ % 2) };
}

const ledBy = (unit) => ({ ...army(unit), leader: { unit: unit.id, group: 0 } });

test('SF-23, SF-29: on two phones, an overwatch shot in mid-move kills the leader and wins Assassinate', async () => {
  const { state, skipTo, deviceOf, players } = await battleBegun({
    mission: 'assassinate',
    deployment: undefined,
    dice: deadlyDice(),
    armies: [ledBy(squad('Red Watch')), ledBy(squad('Blue Runners', { count: 3 }))],
  });
  await skipTo(phaseOf(0, 'shooting'));
  const [red, blue] = [await deviceOf(players[0]), await deviceOf(players[1])];
  await red.getByRole('list', { name: 'How it stands' }).getByText('Turn 1 of 10').waitFor();

  await fitTable(red);
  await tapTable(red, centreOf(await state(), 'Red Watch'));
  await red.locator('.aura').first().waitFor({ state: 'attached' });
  // Leadership 10 is passed on 33 rolls of 36.
  await red.getByRole('button', { name: /^Overwatch 9(2|1\.7)%/ }).tap();
  await expectAccessible(red);
  await press(red, 'Overwatch');
  await press(red, 'Ask me whenever it has a shot');
  await see(blue, /Red Watch is on overwatch/);
  await skipTo(({ battle }) => battle.choice?.rule === 'SF-22');
  await press(red, 'Hold fire');

  const before = await state();
  const start = centreOf(before, 'Blue Runners');
  const gone = async () => Math.abs(centreOf(await state(), 'Blue Runners').y - start.y);
  await hint(blue, 'Drag a ringed unit');
  await fitTable(blue);
  await dragTable(blue, start, ahead(before, 1, start, 6));
  await hint(red, 'Blue Runners is on the move');
  await hint(blue, 'Waiting for Olive');
  expect(await gone()).toBeCloseTo(1, 1);
  const answers = red.getByRole('region', { name: 'What to do' }).getByRole('button');
  expect(await answers.count()).toBe(4);
  const last = await answers.last().boundingBox();
  expect(last.y + last.height).toBeLessThan(red.viewportSize().height);
  // However close the watcher was looking, the next question shows both units.
  for (let times = 0; times < 3; times++) await press(red, 'Zoom in');
  await press(red, 'Hold fire for another inch');
  await eventually(gone).toBeCloseTo(2, 1);
  await hint(red, 'Blue Runners is on the move');
  const frame = await red.getByRole('group', { name: 'The table' }).boundingBox();
  for (const name of ['Red Watch', 'Blue Runners']) {
    const centre = centreOf(await state(), name);
    const isInSight = ({ x, y }) =>
      x > 0 && x < frame.width && y > frame.y && y < frame.y + frame.height;
    await eventually(async () => isInSight(await onScreen(red, centre))).toBe(true);
  }
  // However close, no table shows among the buttons, where a model would be half hidden.
  const { x, y } = await red.getByRole('button', { name: 'Menu' }).boundingBox();
  const isTable = (at) => document.elementFromPoint(...at).closest('.pan-zoom-frame') !== null;
  expect(await red.evaluate(isTable, [x - 3, y + 20])).toBe(false);
  await expectAccessible(red);
  await red.getByRole('button', { name: /^Fire at Blue Runners now/ }).tap();

  await hint(red, /Olive w.* by killing the enemy leader/);
  await hint(blue, /Olive w.* by killing the enemy leader/);
  const { fallen } = unitNamed(await state(), 'Blue Runners');
  expect(fallen.map(({ y }) => Math.round(Math.abs(y - start.y)) < 4)).toEqual([true, true, true]);
  await expectAccessible(red);
}, 180_000);
