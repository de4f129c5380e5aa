import { planetfallLists } from '../forces/checks/planetfall-lists.ts';
import { standardLists } from '../forces/checks/standard-lists.ts';
import type { ListRules } from '../forces/checks/verdict.ts';
import { killTeamLists } from './kill-team/lists/kill-team-lists.ts';
import { mapCampaignLists } from './map-campaign/list-rules.ts';
import { starCampaignLists } from './star-campaign/lists/star-campaign-lists.ts';
import { strikeForceLists } from './strike-force/lists/strike-force-lists.ts';

/** Every rule set's lists, with the rulebook's defaults. An event builds its own from its settings. */
export const LIST_RULES = {
  'strike-force': strikeForceLists(),
  'kill-team': killTeamLists(),
  'star-campaign': starCampaignLists(),
  'map-campaign': mapCampaignLists(),
  standard: standardLists(),
  'planetfall-attacker': planetfallLists('attacker'),
  'planetfall-defender': planetfallLists('defender'),
} satisfies Record<string, ListRules>;

export type ListRulesId = keyof typeof LIST_RULES;
export const LIST_RULES_IDS = Object.keys(LIST_RULES) as [ListRulesId, ...ListRulesId[]];
