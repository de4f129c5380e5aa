import { z } from 'zod';
import type { SeatId } from '../kernel/audience.ts';
import { key } from '../kernel/input.ts';
import type { Ask, Question } from '../kernel/prompt.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { fallsToBot } from './bot-seats.ts';
import { type SeasonEvent, type SeasonPlay, seasonCommand } from './events.ts';
import {
  battleOf,
  type Fixture,
  nameOf,
  pendingBattles,
  type Season,
  unfoughtBattleOf,
} from './season.ts';

type Company = Pick<Season, 'seats' | 'neutrals'>;

/** The sides that have yet to agree to let bots fight it. */
export function holdouts(season: Company, { sides, forBots }: Fixture): SeatId[] {
  return sides.filter((side) => !fallsToBot(season, side) && !forBots?.agreed.includes(side));
}

/** CLUB-27. */
export function isLeftToBots(season: Company, battle: Fixture): boolean {
  const { status, forBots, table } = battle;
  // A report that was withdrawn, or set aside, is not made again.
  if (status !== 'unfought' || (table?.byBots && table.told)) return false;
  return Boolean(forBots?.ordered || table?.byBots) || holdouts(season, battle).length === 0;
}

function answer(play: SeasonPlay, battle: Fixture, seat: SeatId, agreed: boolean): void {
  if (isLeftToBots(play.state, battle)) refuse('stale', 'The bots have begun.', 'CLUB-27');
  const { agreed: already = [] } = battle.forBots ?? {};
  if (agreed ? already.includes(seat) : already.length === 0) return;
  play.announce({ type: agreed ? 'bots-agreed' : 'bots-refused', battle: battle.id, seat });
}

function reply(play: SeasonPlay, { subject, seats }: Ask, agreed: boolean): void {
  answer(play, battleOf(play.state, subject), must(seats[0], 'seat'), agreed);
}

export const botsQuestion: Question<Season, SeasonEvent, { accept: boolean }> = {
  public: true,
  answer: z.object({ accept: z.boolean() }),
  open: (season) =>
    pendingBattles(season).flatMap((battle) => {
      const { id, title, status, forBots } = battle;
      const asker = forBots?.agreed[0];
      if (!asker || status !== 'unfought' || isLeftToBots(season, battle)) return [];
      return holdouts(season, battle).map((seat) => ({
        id: `bots:${id}:${forBots.refusals}:${seat}`,
        seats: [seat],
        subject: id,
        title: `${nameOf(season, asker)} asks to let bots fight ${title}`,
        action: 'Answer',
        deadline: null,
      }));
    }),
  resolve: (play, ask, { accept }) => reply(play, ask, accept),
  byDefault: (play, ask) => reply(play, ask, false),
};

export const leftToBotsCommands = {
  /** One refusal ends the proposal, so whoever made it can take it back. */
  'propose-bots': seasonCommand({
    by: 'seat',
    args: z.object({ seat: key, battle: key, agree: z.boolean().default(true) }),
    run: (play, args) => answer(play, unfoughtBattleOf(play.state, args), args.seat, args.agree),
  }),

  'order-bots': seasonCommand({
    by: 'organiser',
    args: z.object({ battle: key }),
    run({ state, announce }, args) {
      const battle = battleOf(state, args.battle);
      if (battle.status !== 'unfought')
        refuse('stale', 'That battle is no longer waiting to be fought.');
      if (!isLeftToBots(state, battle)) announce({ type: 'bots-ordered', battle: battle.id });
    },
  }),
};
