import { chromium, type Page } from 'playwright-core';
import { findBrowser } from '../scripts/browser.js';
import { along, type Point } from '../src/battle/geometry/point.ts';
import type { Battle } from '../src/battle/state/battle.ts';
import { must } from '../src/kernel/refusal.ts';
import type { RunningServer } from '../src/server/server.ts';
import { type Phone, signInOwner } from '../test/support/api.ts';
import { army, onScreen, squad } from '../test/support/battle-table.ts';
import { type Bench, withClub } from './measure.ts';

const FRAMES = 300;

/** Squads of ten on a full table, at the start of the first turn. */
async function muster(owner: Phone, squadsASide: number): Promise<{ id: string; battle: Battle }> {
  const squads = Array.from({ length: squadsASide }, (_, n) => squad(`Squad ${n}`, { count: 10 }));
  const side = { list: army(...squads), seats: [{ founder: true }] };
  const setup = { mission: 'annihilation', deployment: 'pitched-battle', sides: [side, side] };
  const { id } = await owner.post('/games', { ruleSet: 'battle', setup });
  for (;;) {
    const { view: battle, prompts } = await owner.page(id);
    const { kind } = prompts[0];
    if (kind === 'phase') return { id, battle };
    await owner.answer(id, kind, kind === 'choice' ? battle.choice.usual : { do: 'done' });
  }
}

/** The pointer moves at every frame, and each frame must show the unit somewhere new. */
async function framesASecond(page: Page, from: Point, path: Point[]): Promise<number> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const { elapsed, drawn } = await page.evaluate(async (points) => {
    const surface = document.querySelector('.battle-surface');
    const seen = new Set<string | null | undefined>();
    const start = performance.now();
    for (const { x: clientX, y: clientY } of points) {
      surface?.dispatchEvent(
        new PointerEvent('pointermove', { pointerId: 1, clientX, clientY, bubbles: true }),
      );
      await new Promise(requestAnimationFrame);
      seen.add(document.querySelector('.ghost-halo')?.getAttribute('d'));
    }
    return { elapsed: performance.now() - start, drawn: seen.size };
  }, path);
  if (drawn < path.length / 2) throw new Error(`The unit was drawn in only ${drawn} places`);
  return (1000 * path.length) / elapsed;
}

async function timeDrag(club: RunningServer, squadsASide: number): Promise<number> {
  const owner = await signInOwner(club);
  const { id, battle } = await muster(owner, squadsASide);
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--no-proxy-server', '--disable-background-networking'],
  });
  try {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    const cookies = Object.entries<string>(owner.cookies);
    await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: club.url })));
    const page = await context.newPage();
    await page.goto(`${club.url}/games/${id}`);
    await page.waitForLoadState('networkidle');
    const model = must(battle.units.find(({ side }) => side === battle.active)?.models[0], 'model');
    const from = await onScreen(page, model);
    const inch = (await onScreen(page, along(model, 0, 1))).x - from.x;
    // To and fro across its front, in and out of reach.
    const path = Array.from({ length: FRAMES }, (_, frame) =>
      along(from, model.facing + 80 * Math.sin(frame / 23), (5 + 3 * Math.sin(frame / 7)) * inch),
    );
    return await framesASecond(page, from, path);
  } finally {
    await browser.close();
  }
}

export const tableDrag: Bench = async () => [
  {
    name: 'Dragging ten models among 200, in Chromium',
    value: await withClub((club) => timeDrag(club, 10)),
    unit: 'frames a second',
    // A screen of 60 Hz, less the jitter of its clock.
    target: { atLeast: 58 },
    baseline: { name: 'among 20', value: await withClub((club) => timeDrag(club, 1)) },
  },
];
