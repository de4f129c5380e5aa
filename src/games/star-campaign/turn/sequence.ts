import { z } from 'zod';
import { ORGANISER } from '../../../kernel/audience.ts';
import { diceByPurpose } from '../../../kernel/dice.ts';
import type { Procedure } from '../../../kernel/procedure.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import { planBattles, planPick, planTurn, promptDeadline } from '../../../season/deadlines.ts';
import { pendingBattles } from '../../../season/season.ts';
import type { Campaign } from '../campaign.ts';
import {
  type CampaignEvent,
  type CampaignPlay,
  type CampaignQuestion,
  campaignCommand,
} from '../events.ts';
import { playersPresent } from '../orders/question.ts';
import { requireSight } from '../sight.ts';
import { leadersOf } from '../standings.ts';
import { carryOut } from './carry-out.ts';
import { cleanUp } from './clean-up.ts';

const SEEDS = 2 ** 31;

/** With nobody to wait for, every turn would pass at once. */
function waitsForAny(campaign: Campaign, done: readonly string[]): boolean {
  const present = playersPresent(campaign);
  const finished = new Set(done);
  return (
    campaign.clock.pausedAt !== null ||
    present.length === 0 ||
    present.some((seat) => !finished.has(seat))
  );
}

function release(play: CampaignPlay): void {
  const { seed } = play.state;
  carryOut(seed === undefined ? play : { ...play, dice: diceByPurpose(seed) });
  planBattles(play);
}

export const campaignSequence: Procedure<Campaign, CampaignEvent> = {
  'sign-up': ({ state }) => (state.status === 'signing-up' ? 'wait' : { go: 'next-turn' }),

  /** STAR-7. */
  'next-turn'({ state, announce }) {
    if (!state.ending && state.turn < state.settings.turns)
      return { call: { procedure: 'turn', step: 'begin' }, go: 'next-turn' };
    announce({ type: 'campaign-ended', winners: leadersOf(state) });
    return 'done';
  },
};

/** STAR-1. */
export const turnSequence: Procedure<Campaign, CampaignEvent> = {
  begin(play) {
    const turn = play.state.turn + 1;
    play.announce({ type: 'turn-began', turn });
    planTurn(play, { id: `battles:${turn}`, orders: `orders:${turn}`, carriesBattles: false });
    return { go: 'orders' };
  },

  orders(play) {
    const { state } = play;
    if (state.ending) return 'done';
    if (waitsForAny(state, state.sent)) return 'wait';
    if (!state.settings.review) {
      release(play);
      return { go: 'battles' };
    }
    play.announce({ type: 'review-opened' });
    play.confide([], { type: 'dice-fixed', seed: play.dice.roll('seed', SEEDS) });
    planPick(play, `review:${state.turn}`);
    return { go: 'review' };
  },

  review({ state }) {
    if (state.phase === 'battles') return { go: 'battles' };
    return state.ending ? 'done' : 'wait';
  },

  battles(play) {
    const { state } = play;
    if (pendingBattles(state).length > 0 || waitsForAny(state, state.ready)) return 'wait';
    cleanUp(play);
    return 'done';
  },
};

export const reviewQuestion: CampaignQuestion<unknown> = {
  public: true,
  answer: z.unknown().optional(),
  open: (campaign) =>
    campaign.phase === 'review'
      ? [
          {
            id: `review:${campaign.turn}`,
            seats: [ORGANISER],
            title: `Look over turn ${campaign.turn}, and release it`,
            action: 'Look it over',
            page: 'organise',
            deadline: promptDeadline(campaign, 'step'),
          },
        ]
      : [],
  resolve: release,
  byDefault: release,
};

/** Releases a turn as the review's prompt does, but can be tried on a copy first. */
export const releaseCommand = campaignCommand({
  by: 'organiser',
  previewable: true,
  args: z.object({}),
  run(play) {
    requireSight(play);
    if (play.state.phase !== 'review') refuse('stale', 'No turn is waiting to be released.');
    release(play);
  },
});

/**
 * Everyone is asked this, whatever else they have to decide, so that the time at which
 * a turn ends tells nothing of anybody's secrets.
 */
export const readyQuestion: CampaignQuestion<unknown> = {
  public: true,
  answer: z.unknown().optional(),
  open(campaign) {
    if (campaign.phase !== 'battles') return [];
    const busy = new Set([
      ...campaign.ready,
      ...pendingBattles(campaign).flatMap(({ sides }) => sides),
    ]);
    return playersPresent(campaign)
      .filter((seat) => !busy.has(seat))
      .map((seat) => ({
        id: `ready:${campaign.turn}:${seat}`,
        seats: [seat],
        title: `Read your packet for turn ${campaign.turn}`,
        action: 'Open it',
        page: 'packet',
        deadline: promptDeadline(campaign, 'turn'),
      }));
  },
  resolve: (play, _ask, _answer, seat) => play.announce({ type: 'player-ready', seat }),
  byDefault: (play, ask) =>
    play.announce({ type: 'player-ready', seat: must(ask.seats[0], 'seat') }),
};
