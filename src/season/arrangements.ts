import { z } from 'zod';
import { key } from '../kernel/input.ts';
import type { Ask, Question } from '../kernel/prompt.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { BOT_COMMANDER, isBot } from './bot-seats.ts';
import { instantOf, wallTimeSchema } from './calendar.ts';
import { sayDate } from './dates.ts';
import { type SeasonEvent, type SeasonPlay, seasonCommand } from './events.ts';
import {
  battleOf,
  type Fixture,
  nameOf,
  opponentsOf,
  pendingBattles,
  type Season,
  unfoughtBattleOf,
} from './season.ts';
import { seatHeldBy } from './seats.ts';

const MAX_OFFERS = 40;

/** An offer lapses once a later one is accepted. Lapsed ones stay on record, as evidence. */
function openOffers(battle: Fixture): number[] {
  const agreed = battle.offers.findLastIndex((offer) => offer.answer === 'accepted');
  return [...battle.offers.entries()]
    .filter(([index, offer]) => index > agreed && !offer.answer)
    .map(([index]) => index);
}

function answerOffer(play: SeasonPlay, ask: Ask, accepted: boolean, seat: string): void {
  const offer = Number(ask.id.split(':').at(-1));
  const battle = battleOf(play.state, ask.subject);
  if (accepted && must(battle.offers[offer], 'offer').date < play.now) {
    refuse('in-the-past', 'That date has passed. Offer another.', 'CLUB-5');
  }
  play.announce({ type: 'date-answered', battle: battle.id, seat, offer, accepted });
}

/** CLUB-5. */
export const dateQuestion: Question<Season, SeasonEvent, { accept: boolean }> = {
  public: true,
  answer: z.object({ accept: z.boolean() }),
  open: (season) =>
    pendingBattles(season)
      .filter((battle) => battle.status === 'unfought')
      .flatMap((battle) =>
        openOffers(battle).map((index) => {
          const { by, date } = must(battle.offers[index], 'offer');
          return {
            id: `date:${battle.id}:${index}`,
            seats: opponentsOf(battle, by),
            subject: battle.id,
            title: `${nameOf(season, by)} offers ${sayDate(date, season.clock.zone)} for ${battle.title}`,
            action: 'Answer',
            deadline: null,
          };
        }),
      ),
  resolve: (play, ask, { accept }, seat) => answerOffer(play, ask, accept, seat),
  byDefault: (play, ask) => answerOffer(play, ask, false, must(ask.seats[0], 'seat')),
};

function neutralSideOf(season: Season, battle: Fixture): string {
  const side = battle.sides.find((seat) => seat in season.neutrals);
  return side ?? refuse('no-neutral', 'That battle has no neutral army.');
}

export const arrangementCommands = {
  'offer-date': seasonCommand({
    by: 'seat',
    args: z.object({ seat: key, battle: key, date: wallTimeSchema }),
    run(play, args) {
      const battle = unfoughtBattleOf(play.state, args);
      const date = instantOf(args.date, play.state.clock.zone);
      if (date <= play.now)
        refuse('in-the-past', 'That time has passed. Offer one to come.', 'CLUB-5');
      const open = openOffers(battle).map((index) => battle.offers[index]);
      if (open.some((offer) => offer?.by === args.seat && offer.date === date)) return;
      if (battle.offers.filter((offer) => offer.by === args.seat).length >= MAX_OFFERS) {
        refuse(
          'too-many-offers',
          `You have offered ${MAX_OFFERS} dates. Ask the organiser to step in.`,
        );
      }
      play.announce({
        type: 'date-offered',
        battle: battle.id,
        seat: args.seat,
        date,
        at: play.now,
      });
    },
  }),

  /** Any club member who is not in the battle may command its neutral army. */
  'command-neutral': seasonCommand({
    by: 'member',
    args: z.object({ battle: key }),
    run(play, args) {
      const { state } = play;
      const { id, name } = must(play.person, 'person');
      const seat = neutralSideOf(state, battleOf(state, args.battle));
      const battle = unfoughtBattleOf(state, { ...args, seat });
      const own = seatHeldBy(state, id);
      const commander = state.neutrals[seat]?.commander;
      if (own && battle.sides.includes(own.id))
        refuse('own-battle', 'You cannot command your own enemy.');
      if (commander?.id === id) return;
      if (commander && (commander.id || battle.table))
        refuse('commanded', `${commander.name} already commands them.`);
      play.announce({ type: 'commander-set', battle: battle.id, seat, commander: { id, name } });
    },
  }),

  /** CLUB-25. */
  'bot-commands': seasonCommand({
    by: 'organiser',
    args: z.object({ battle: key }),
    run({ state, announce }, args) {
      const seat = neutralSideOf(state, battleOf(state, args.battle));
      const { id } = unfoughtBattleOf(state, { ...args, seat });
      if (!isBot(state, seat))
        announce({ type: 'commander-set', battle: id, seat, commander: BOT_COMMANDER });
    },
  }),

  'stand-down': seasonCommand({
    by: 'seat',
    args: z.object({ seat: key, battle: key }),
    run(play, args) {
      const battle = unfoughtBattleOf(play.state, args);
      if (!play.state.neutrals[args.seat]?.commander)
        refuse('no-commander', 'Nobody commands them.');
      play.announce({ type: 'commander-set', battle: battle.id, seat: args.seat });
    },
  }),
};
