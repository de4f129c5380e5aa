import { applyBattle } from '../../../battle/state/apply.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import type { GamePage } from '../../../server/routes/games.ts';
import type { Update } from '../../../server/updates.ts';

/**
 * Makes the page what fetching it again would, options apart, in place. Says whether it could, which it cannot if it
 * has missed a command, or was made for somebody who now has other seats.
 */
export function follow(page: GamePage<Battle>, update: Update<BattleEvent>): boolean {
  const { after, viewer, events, prompts, deadline } = update;
  if (page.known !== after || JSON.stringify(page.viewer) !== JSON.stringify(viewer)) return false;
  for (const event of events) applyBattle(page.view, event);
  Object.assign(page, { known: after + 1, prompts, deadline });
  return true;
}
