import { z } from 'zod';
import type { Battle } from '../../battle/state/battle.ts';
import { holdsAny } from '../../kernel/audience.ts';
import { refuse } from '../../kernel/refusal.ts';
import { battleOf } from '../../season/season.ts';
import { newId } from '../../store/ids.ts';
import { loadGame } from '../../store/journal.ts';
import { personOf, viewerOf } from '../access.ts';
import { briefedBattles } from '../battles.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

/** A game in which nothing has been rolled can be given up for one on the other kind of table. */
function giveUp({ host, live }: Services, game: string): Promise<void> {
  return host.visit(game, async (open) => {
    if ((open.match.state as Battle).stage !== 'mustering') {
      refuse('started', 'That game has begun. Finish it, or report its result.', 'CLUB-20');
    }
    await host.discard(open);
    live.tell(open, [{ audience: 'everyone' }]);
  });
}

export const tableRoutes = [
  route({
    method: 'post',
    path: '/games/{game}/battles/{battle}/table',
    summary:
      "Open an event's battle in the companion (`real`) or on the virtual table. If it is open already, that game is returned, unless `instead` names it",
    returns: '`{ id }` of the game in which it is played.',
    access: 'member',
    body: z.object({ real: z.boolean(), instead: z.string().max(100).optional() }),
    handle: ({ services, member, param, body: { real, instead } }) =>
      services.host.visit(param('game'), async (open) => {
        const { db, host } = services;
        const { state } = open.match;
        const tables =
          open.ruleSet.tables ?? refuse('no-tables', 'Its battles are reported, not played here.');
        const { title, demo, battles } = tables.season(state);
        const { id: battle, sides, status, table } = battleOf({ battles }, param('battle'));
        const viewer = viewerOf(open, member);
        if (!viewer.organiser && !holdsAny(viewer, sides)) {
          refuse('forbidden', 'That is not your battle.');
        }
        const standing = table && (await loadGame(db, table.game)) && table.game;
        if (standing && standing !== instead) return { id: standing };
        if (status !== 'unfought')
          refuse('stale', 'That battle is no longer waiting to be fought.');
        const opener = personOf(member);
        const { setup, ...seating } = tables.setUp(state, battle, { real, opener });
        if (standing) await giveUp(services, standing);
        const briefed = briefedBattles({ game: open.id, title, battle, demo, ...seating });
        const game = await host.found(briefed, setup, opener);
        const action = { type: 'open-table', battle, game, real };
        await host.command(open, `table:${newId()}`, action, { person: opener, byHost: true });
        return { id: game };
      }),
  }),
];
