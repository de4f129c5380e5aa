import { z } from 'zod';
import type { GameEvent } from '../../kernel/play.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Written } from '../../kernel/trust.ts';
import { loadWritten } from '../../store/journal.ts';
import { viewerOf } from '../access.ts';
import { route } from '../route.ts';

export interface JournalPage<Event extends GameEvent = GameEvent> {
  /** Of the rule set that wrote it. */
  version: number;
  mayEnter: boolean;
  commands: Written<Event>[];
}

export const companionRoutes = [
  route({
    method: 'get',
    path: '/games/{game}/journal',
    summary:
      'The journal of a battle at a real table, to run its rules on a phone. `from` skips so many commands',
    returns: '`{ version, mayEnter, commands: [{ entries, frames }] }`, oldest first.',
    access: 'watcher',
    query: z.object({ from: z.coerce.number().int().min(0).optional() }),
    handle: ({ services, context, member, param, query: { from } }) =>
      services.host.visit(param('game'), async (open) => {
        const { game, state } = open.match;
        const commands = await loadWritten(services.db, open.id, from);
        const isOpen = ({ entries }: Written): boolean =>
          entries.every(({ audience }) => audience === 'everyone');
        // Frames have no audience, so they are given out only where nothing is secret.
        if (!game.trust?.holds(state) || !commands.every(isOpen)) {
          refuse('not-trusted', 'This game is not played openly at a real table.');
        }
        const { seats, organiser } = viewerOf(open, member);
        const mayEnter = seats.length > 0 || organiser;
        return context.json({ version: game.version, mayEnter, commands } satisfies JournalPage);
      }),
  }),
];
