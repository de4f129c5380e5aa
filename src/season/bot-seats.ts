import { z } from 'zod';
import type { SeatId } from '../kernel/audience.ts';
import { key } from '../kernel/input.ts';
import { refuse } from '../kernel/refusal.ts';
import { seasonCommand } from './events.ts';
import { type Season, seatOf } from './season.ts';
import { addSeat, botsName } from './seats.ts';

type Company = Pick<Season, 'seats' | 'neutrals'>;

const NAMES = ['Anvil', 'Brand', 'Cinder', 'Dirge', 'Ember', 'Flint', 'Gale', 'Harrow'];

export const BOT_COMMANDER = { id: null, name: 'A bot' };

export function isBot({ seats, neutrals }: Company, side: SeatId): boolean {
  return seats[side]?.bot === true || neutrals[side]?.commander?.id === null;
}

/** CLUB-25: a neutral army that nobody has taken falls to a bot. */
export function fallsToBot(season: Company, side: SeatId): boolean {
  return isBot(season, side) || (side in season.neutrals && !season.neutrals[side]?.commander);
}

/** CLUB-24: or else the bots would play every turn while the players were away. */
export function botsWait({ seats }: Company): boolean {
  const players = Object.values(seats).filter(({ bot }) => !bot);
  return players.length > 0 && players.every(({ away }) => away);
}

/** CLUB-24. */
export const botSeatCommands = {
  'add-bot': seasonCommand({
    by: 'organiser',
    args: z.object({}),
    run(play) {
      const bots = Object.values(play.state.seats).filter(({ bot }) => bot).length;
      addSeat(play, NAMES[bots % NAMES.length] ?? '', null, true);
    },
  }),

  /** The seat's link gives it to a person again. */
  'hand-to-bot': seasonCommand({
    by: 'organiser',
    args: z.object({ seat: key }),
    run({ state, announce }, { seat }) {
      const { name: from, bot } = seatOf(state, seat);
      if (state.status === 'finished') refuse('finished', 'This has finished.');
      if (!bot) announce({ type: 'bot-seated', seat, from, name: botsName(state, from, seat) });
    },
  }),
};
