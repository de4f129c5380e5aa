import type { AlliesMatrix } from '../../forces/checks/allies-matrix.ts';
import { outsideRange, overLimit, type PointsRange } from '../../forces/checks/points-limit.ts';
import { standardChart, standardLists } from '../../forces/checks/standard-lists.ts';
import type { ListRule, ListRules } from '../../forces/checks/verdict.ts';
import { vary } from '../../kernel/hooks.ts';

export function mapCampaignLists(
  range: PointsRange = { minPoints: 1500, maxPoints: 3000 },
  alliesMatrix?: AlliesMatrix,
): ListRules {
  const base = standardLists(alliesMatrix);
  const battleSize: ListRule = {
    id: 'MAP-16',
    points: (list, limit) => [...outsideRange(limit, range), ...overLimit(list, limit)],
  };
  return {
    ...base,
    id: 'map-campaign',
    name: 'Map campaign',
    defaultPoints: range.minPoints,
    rules: vary(base.rules, { add: [battleSize, standardChart] }),
  };
}
