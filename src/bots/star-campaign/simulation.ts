import { sizedStarCampaign } from '../../games/campaigns.ts';
import type { Campaign } from '../../games/star-campaign/campaign.ts';
import type { DecisionOptions } from '../../games/star-campaign/decisions/decision.ts';
import type { CampaignSetup } from '../../games/star-campaign/game.ts';
import { generateStarMap, MAX_PLAYERS } from '../../games/star-campaign/map/generate.ts';
import { leadersOf } from '../../games/star-campaign/standings.ts';
import type { CampaignView } from '../../games/star-campaign/view.ts';
import type { Action } from '../../kernel/dispatch.ts';
import { must } from '../../kernel/refusal.ts';
import type { HonourOptions } from '../../season/experience/honours.ts';
import type { Simulation } from '../simulator.ts';
import { admiralAnswer, diplomacy } from './admiral.ts';
import { DICE_RULE, ODDS_OF_SILENCE } from './dice-battle.ts';
import { ARMY_BOOKS } from './recruiting.ts';

const RACES = Object.keys(ARMY_BOOKS);

/** Seats the players, who take the races that have sample armies in turn, and starts. */
export function enlist(names: readonly string[]): Action[] {
  return [
    ...names.flatMap((name, place) => [
      { type: 'add-seat', name },
      { type: 'choose-race', seat: `p${place + 1}`, race: RACES[place % RACES.length] },
    ]),
    { type: 'start' },
  ];
}

/** The rulebook's settings, with the sample armies, on a new map for each game. */
export const starCampaignSimulation: Simulation<Campaign, CampaignView> = {
  game: sizedStarCampaign,
  method: DICE_RULE,
  players: { least: 2, usual: 6, most: MAX_PLAYERS },

  setup: (players, seed): CampaignSetup => ({
    title: 'Simulation',
    map: generateStarMap({ players, seed }),
    zone: 'UTC',
  }),

  opening: (players) => enlist(Array.from({ length: players }, (_, at) => `Player ${at + 1}`)),

  unprompted: (view, { kind, seats }, dice) =>
    kind === 'ready' ? diplomacy(view, must(seats[0], 'seat'), dice) : [],

  answer(view, prompt, dice) {
    const odds = ODDS_OF_SILENCE[prompt.kind];
    return odds && dice.roll('silence', odds) === 1 ? undefined : admiralAnswer(view, prompt, dice);
  },

  isDecision({ kind, options }) {
    if (kind === 'honour') {
      const { among, count } = options as HonourOptions;
      return among.length > count;
    }
    if (kind === 'decision') return (options as DecisionOptions).alternatives?.length !== 1;
    return kind !== 'ready' && kind !== 'review';
  },

  winners: (campaign) =>
    leadersOf(campaign).map((seat) => Object.keys(campaign.seats).indexOf(seat)),
};
