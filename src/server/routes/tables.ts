import { z } from 'zod';
import { holdsAny } from '../../kernel/audience.ts';
import { refuse } from '../../kernel/refusal.ts';
import { isLeftToBots } from '../../season/left-to-bots.ts';
import { battleOf } from '../../season/season.ts';
import { newId } from '../../store/ids.ts';
import { loadGame } from '../../store/journal.ts';
import { personOf } from '../../store/members.ts';
import { viewerOf } from '../access.ts';
import { route } from '../route.ts';
import { giveUp, layTable } from '../tables.ts';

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
        const tables =
          open.ruleSet.tables ?? refuse('no-tables', 'Its battles are reported, not played here.');
        const season = tables.season(open.match.state);
        const fixture = battleOf(season, param('battle'));
        const { id: battle, sides, status, table } = fixture;
        const viewer = viewerOf(open, member);
        if (!viewer.organiser && !holdsAny(viewer, sides)) {
          refuse('forbidden', 'That is not your battle.');
        }
        const standing = table && (await loadGame(db, table.game)) && table.game;
        if (standing && standing !== instead) return { id: standing };
        if (status !== 'unfought')
          refuse('stale', 'That battle is no longer waiting to be fought.');
        if (isLeftToBots(season, fixture)) refuse('stale', 'The bots have begun.', 'CLUB-27');
        const opener = personOf(member);
        const { setup, briefed, borrowers } = layTable(open, battle, { real, opener });
        if (standing && !(await giveUp(services, standing)))
          refuse('started', 'That game has begun. Finish it, or report its result.', 'CLUB-20');
        const game = await host.found(briefed, setup, opener);
        const action = { type: 'open-table', battle, game, real, borrowers };
        try {
          await host.command(open, `table:${newId()}`, action, { person: opener, byHost: true });
        } catch (error) {
          // Another process may have got there first, and no table is left that the event does not know of.
          await giveUp(services, game).catch(() => {});
          throw error;
        }
        return { id: game };
      }),
  }),
];
