import { newId } from '../store/ids.ts';
import { gamesOfMember } from '../store/listings.ts';
import { type Member, personOf } from '../store/members.ts';
import { Outage } from '../store/outage.ts';
import type { OpenGame } from './open-game.ts';
import type { Services } from './services.ts';

/** CLUB-1. Call it from `visit`. */
export function noteSeatLink(
  { host }: Services,
  game: OpenGame,
  maker: Member,
  seat: string,
): Promise<void> {
  const sender = { person: personOf(maker), byHost: true };
  return host.command(game, `link:${newId()}`, { type: 'note-seat-link', seat }, sender);
}

/** A link that signs a member in is a link to each seat that they hold. One game may have been `told`. */
export async function noteSignInLink(
  services: Services,
  maker: Member,
  member: string,
  told?: string,
): Promise<void> {
  const { db, host, health } = services;
  for (const { id, finished } of await gamesOfMember(db, member)) {
    if (finished || id === told) continue;
    try {
      await host.visit(id, async (game) => {
        const { ruleSet, match } = game;
        if (!('note-seat-link' in match.game.commands)) return;
        for (const seat of ruleSet.seats(match.state))
          if (seat.person === member) await noteSeatLink(services, game, maker, seat.id);
      });
    } catch (error) {
      if (error instanceof Outage) throw error;
      // A damaged game must not lock a member out of the club.
      health.report(error, 'A game could not be told of a link', { game: id });
    }
  }
}
