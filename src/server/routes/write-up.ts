import type { BattleEvent } from '../../battle/state/events.ts';
import { chaptersOf } from '../../battle/write-up/chapters.ts';
import { battle } from '../../games/battle.ts';
import { refuse } from '../../kernel/refusal.ts';
import { withoutUndone } from '../../kernel/trust.ts';
import { loadWritten } from '../../store/journal.ts';
import { requireAdmitted } from '../access.ts';
import { route } from '../route.ts';

export const writeUpRoutes = [
  route({
    method: 'get',
    path: '/games/{game}/chapters',
    summary: "The draft of a finished battle's report, from what everyone may know",
    returns: '`[{ turn, moments, losses, arrows, troops, markers }]`, one for each game turn.',
    access: 'watcher',
    handle: ({ services, member, param }) =>
      services.host.visit(param('game'), async (open) => {
        requireAdmitted(open, member);
        const { game, state } = open.match;
        if (game.id !== battle.id || !game.summary(state).finished)
          refuse('no-report', 'Only a finished battle has a report.', 'CLUB-22');
        const entries = withoutUndone(
          game,
          await loadWritten(services.db, open.id, open.length),
        ).flatMap((command) => command.entries);
        const known = entries.filter(({ audience }) => audience === 'everyone');
        return chaptersOf(known.map(({ event }) => event as BattleEvent));
      }),
  }),
];
