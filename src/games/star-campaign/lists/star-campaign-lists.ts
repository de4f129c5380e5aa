import { overLimit } from '../../../forces/checks/points-limit.ts';
import { standardLists } from '../../../forces/checks/standard-lists.ts';
import type { ListRules } from '../../../forces/checks/verdict.ts';
import { vary } from '../../../kernel/hooks.ts';
import { armyChart, commanders } from './army-chart.ts';
import type { CampaignFacts } from './campaign-facts.ts';
import { heavyUnits, SHIP_SUPPLY } from './heavy-units.ts';
import { whoMayServe } from './who-may-serve.ts';

export function starCampaignLists(facts: CampaignFacts = {}): ListRules {
  const base = standardLists();
  return {
    ...base,
    id: 'star-campaign',
    name: 'Star campaign',
    defaultPoints: SHIP_SUPPLY,
    rules: vary(base.rules, {
      // Ruling: the campaign, not the list, decides who may ally, and its allies take no slot.
      remove: ['CORE-101', 'CORE-116', 'CORE-117', 'CORE-118'],
      add: [
        { id: 'STAR-13', points: overLimit },
        heavyUnits(facts),
        armyChart(facts),
        whoMayServe(facts),
        commanders(facts),
      ],
    }),
  };
}
