import { mapCampaignDemo } from '../bots/demo.ts';
import { starCampaignDemo } from '../bots/star-campaign/demo.ts';
import type { Campaign } from '../games/map-campaign/campaign.ts';
import { mapCampaign } from '../games/map-campaign/game.ts';
import type { Campaign as StarCampaign } from '../games/star-campaign/campaign.ts';
import { starCampaign } from '../games/star-campaign/game.ts';
import { refuse } from '../kernel/refusal.ts';
import { battles } from './battles.ts';
import type { RuleSet } from './rule-set.ts';

const mapCampaigns: RuleSet<Campaign> = {
  game: mapCampaign,
  demo: mapCampaignDemo,
  zone: (campaign) => campaign.clock.zone,
  seats: (campaign) => Object.values(campaign.seats),
  openList: (campaign, id) => campaign.lists[id],
};

const starCampaigns: RuleSet<StarCampaign> = {
  game: starCampaign,
  demo: starCampaignDemo,
  zone: (campaign) => campaign.clock.zone,
  seats: (campaign) => Object.values(campaign.seats),
  // STAR-3: lists are secret.
  openList: () => undefined,
};

export const RULE_SETS: readonly RuleSet[] = [mapCampaigns, starCampaigns, battles];

export function ruleSetNamed(id: string): RuleSet {
  const found = RULE_SETS.find(({ game }) => game.id === id);
  return found ?? refuse('unknown-rule-set', `There is no rule set called "${id}".`);
}
