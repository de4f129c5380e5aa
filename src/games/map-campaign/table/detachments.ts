import type { ExtraRule } from '../../../battle/briefing.ts';
import { alliedUnits } from '../../../forces/checks/allies.ts';
import { ALLIANCE_NAMES, allianceOf } from '../../../forces/checks/allies-matrix.ts';
import { recogniseArmy } from '../../../forces/checks/armies.ts';
import { listsOf } from '../../../season/lists.ts';
import type { Battle, Campaign } from '../campaign.ts';

/** CORE-117: how each list stands with its allied detachment, by the campaign's own matrix. */
export function detachmentRules(campaign: Campaign, battle: Battle): ExtraRule[] {
  return Object.entries(listsOf(campaign, battle)).flatMap(([seat, id]): ExtraRule[] => {
    const list = campaign.lists[id ?? '']?.list;
    if (!list) return [];
    const [own, ally] = [list.army, alliedUnits(list)[0]?.[0]].map(recogniseArmy);
    if (!own || !ally) return [];
    // TABLE-25, for a pair that is fielded under a waiver.
    const alliance = allianceOf(own, ally, campaign.settings.alliesMatrix) ?? 'convenience';
    const text = `${own} and ${ally} are ${ALLIANCE_NAMES[alliance]}.`;
    return [{ rule: 'CORE-116', seat, parameters: { alliance }, title: 'Allied detachment', text }];
  });
}
