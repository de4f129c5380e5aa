import { expect, test, vi } from 'vitest';
import { gapBetween } from '../../src/battle/geometry/footprint.ts';
import { along, distance } from '../../src/battle/geometry/point.ts';
import { rectangle } from '../../src/battle/geometry/polygon.ts';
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
import { army, carrierWith, onScreen, squad } from '../support/battle-table.ts';
import { DESKTOP, expectAccessible } from '../support/browser.ts';
import { press, see, sheetsClosed } from '../support/campaign-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

const carrier = carrierWith({ name: 'Smoke launchers', rule: 'smoke-launchers' });

const pick = (page, name) => page.getByRole('main').getByRole('button', { name }).first().click();

test('an army deploys aboard, in reserve and by hand, and its hull pivots, unloads and pops smoke', async () => {
  const hexed = squad('Rearguard', { rules: [{ name: 'Hex', text: 'Foes nearby stumble.' }] });
  const { players, state, skipTo, deviceOf } = await battleBegun({
    armies: [army(squad('Riders'), hexed, carrier), army(squad('Blue Squad'))],
  });
  const { battle } = await skipTo(({ prompt, side }) => prompt.kind === 'deploy' && side === 0);
  const page = await deviceOf(players[0]);
  const unit = async (name) => unitNamed(await state(), name);
  await see(page, 'Foes nearby stumble.');
  await expectAccessible(page);
  await press(page, 'Start in Carrier');
  await hint(page, 'put Rearguard there');
  await press(page, 'Keep in reserve');
  await hint(page, 'put Carrier there');
  await press(page, 'Arrange for me');
  await hint(page, 'then tap Done');
  await fitTable(page);
  const home = { x: 10, y: battle.sides[0].edge === 'top' ? 3 : 33 };
  await dragTable(page, (await unit('Carrier')).models[0], home);
  await eventually(async () => distance((await unit('Carrier')).models[0], home)).toBeLessThan(1);
  expect((await state()).units.slice(0, 3).map(({ where }) => where)).toEqual([
    'aboard',
    'reserve',
    'table',
  ]);

  await skipTo(phaseOf(0, 'movement'));
  await hint(page, 'Drag');
  const [hull] = (await unit('Carrier')).models;
  await tapTable(page, hull);
  await page.locator('.handle').waitFor();
  const handle = (facing) => along(hull, facing, hull.radius + 2);
  await dragTable(page, handle(hull.facing), handle(0));
  await eventually(async () => ((await unit('Carrier')).models[0].facing + 5) % 360).toBeLessThan(
    10,
  );
  await hint(page, 'has moved');
  await pick(page, 'Riders');
  await hint(page, 'gets out');
  await tapTable(page, ahead(battle, 0, hull, 5));
  await expectAccessible(page);
  await press(page, 'Disembark');
  await eventually(async () => (await unit('Riders')).where).toBe('table');

  await press(page, 'End movement');
  await hint(page, 'target');
  await tapTable(page, hull);
  await pick(page, /smoke/i);
  await page
    .getByRole('region', { name: 'What to do' })
    .getByRole('button', { name: /smoke/i })
    .click();
  await eventually(async () =>
    (await unit('Carrier')).marks.some(({ id }) => id.includes('smoke')),
  ).toBe(true);
});

test('a drag stops at its reach, warns of terrain, and can be adjusted and taken back, and bare ground pans', async () => {
  const wood = (id, top) => ({
    id,
    name: 'Wood',
    look: 'wood',
    outline: rectangle(20, top, 30, top + 4),
    height: 'low',
    cover: 4,
    going: 'difficult',
  });
  const { game, players, state, skipTo, deviceOf } = await battleBegun({
    table: { terrain: [wood('north', 7), wood('south', 25)] },
  });
  const start = await skipTo(({ prompt, side }) => prompt.kind === 'deploy' && side === 0);
  const to = { x: 18, y: start.battle.sides[0].edge === 'top' ? 4 : 32 };
  await players[0].answer(game, 'deploy', { do: 'deploy', unit: 0, aim: { to } });
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const page = await deviceOf(players[0]);
  await fitTable(page);
  const before = unitNamed(battle, 'Red Squad').models;
  const [held] = before;
  const now = async () => unitNamed(await state(), 'Red Squad').models;
  const corner = await onScreen(page, { x: 0, y: 0 });

  await dragTable(page, held, { ...held, x: held.x - 14 }, async () => {
    await see(page.locator('.board-note'), '6"');
    expect((await page.locator('.ghost-bodies').getAttribute('d')).match(/M/g)).toHaveLength(5);
  });
  await hint(page, 'has moved');
  const moved = await now();
  expect(Math.max(...moved.map((model, place) => distance(model, before[place])))).toBeCloseTo(
    6,
    1,
  );
  expect(await onScreen(page, { x: 0, y: 0 })).toEqual(corner);

  const last = moved.toSorted((one, other) => other.x - one.x)[0];
  await dragTable(page, last, { ...last, x: last.x + 8 }, () =>
    see(page.locator('.board-note.bad'), /./),
  );
  await press(page, 'Cancel');
  await dragTable(page, last, { ...last, x: last.x + 1 });
  await eventually(async () => (await now()).find(({ id }) => id === last.id).x).toBeCloseTo(
    last.x + 1,
    0,
  );
  expect((await now()).filter(({ id }) => id !== last.id)).toEqual(
    moved.filter(({ id }) => id !== last.id),
  );

  await press(page, 'Take back');
  await eventually(now).toEqual(before);
  await hint(page, 'up to 6"');
  await tapTable(page, ahead(battle, 0, { ...to, x: 22 }, 4));
  await see(page.locator('.board-note'), 'Difficult terrain');
  await expectAccessible(page);
  expect(await now()).toEqual(before);
  await press(page, 'Move');
  await see(page, 'for difficult terrain');
  expect(await page.getByRole('button', { name: 'Take back' }).isDisabled()).toBe(true);

  await press(page, 'Zoom in');
  const mark = { x: 12, y: 18 };
  const seenAt = await onScreen(page, mark);
  await dragTable(page, mark, { x: 15, y: 18 });
  await eventually(async () => (await onScreen(page, mark)).x).toBeGreaterThan(seenAt.x + 20);

  await fitTable(page);
  await press(page, 'Ruler');
  await dragTable(page, { x: 3, y: 15 }, { x: 15, y: 20 });
  await see(page.locator('.board-note'), '13"');
});

test('CORE-6: without measuring there is no ruler, range or odds, and a player can ask to allocate', async () => {
  const storm = { name: 'Storm gun', kind: 'assault', shots: 8, range: 48, strength: 8 };
  const pea = { name: 'Pea shooter', kind: 'assault', shots: 1, range: 48, strength: 1 };
  const mixed = squad('Blue Squad', { count: 20 });
  mixed.models.push({ ...mixed.models[0], name: 'Sergeant', count: 1, leader: true, weapons: [] });
  const { game, players, skipTo, deviceOf } = await battleBegun({
    settings: { measuring: false },
    armies: [army(squad('Red Squad', { count: 2, weapons: [pea, storm] })), army(mixed)],
  });
  const { battle } = await skipTo(phaseOf(0, 'shooting'));
  const [red, blue] = [await deviceOf(players[0]), await deviceOf(players[1])];
  await press(blue, 'Menu');
  await blue.getByText('Ask Bob about').click();
  await blue.getByRole('checkbox', { name: 'Allocating wounds' }).check();
  await expectAccessible(blue);
  await press(blue, 'Close');

  await fitTable(red);
  await press(red, 'Next unit (1)');
  await tapTable(red, unitNamed(battle, 'Blue Squad').models[0]);
  await press(red, 'Storm gun');
  expect(await red.getByRole('group', { name: 'Targets' }).innerText()).toBe('Blue Squad');
  expect(await red.getByRole('region', { name: 'Odds' }).count()).toBe(0);
  expect(await red.getByRole('button', { name: 'Ruler' }).count()).toBe(0);
  expect(await red.locator('.reach, .caption.odds').count()).toBe(0);
  await press(red, 'Fire');

  await hint(red, 'Waiting for Bob');
  await blue.getByRole('combobox').first().selectOption({ label: 'Sergeant' });
  await expectAccessible(blue);
  await press(blue, 'Allocate as below');
  await red.getByRole('button', { name: 'End shooting' }).waitFor();
  const events = (await players[0].get(`/games/${game}/events`)).flatMap(({ events }) => events);
  const sergeant = unitNamed(battle, 'Blue Squad').models.find(
    ({ kit }) => battle.kits[kit].leader,
  );
  expect(events.findLast(({ type }) => type === 'answered').answer[0]).toBe(sergeant.id);
  expect((await players[0].log(game)).map(({ text }) => text).join()).not.toContain('Pea shooter');
});

test('on one device, both sides agree changes by hand, and one assaults and concedes', async () => {
  const { players, state, skipTo, deviceOf } = await battleBegun({
    shared: true,
    armies: [army(squad('Red Squad', { count: 10 })), army(squad('Blue Squad', { count: 10 }))],
  });
  const { battle } = await skipTo(phaseOf(0, 'shooting'));
  const page = await deviceOf(players[0], DESKTOP);
  const blue = async () => unitNamed(await state(), 'Blue Squad');
  async function change(unit, kind) {
    await hint(page, 'Olive:');
    await press(page, 'Menu');
    await press(page, 'Change by hand');
    await page.getByLabel('Unit', { exact: true }).selectOption({ label: unit });
    await page.getByRole('radio', { name: kind, exact: true }).check();
  }
  async function propose(why) {
    await page.getByLabel('Why').fill(why);
    await expectAccessible(page);
    await press(page, 'Propose');
    await sheetsClosed(page);
    await hint(page, 'Bob:');
    await see(page.getByRole('region', { name: 'Change by hand' }), why);
  }

  await change('Blue Squad (Bob)', 'Remove');
  await propose('Wishful thinking');
  await press(page, 'Refuse');
  await change('Blue Squad (Bob)', 'Wound');
  await propose('A hex');
  await press(page, 'Agree');
  await eventually(async () => (await blue()).models.length).toBe(9);

  await change('Red Squad (Olive)', 'Move');
  await press(page, 'Move it on the table');
  await tapTable(page, ahead(battle, 1, centreOf(battle, 'Blue Squad'), 7));
  await press(page, 'Propose');
  await propose('Teleporter');
  await press(page, 'Agree');
  await press(page, 'End shooting');
  await hint(page, 'whom it can assault');
  await press(page, 'Next unit (1)');
  await tapTable(page, (await blue()).models[0]);
  await see(page.getByRole('group', { name: 'Targets' }), '100.0% to reach');
  await expectAccessible(page);
  await press(page, 'Assault');
  await eventually(async () => (await blue()).foes).toEqual([0]);
  expect(gapBetween((await state()).units[0].models, (await blue()).models)).toBeLessThan(0.02);

  await press(page, 'Menu');
  await press(page, 'Concede');
  await press(page, 'Concede');
  await see(page.getByRole('region', { name: 'Result' }), 'Bob won by concession');
  await press(page, 'Log');
  await see(page.getByRole('dialog'), 'Teleporter');
  await expectAccessible(page);
});

test('objectives are placed on the table, where they are tapped', async () => {
  const { players, state, skipTo, deviceOf } = await battleBegun({
    mission: 'seize-ground',
    table: { width: 72, depth: 48 },
  });
  const { side } = await skipTo(({ battle }) => battle.choice?.type === 'point');
  const page = await deviceOf(players[side]);
  await fitTable(page);
  await tapTable(page, { x: 20, y: 30 });
  await expectAccessible(page);
  await press(page, 'Confirm');
  await eventually(async () => (await state()).markers.length).toBe(1);
  expect(distance((await state()).markers[0], { x: 20, y: 30 })).toBeLessThan(0.5);
});

test('a unit infiltrates, another scouts, and a third lands by deep strike', async () => {
  const having = (name, rule) => squad(name, { rules: [{ name: rule, rule }] });
  const { game, players, state, skipTo, deviceOf } = await battleBegun({
    table: { width: 48, depth: 48 },
    armies: [
      army(
        having('Sneaks', 'infiltrate'),
        having('Outriders', 'scouts'),
        having('Droppers', 'deep-strike'),
      ),
      army(squad('Blue Squad')),
    ],
  });
  await skipTo(({ prompt, side }) => prompt.kind === 'deploy' && side === 0);
  await players[0].answer(game, 'deploy', { do: 'reserve', unit: 2, arrival: 'deep-strike' });
  const { battle } = await skipTo(({ battle }) => battle.choice?.type === 'place');
  const page = await deviceOf(players[0]);
  const awayFrom = async (name, point) => distance(centreOf(await state(), name), point);
  await fitTable(page);
  const hideout = ahead(battle, 0, { x: 6, y: 24 }, -8);
  await tapTable(page, hideout);
  await expectAccessible(page);
  await press(page, 'Confirm');
  await see(page, 'may scout');
  expect(await awayFrom('Sneaks', hideout)).toBeLessThan(2);

  const start = centreOf(battle, 'Outriders');
  const [scout] = unitNamed(battle, 'Outriders').models;
  await dragTable(page, scout, ahead(battle, 0, scout, 3));
  expect(await awayFrom('Outriders', start)).toBe(0);
  await press(page, 'Confirm');
  await eventually(() => awayFrom('Outriders', start)).toBeCloseTo(3, 0);

  await skipTo(
    (now) =>
      phaseOf(0, 'movement')(now) && now.battle.units[2].marks.some(({ id }) => id === 'arriving'),
  );
  await hint(page, '1 unit must arrive');
  await pick(page, 'Droppers');
  await hint(page, 'where it should land');
  await tapTable(page, { x: 24, y: 24 });
  await press(page, 'Deep strike');
  await eventually(async () =>
    (await players[0].log(game)).some(({ rule }) => rule === 'CORE-78'),
  ).toBe(true);
});
