import { expect, test, vi } from 'vitest';
import { distance } from '../../src/battle/geometry/point.ts';
import { seededDice } from '../../src/kernel/dice.ts';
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
import { army, squad } from '../support/battle-table.ts';
import { DESKTOP, expectAccessible, onClubHost, PHONE } from '../support/browser.ts';
import { follow, press, see } from '../support/campaign-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

const SQUADS = ['Red Squad', 'Blue Squad'];

test('two pages play a battle to its result by dragging and tapping, and a spectator replays it', async () => {
  const { game, players, browser, state, asking, deviceOf } = await battleBegun({
    settings: { turns: 2 },
    dice: seededDice('two pages'),
  });
  const pages = [await deviceOf(players[0], PHONE), await deviceOf(players[1], DESKTOP)];
  const turns = {
    async choice(page, { choice }) {
      await hint(page, choice.title);
      await press(page, choice.options.find(({ value }) => value === choice.usual).label);
    },
    async deploy(page, battle, side) {
      await hint(page, `put ${SQUADS[side]} there`);
      await fitTable(page);
      await tapTable(page, { x: 18, y: battle.sides[side].edge === 'top' ? 3 : 33 });
      await hint(page, 'then tap Done');
      await press(page, 'Done');
    },
    async movement(page, battle, side) {
      await hint(page, 'Drag');
      const [from] = unitNamed(battle, SQUADS[side]).models;
      await dragTable(page, from, ahead(battle, side, from, 4));
      await hint(page, 'has moved');
      const gone = distance(centreOf(battle, SQUADS[side]), centreOf(await state(), SQUADS[side]));
      expect(gone).toBeCloseTo(4, 0);
      await press(page, 'End movement');
    },
    async shooting(page, battle, side) {
      await hint(page, 'targets marked in red');
      await tapTable(page, unitNamed(battle, SQUADS[1 - side]).models[0]);
      await press(page, 'Fire');
      for (const each of pages) await see(each.getByRole('main'), `${SQUADS[side]} rolled to hit`);
      if (!(await state()).result) await press(page, 'End shooting');
    },
    assault: (page) => press(page, 'End turn'),
  };
  for (let now = await asking(); now.prompt; now = await asking()) {
    const { prompt, battle, side } = now;
    await turns[prompt.kind === 'phase' ? battle.phase : prompt.kind](pages[side], battle, side);
    await eventually(async () => (await asking()).prompt?.id).not.toBe(prompt.id);
  }

  const { result, sides } = await state();
  const verdict = result.winner === null ? 'A draw' : `${sides[result.winner].name} won`;
  for (const page of pages) {
    await see(page.getByRole('region', { name: 'Result' }), verdict);
    for (const name of SQUADS) await see(page.getByRole('main'), name);
    await expectAccessible(page);
  }

  const watcher = await browser.device();
  await watcher.goto(onClubHost((await players[1].link(game, 'spectator')).url));
  await follow(watcher, 'Replay');
  await see(watcher, 'Step 1 of');
  const slider = watcher.getByRole('slider');
  const story = [];
  for (let step = 1; step <= Number(await slider.getAttribute('max')); step++) {
    await see(watcher, `Step ${step} of`);
    story.push(...(await watcher.locator('.rolls > li').allTextContents()));
    await press(watcher, 'Step on');
  }
  const log = await players[0].log(game);
  expect(story.filter((line) => line.includes('rolled to hit'))).toHaveLength(
    log.filter(({ text }) => text.includes('rolled to hit')).length,
  );
  const standing = (await state()).units.flatMap(({ models }) => models);
  expect(await watcher.locator('.troop .figure').count()).toBe(standing.length);
  await expectAccessible(watcher);
  await slider.fill('2');
  await press(watcher, 'Play');
  await see(watcher, 'Step 4 of');
});

test('on a phone, a unit moves and shoots in five taps, with its odds and its dice shown', async () => {
  const { game, players, state, skipTo, deviceOf } = await battleBegun();
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const page = await deviceOf(players[0]);
  await fitTable(page);
  await expectAccessible(page);
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });

  await tapTable(page, unitNamed(battle, 'Red Squad').models[0]);
  await hint(page, 'up to 6"');
  await tapTable(page, ahead(battle, 0, centreOf(battle, 'Red Squad'), 5));
  await hint(page, 'has moved');
  await press(page, 'End movement');
  await hint(page, 'targets marked in red');
  await tapTable(page, unitNamed(battle, 'Blue Squad').models[0]);
  // Five shots that hit on 3+, wound on 5+ and are saved on 3+ do 5 × 2/27, or nothing 68.1% of the time.
  await see(page.getByRole('group', { name: 'Targets' }), '0.4 wounds');
  await see(page.getByRole('region', { name: 'Odds' }), '68.1%');
  await expectAccessible(page);
  await press(page, 'Fire');
  await see(page, 'rolled to hit');
  expect(await page.evaluate(() => window.taps)).toBe(5);

  expect(distance(centreOf(battle, 'Red Squad'), centreOf(await state(), 'Red Squad'))).toBeCloseTo(
    5,
    0,
  );
  const { dice } = (await players[0].log(game)).find(({ text }) => text.includes('rolled to hit'));
  const roll = page.locator('.rolls > li', { hasText: 'rolled to hit' });
  await see(roll, '3+');
  expect(await roll.locator('.passed svg').count()).toBe(dice.filter((face) => face >= 3).length);
  expect(await roll.locator('.failed svg').count()).toBe(dice.filter((face) => face < 3).length);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});

test('the keyboard alone moves, takes back, measures and shoots', async () => {
  const { game, players, state, skipTo, deviceOf } = await battleBegun();
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const page = await deviceOf(players[0], DESKTOP);
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  async function tabTo(control) {
    for (let tabs = 0; tabs < 60; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keys('Tab');
    }
    throw new Error('The keyboard never reached it');
  }
  const table = page.getByRole('application');
  const start = centreOf(battle, 'Red Squad');
  const moved = async () => Math.round(centreOf(await state(), 'Red Squad').x - start.x) + 0;

  await hint(page, 'Drag a ringed unit');
  await tabTo(table);
  await keys('n', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await hint(page, 'has moved');
  expect(await moved()).toBe(3);
  await keys('u');
  await hint(page, 'up to 6"');
  expect(await moved()).toBe(0);

  await keys('r', ...Array(4).fill('ArrowLeft'));
  // From the edge of a 25 mm base.
  await see(page.locator('.board-note'), '3.5"');
  await keys('Escape');

  await keys('Shift+Enter');
  await hint(page, 'targets marked in red');
  await keys('o');
  await hint(page, 'tap where it should go');
  await keys('Shift+O', 't');
  await expectAccessible(page);
  await keys('Escape', 'Escape');
  // The desk is drawn afresh for the unit, and the keys go back to the table.
  await tabTo(page.getByRole('button', { name: /^Red Squad/ }));
  await keys('Enter');
  await hint(page, 'targets marked in red');
  await keys('t', 'Enter');
  await see(page, 'rolled to hit');
  expect((await players[0].log(game)).some(({ text }) => text.includes('rolled to hit'))).toBe(
    true,
  );
});

test("the other side's moves are shown one at a time, and can be skipped", async () => {
  const names = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];
  const { game, players, state, skipTo, deviceOf } = await battleBegun({
    armies: [army(squad('Red Squad')), army(...names.map((name) => squad(name, { count: 2 })))],
  });
  const { battle } = await skipTo(phaseOf(1, 'movement'));
  const page = await deviceOf(players[0]);
  await hint(page, 'Waiting for Bob');
  await page.waitForLoadState('networkidle');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const name of names) {
    const aim = { to: ahead(battle, 1, centreOf(battle, name), 4) };
    await players[1].answer(game, 'phase', { do: 'move', unit: unitNamed(battle, name).id, aim });
  }
  const latest = page.getByRole('region', { name: 'Latest' });
  const isDrawnWhereItIs = async (name) => {
    const [{ id, x, y }] = unitNamed(await state(), name).models;
    const placing = await page.locator(`[data-model="${id}"]`).getAttribute('transform');
    return placing.startsWith(`translate(${x} ${y})`);
  };
  for (const name of names.slice(0, 2)) {
    await eventually(async () => {
      await page.clock.runFor(100);
      return (await latest.allTextContents()).join();
    }).toContain(`${name} moved`);
  }
  expect([await isDrawnWhereItIs('Second'), await isDrawnWhereItIs('Sixth')]).toEqual([
    true,
    false,
  ]);
  await press(page, 'Skip');
  await see(latest, 'Sixth moved');
  expect(await isDrawnWhereItIs('Sixth')).toBe(true);
});

test('a bot stands in for a player who ignores a nudge, and he comes back to re-form his squad', async () => {
  let late = 0;
  const { club, game, players, state, skipTo, deviceOf } = await battleBegun({
    now: () => Date.now() + late,
  });
  await skipTo(phaseOf(1, 'movement'));
  const [olive, bob] = [await deviceOf(players[0]), await deviceOf(players[1])];
  await press(olive, 'Nudge');
  await press(olive, 'Nudge');
  await see(bob, 'You have been nudged');
  await see(olive, 'a bot takes over in 24 hours');
  await expectAccessible(bob);
  late = 25 * 3_600_000;
  await club.passDeadlines();
  await club.botsDone();
  expect((await state()).active).toBe(0);
  await press(bob, "Take Bob's seat back from the bot");
  await eventually(async () => (await state()).seats[1].bot).toBeUndefined();

  const { battle } = await skipTo(phaseOf(1, 'movement'));
  const { id, models } = unitNamed(battle, 'Blue Squad');
  const poses = models.map((model, at) => ({
    model: model.id,
    x: 10 + 2.9 * at,
    y: 18,
    facing: 0,
  }));
  const change = { what: 'move', unit: id, poses };
  const seat = battle.seats[1].id;
  await players[1].command(game, { type: 'propose', seat, change, why: 'Single file' });
  await players[0].answer(game, 'proposal', true);
  const width = async () => {
    const xs = unitNamed(await state(), 'Blue Squad').models.map(({ x }) => x);
    return Math.max(...xs) - Math.min(...xs);
  };
  expect(await width()).toBeGreaterThan(10);
  await bob.getByRole('button', { name: /^Next unit/ }).click();
  await press(bob, 'Re-form');
  await press(bob, 'Cancel');
  await press(bob, 'Re-form');
  await expectAccessible(bob);
  await bob
    .getByRole('region', { name: 'What to do' })
    .getByRole('button', { name: 'Move' })
    .click();
  await eventually(width).toBeLessThan(6);
});
