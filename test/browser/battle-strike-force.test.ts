import { expect, test } from 'vitest';
import { toSave } from '../../src/games/saved-list.ts';
import { clubOfFour } from '../support/battle-lobby.ts';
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
import { army, skyRiders, squad } from '../support/battle-table.ts';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { follow, press, see } from '../support/campaign-pages.ts';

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
  await press(red, 'Hold fire for another inch');
  await eventually(gone).toBeCloseTo(2, 1);
  await hint(red, 'Blue Runners is on the move');
  await expectAccessible(red);
  await red.getByRole('button', { name: /^Fire at Blue Runners now/ }).tap();

  await hint(red, /Olive w.* by killing the enemy leader/);
  await hint(blue, /Olive w.* by killing the enemy leader/);
  const { fallen } = unitNamed(await state(), 'Blue Runners');
  expect(fallen.map(({ y }) => Math.round(Math.abs(y - start.y)) < 4)).toEqual([true, true, true]);
  await expectAccessible(red);
}, 180_000);

test('a member saves a variant, which a list is checked by and a battle is played under', async () => {
  const { club, ann } = await clubOfFour();
  const { id } = await ann.post('/lists', { ...toSave(skyRiders), rules: 'strike-force' });
  const page = await (await openBrowser()).signedIn(ann, onClubHost(club.url));
  await follow(page, "The club's variants");
  await follow(page, 'New variant');
  await page.getByLabel('Name', { exact: true }).fill('Fen rules');
  await page.getByText('List limits').tap();
  await page.getByLabel('Allow jetbikes').check();
  await page.getByText('Assassinate', { exact: true }).tap();
  await page.getByLabel('Assassinate: turns').fill('4');
  await expectAccessible(page);
  await press(page, 'Add an order');
  await page.getByLabel('Name of order 1').fill('Dig In');
  await page.getByLabel('Rules of order 1').fill('Its cover save is <b>one</b> better.');
  await press(page, 'Add a mission');
  await page.getByLabel('Name of the mission').fill('Hold the Ford');
  await page.getByLabel('Rules of the mission').fill('Whoever is last on the ford wins.');
  await press(page, 'Save the variant');
  await see(page, 'Assassinate: turns, or 0 for no limit: 4 (usually 10)');
  await see(page, 'Its cover save is <b>one</b> better.');
  await expectAccessible(page);

  await page.goto(onClubHost(`${club.url}/lists/${id}`));
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await verdict.getByText('jetbikes, which are not allowed').waitFor();
  await page.getByLabel('Variant').selectOption('Fen rules');
  await verdict.getByText('jetbikes, which are not allowed').waitFor({ state: 'detached' });
  await eventually(async () => (await ann.get(`/lists/${id}`)).saved.variant?.name).toBe(
    'Fen rules',
  );

  await page.goto(onClubHost(`${club.url}/new/battle`));
  await page.getByLabel('Mission').selectOption('Hold the Ford');
  await see(page, 'Whoever is last on the ford wins.');
  await page.getByLabel('Mission').selectOption('Assassinate');
  await expectAccessible(page);
  const own = page.getByRole('region', { name: 'Your side' });
  await own.getByRole('button', { name: 'Own list' }).tap();
  await page.getByRole('button', { name: /Sky Riders/ }).tap();
  await see(page, 'The force has no leader yet');
  await page.getByLabel('Strike Force leader').selectOption({ index: 1 });
  await expectAccessible(page);
  await press(page, 'Use this list');
  await press(page, 'Lay out the table');

  await see(page, '10 over the limit of 120');
  await see(page, 'Waiting for a legal list from Ann');
  await expectAccessible(page);
  await press(page, 'Waive');
  await press(page, 'Waive it');
  await press(page, 'Ready');
  await page.getByRole('region', { name: 'What to do' }).waitFor();
  const game = new URL(page.url()).pathname.split('/')[2];
  expect((await ann.page(game)).view).toMatchObject({
    mission: 'assassinate',
    variant: { limits: { jetbikes: true }, figures: { 'assassinate-turns': 4 } },
  });
}, 180_000);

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
