import { checkList, type Finding, type Verdict } from '../../forces/checks/verdict.ts';
import { must } from '../../kernel/refusal.ts';
import { withHonourCosts } from '../../season/lists.ts';
import type { Campaign } from './campaign.ts';
import { mapCampaignLists } from './list-rules.ts';

/** An entered list's verdict at a size, with the cost of its units' honours (CORE-113). */
export function verdictOn(campaign: Campaign, list: string, points: number): Verdict {
  const { lists, experience } = campaign.settings;
  const entered = must(campaign.lists[list], 'list');
  // The size has been checked already, and a guard's may lie outside the usual range.
  const rules = mapCampaignLists({ minPoints: points, maxPoints: points });
  const depth = lists === 'full' ? 'full' : 'points';
  return checkList(withHonourCosts(campaign, experience, entered), rules, { points, depth });
}

export function unwaivedViolations(campaign: Campaign, list: string, points: number): Finding[] {
  const { waivers } = must(campaign.lists[list], 'list');
  return verdictOn(campaign, list, points).violations.filter(
    ({ key }) => !waivers.some((waiver) => waiver.key === key),
  );
}
