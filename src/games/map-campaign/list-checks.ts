import { checkList, type Finding, type Verdict } from '../../forces/checks/verdict.ts';
import { unwaived } from '../../forces/checks/waivers.ts';
import { must } from '../../kernel/refusal.ts';
import { chargingForHonours } from '../../season/lists.ts';
import type { Campaign } from './campaign.ts';
import { mapCampaignLists } from './list-rules.ts';

/** An entered list's verdict at a size, with the cost of its units' honours (CORE-113). */
export function verdictOn(campaign: Campaign, list: string, points: number): Verdict {
  const { lists, experience, alliesMatrix } = campaign.settings;
  const entered = must(campaign.lists[list], 'list');
  // The size has been checked already, and a guard's may lie outside the usual range.
  const usual = mapCampaignLists({ minPoints: points, maxPoints: points }, alliesMatrix);
  const rules = chargingForHonours(campaign, experience, entered.seat, usual);
  return checkList(entered.list, rules, { points, depth: lists === 'full' ? 'full' : 'points' });
}

export function unwaivedViolations(campaign: Campaign, list: string, points: number): Finding[] {
  return unwaived(verdictOn(campaign, list, points), must(campaign.lists[list], 'list').waivers);
}
