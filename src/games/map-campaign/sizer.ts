import { checkList, type Verdict } from '../../forces/checks/verdict.ts';
import { chargingForHonours, listsOf } from '../../season/lists.ts';
import type { SizeName } from '../../season/sizes/sizes.ts';
import type { Sizer } from '../../season/sizes/with-sizes.ts';
import { type Battle, type Campaign, holdingOf, sectorOf } from './campaign.ts';

/** CLUB-29: the more there is at stake, the larger the battle. */
function stakes(campaign: Campaign, battle: Battle): SizeName {
  const { hive, special } = sectorOf(campaign, battle.sector);
  if (hive || special || holdingOf(campaign, battle.sector).fortification > 0) return 'large';
  return battle.against === 'controller' ? 'medium' : 'small';
}

export const sizer: Sizer<Campaign, Battle, Verdict> = {
  keptFor: (_campaign, battle) => battle,

  choose: (campaign, battle, offers) =>
    offers.find(({ points }) => points === battle.size) ??
    offers.find(({ size }) => size === stakes(campaign, battle)),

  check(campaign, battle, seat, { points, lists }) {
    const { lists: depth, experience } = campaign.settings;
    const entered = campaign.lists[listsOf(campaign, battle)[seat] ?? ''];
    if (!entered || depth === 'none') return undefined;
    const rules = chargingForHonours(campaign, experience, seat, lists);
    return checkList(entered.list, rules, { points, depth });
  },
};
