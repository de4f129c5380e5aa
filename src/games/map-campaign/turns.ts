import type { Procedure } from '../../kernel/procedure.ts';
import { planBattles, planTurn } from '../../season/deadlines.ts';
import { holdsUpTurn } from '../../season/results.ts';
import { pendingBattles } from '../../season/season.ts';
import type { Campaign } from './campaign.ts';
import type { CampaignEvent, CampaignPlay } from './events.ts';
import { revealOrders } from './reveal.ts';
import { leadersOf, scoresOf } from './score.ts';

function hasPinsLeft({ ending, turn, settings }: Campaign): boolean {
  return !ending && turn < settings.turns;
}

function closeTurn({ state, announce }: CampaignPlay): void {
  announce({ type: 'turn-ended', turn: state.turn, scores: scoresOf(state) });
}

export const campaignSequence: Procedure<Campaign, CampaignEvent> = {
  'sign-up': ({ state }) =>
    state.status === 'signing-up'
      ? 'wait'
      : { call: { procedure: 'landings', step: 'call' }, go: 'landed' },

  landed(play) {
    closeTurn(play);
    return { go: 'next-turn' };
  },

  /** MAP-23: after the last pins, turns go on for as long as battles are pending. */
  'next-turn'({ state, announce }) {
    if (hasPinsLeft(state) || pendingBattles(state).length > 0) {
      return { call: { procedure: 'turn', step: 'begin' }, go: 'next-turn' };
    }
    announce({ type: 'campaign-ended', winners: leadersOf(state) });
    return { go: 'over' };
  },

  /** A correction can still bring on a battle. */
  over: ({ state }) => (pendingBattles(state).length > 0 ? { go: 'next-turn' } : 'wait'),
};

export const turnSequence: Procedure<Campaign, CampaignEvent, string | undefined> = {
  begin(play) {
    const { state } = play;
    const pins = hasPinsLeft(state) ? state.settings.placement : null;
    const turn = state.turn + 1;
    play.announce({ type: 'turn-began', turn, pins });
    planTurn(play, {
      id: `battles:${turn}`,
      orders: pins === 'sealed' ? `pins:${turn}` : undefined,
      carriesBattles: pendingBattles(state).length > 0,
    });
    return pins
      ? { call: { procedure: `${pins}-orders`, step: 'collect' }, go: 'reveal' }
      : { go: 'battles' };
  },

  reveal(play) {
    // An organiser who ends the campaign skips the pins.
    if (play.state.phase === 'pins') revealOrders(play);
    planBattles(play);
    return { go: 'battles' };
  },

  /** MAP-10: a deadline postpones what is unfought, so no battle stops the next turn. */
  battles(play, awaited) {
    const { state } = play;
    if (state.clock.pausedAt !== null) return 'wait';
    // It remembers one that is still to be fought, so that a report need not look through them all.
    const known = awaited === undefined ? undefined : state.battles[awaited];
    if (known && holdsUpTurn(state, known)) return 'wait';
    const next = Object.values(state.battles).findLast((battle) => holdsUpTurn(state, battle));
    if (next) return { go: 'battles', locals: next.id };
    closeTurn(play);
    return 'done';
  },
};
