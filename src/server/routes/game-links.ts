import { z } from 'zod';
import { key } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { gamesOfMember } from '../../store/listings.ts';
import { findMember, type Member, personOf } from '../../store/members.ts';
import type { Grant } from '../../store/tokens.ts';
import { requireAdmitted, requireOrganiser, requireRight, viewerOf } from '../access.ts';
import { noteSeatLink, noteSignInLink } from '../link-notes.ts';
import { revoke } from '../links.ts';
import type { OpenGame } from '../open-game.ts';
import { route } from '../route.ts';
import { ruleSetNamed } from '../rule-sets.ts';
import type { Services } from '../services.ts';
import { linkFor } from './club.ts';

const sharedKind = z.enum(['invitation', 'organiser', 'spectator']);
const linkSchema = z.union([
  z.object({ kind: sharedKind }),
  z.object({ kind: z.enum(['seat', 'restore']), seat: key }),
]);

function requireMayMake(open: OpenGame, member: Member, link: z.infer<typeof linkSchema>): void {
  if (link.kind === 'spectator') requireAdmitted(open, undefined);
  // Anyone in the game may invite others to watch it.
  if (link.kind === 'spectator' && viewerOf(open, member).seats.length > 0) return;
  if (link.kind === 'restore' || link.kind === 'organiser') requireOrganiser(open, member);
  else if ('seat' in link) requireRight(open, member, { to: 'hand-over', seat: link.seat });
  else requireRight(open, member, { to: 'invite' });
  if (link.kind === 'organiser' && open.ruleSet.casual) {
    refuse('no-organisers', 'This kind of game has no organisers.');
  }
}

/**
 * Restoring signs the bearer in as the player, lists and all, so it must give the organiser nothing
 * that they could not have had. Failing that, the link moves just this one seat.
 */
async function mayRestore(
  { db, host }: Services,
  organiser: Member,
  player: Member,
): Promise<boolean> {
  if (organiser.role === 'owner') return true;
  if (player.role !== 'member') return false;
  const runsIt = ({ match }: OpenGame): boolean =>
    match.game.viewerOf(match.state, personOf(organiser)).organiser;
  for (const { id, ruleSet, solo, finished } of await gamesOfMember(db, player.id)) {
    // Nobody has anything to lose in a game against bots, or in a battle that is over.
    if (ruleSetNamed(ruleSet).casual && (solo || finished)) continue;
    if (!(await host.visit(id, runsIt))) return false;
  }
  return true;
}

export const gameLinkRoutes = [
  route({
    method: 'post',
    path: '/games/{game}/links',
    summary:
      'Make an invitation, a spectator link, a link for a co-organiser, or one that restores or hands over a seat',
    returns: '`{ url, reach }`: the link, and who can open it.',
    access: 'member',
    body: linkSchema,
    inTurn: 'links',
    async handle({ services, context, member, param, body }) {
      const { db, host } = services;
      const game = param('game');
      const holder = await host.visit(game, async (open) => {
        requireMayMake(open, member, body);
        if (!('seat' in body)) return undefined;
        const { person } =
          open.ruleSet.seats(open.match.state).find(({ id }) => id === body.seat) ??
          refuse('not-found', 'There is no such player.');
        await noteSeatLink(services, open, member, body.seat);
        return person;
      });
      if (!('seat' in body)) return linkFor(services, context, { kind: body.kind, game });

      const { seat } = body;
      for (const kind of ['seat', 'restore'] as const) await revoke(services, { kind, game, seat });
      const player = body.kind === 'restore' && holder ? await findMember(db, holder) : undefined;
      const restores = player && (await mayRestore(services, member, player));
      if (restores) await noteSignInLink(services, member, player.id, game);
      const grant: Grant = restores
        ? { kind: 'restore', member: player.id, game, seat }
        : { kind: 'seat', game, seat };
      return linkFor(services, context, grant);
    },
  }),

  route({
    method: 'delete',
    path: '/games/{game}/links',
    summary: "End all of a game's links of one kind",
    access: 'member',
    query: z.object({ kind: sharedKind }),
    async handle({ services, member, param, query: { kind } }) {
      await services.host.visit(param('game'), (open) =>
        requireRight(open, member, { to: 'invite' }),
      );
      await revoke(services, { kind, game: param('game') });
    },
  }),
];
