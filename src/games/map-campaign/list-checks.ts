import { checkList, type Finding, type Verdict } from '../../forces/checks/verdict.ts';
import { unwaived } from '../../forces/checks/waivers.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { must } from '../../kernel/refusal.ts';
import { chargingForHonours, listsOf } from '../../season/lists.ts';
import { sizeOf } from './battle-size.ts';
import type { Battle, Campaign } from './campaign.ts';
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

/** For one battle, at its own size unless it was played at another. A skirmish's is kept with it (CLUB-28). */
export function verdictFor(
  campaign: Campaign,
  battle: Battle,
  list: string,
  points = sizeOf(campaign.settings, battle),
): Verdict {
  const { seat } = must(campaign.lists[list], 'list');
  return battle.checks?.[seat] ?? verdictOn(campaign, list, points);
}

/** CLUB-8: what stands against the list that a side brings. */
export function unwaivedViolations(
  campaign: Campaign,
  battle: Battle,
  seat: SeatId,
  points?: number,
): Finding[] {
  const list = campaign.settings.lists !== 'none' && listsOf(campaign, battle)[seat];
  if (!list) return [];
  const { waivers } = must(campaign.lists[list], 'list');
  return unwaived(verdictFor(campaign, battle, list, points), waivers);
}
