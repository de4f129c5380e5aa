import { z } from 'zod';
import { lobbyCommand, senderOf } from './lobby.ts';

/** CLUB-35. An open seat is anybody's, secrets and all, so the importer keeps each until it is handed out. */
export const moveIn = lobbyCommand({
  by: 'host',
  args: z.object({}),
  run(play) {
    const { id, name } = senderOf(play);
    play.announce({ type: 'moved-in', founder: { id, name } });
    for (const { nudged: _, ...seat } of play.state.seats) {
      if (seat.person) play.announce({ type: 'seat-changed', seat: { ...seat, person: id } });
    }
  },
});
