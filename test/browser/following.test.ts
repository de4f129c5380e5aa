import { renameSync } from 'node:fs';
import { join } from 'node:path';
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
} from '../support/battle-pages.ts';
import { DESKTOP, expectAccessible } from '../support/browser.ts';
import { see } from '../support/campaign-pages.ts';

test("a move reaches the opponent's table without a fetch, and one that cannot be saved says why", async () => {
  const { club, game, skipTo, state, deviceOf, players } = await battleBegun();
  const { battle } = await skipTo(phaseOf(0, 'movement'));
  const [mover, opponent] = [await deviceOf(players[0]), await deviceOf(players[1], DESKTOP)];
  await fitTable(mover);
  const from = centreOf(battle, 'Red Squad');
  const advance = () => dragTable(mover, from, ahead(battle, 0, from, 4));

  const file = join(club.data, 'warclerk.db');
  renameSync(file, `${file}.tidied`);
  await advance();
  await hint(mover, "The club's database cannot be reached");
  await expectAccessible(mover);
  renameSync(`${file}.tidied`, file);

  const fetched = [];
  opponent.on('request', (request) => request.url().includes(game) && fetched.push(request.url()));
  await advance();
  await eventually(async () => centreOf(await state(), 'Red Squad')).not.toEqual(from);
  await see(opponent, /Red Squad move/);
  await players[0].answer(game, 'phase', { do: 'done' });
  await see(opponent, /Shooting/);
  expect(fetched).toEqual([]);
  await expectAccessible(opponent);
}, 180_000);

test('a page that follows the battle into deployment shows its zone', async () => {
  const { skipTo, deviceOf, players } = await battleBegun();
  const pages = [await deviceOf(players[0]), await deviceOf(players[1])];
  // A page that is still fetching does not follow.
  for (const page of pages) await page.waitForLoadState('networkidle');
  const { side } = await skipTo(({ prompt }) => prompt.kind === 'deploy');
  await hint(pages[side], 'Tap the shaded zone');
}, 180_000);
