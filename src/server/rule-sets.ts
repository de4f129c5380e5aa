import { type Demo, mapCampaignDemo } from '../bots/demo.ts';
import { starCampaignDemo } from '../bots/star-campaign/demo.ts';
import type { Campaign } from '../games/map-campaign/campaign.ts';
import { mapCampaign } from '../games/map-campaign/game.ts';
import type { Campaign as StarCampaign } from '../games/star-campaign/campaign.ts';
import { starCampaign } from '../games/star-campaign/game.ts';
import type { Game } from '../kernel/game.ts';
import { refuse } from '../kernel/refusal.ts';
import type { EnteredList, Seat } from '../season/season.ts';

/** A game, with what the server needs to know of its state. */
export interface RuleSet<State = unknown> {
  game: Game<State>;
  demo: Demo;
  /** The time zone in which its dates are told. */
  zone(state: State): string;
  seat(state: State, id: string): Seat | undefined;
  /** An entered list that anyone who can see the game may read. */
  openList(state: State, id: string): EnteredList | undefined;
}

const mapCampaigns: RuleSet<Campaign> = {
  game: mapCampaign,
  demo: mapCampaignDemo,
  zone: (campaign) => campaign.clock.zone,
  seat: (campaign, id) => campaign.seats[id],
  openList: (campaign, id) => campaign.lists[id],
};

const starCampaigns: RuleSet<StarCampaign> = {
  game: starCampaign,
  demo: starCampaignDemo,
  zone: (campaign) => campaign.clock.zone,
  seat: (campaign, id) => campaign.seats[id],
  // STAR-3: lists are secret.
  openList: () => undefined,
};

export const RULE_SETS: readonly RuleSet[] = [mapCampaigns, starCampaigns];

export function ruleSetNamed(id: string): RuleSet {
  const found = RULE_SETS.find(({ game }) => game.id === id);
  return found ?? refuse('unknown-rule-set', `There is no rule set called "${id}".`);
}
