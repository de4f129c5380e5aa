import type { Action } from '../kernel/dispatch.ts';
import { newId } from '../store/ids.ts';
import { gamesOfMember } from '../store/listings.ts';
import { type Member, personOf } from '../store/members.ts';
import { Outage } from '../store/outage.ts';
import type { OpenGame } from './open-game.ts';
import type { Services } from './services.ts';

function note({ host }: Services, game: OpenGame, maker: Member, action: Action): Promise<void> {
  return host.command(game, `link:${newId()}`, action, { person: personOf(maker), byHost: true });
}

/** CLUB-1. Call it from `visit`. */
export function noteSeatLink(
  services: Services,
  game: OpenGame,
  maker: Member,
  seat: string,
): Promise<void> {
  return note(services, game, maker, { type: 'note-seat-link', seat });
}

/**
 * A link that signs a member in is a link to each seat that they hold, or else to their post as
 * organiser (CLUB-2). One game may have been `told`.
 */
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
        const held = ruleSet.seats(match.state).filter(({ person }) => person === member);
        const notes: Action[] =
          held.length > 0
            ? held.map((seat) => ({ type: 'note-seat-link', seat: seat.id }))
            : [{ type: 'note-organiser-link', person: member }];
        for (const action of notes)
          if (action.type in match.game.commands) await note(services, game, maker, action);
      });
    } catch (error) {
      if (error instanceof Outage) throw error;
      // A damaged game must not lock a member out of the club.
      health.report(error, 'A game could not be told of a link', { game: id });
    }
  }
}
