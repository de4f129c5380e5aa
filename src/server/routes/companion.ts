import { z } from 'zod';
import { mayKnow, type Viewer } from '../../kernel/audience.ts';
import type { GameEvent } from '../../kernel/play.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Written } from '../../kernel/trust.ts';
import { loadWritten } from '../../store/journal.ts';
import { eraOf } from '../../store/notes.ts';
import { viewerOf } from '../access.ts';
import { route } from '../route.ts';

export interface JournalPage<Event extends GameEvent = GameEvent> {
  /** Of the rule set that wrote it. */
  version: number;
  /** Of the club's history. After a restore, what was fetched before may not lead up to these. */
  era: string;
  mayEnter: boolean;
  commands: Written<Event>[];
}

/** A command that did only what is secret from them is left out. */
function knownTo(viewer: Viewer, journal: readonly Written[]): Written[] {
  return journal.flatMap(({ entries: all, frames }) => {
    const entries = all.filter(({ audience }) => mayKnow(viewer, audience));
    return entries.length > 0 || all.length === 0 ? { entries, frames } : [];
  });
}

export const companionRoutes = [
  route({
    method: 'get',
    path: '/games/{game}/journal',
    summary:
      'The journal of a battle at a real table, to run its rules on a phone, or for a game master to rewind. `from` skips so many commands',
    returns: '`{ version, era, mayEnter, commands: [{ entries, frames }] }`, oldest first.',
    access: 'watcher',
    query: z.object({ from: z.coerce.number().int().min(0).optional() }),
    handle: ({ services, context, member, param, query: { from } }) =>
      services.host.visit(param('game'), async (open) => {
        const { game, state } = open.match;
        const viewer = viewerOf(open, member);
        // Frames have no audience, and only these games keep their secrets out of them.
        if (!game.trust?.holds(state) && !game.trust?.mayRewind?.(state, viewer)) {
          refuse('not-trusted', 'This game is not played openly at a real table.');
        }
        const era = await eraOf(services.db);
        const commands = knownTo(
          viewer,
          await loadWritten(services.db, open.id, open.length),
        ).slice(from);
        const mayEnter = viewer.seats.length > 0 || viewer.organiser;
        return context.json({
          version: game.version,
          era,
          mayEnter,
          commands,
        } satisfies JournalPage);
      }),
  }),
];
