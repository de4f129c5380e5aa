import { alliedDetachment, ownUnits, permittedAllies } from './allies.ts';
import type { AlliesMatrix } from './allies-matrix.ts';
import { armyBook } from './army-book.ts';
import { breachesOf, type ForceChart } from './force-chart.ts';
import { oneFortification, withoutFortifications } from './fortifications.ts';
import { overLimit } from './points-limit.ts';
import type { ListRule, ListRules } from './verdict.ts';

export const STANDARD_CHART: ForceChart = {
  of: 'The army',
  slots: {
    HQ: [1, 2],
    Troops: [2, 6],
    Elites: [0, 3],
    'Fast Attack': [0, 3],
    'Heavy Support': [0, 3],
  },
};

export const standardChart: ListRule = {
  id: 'CORE-101',
  list: (list) => breachesOf(STANDARD_CHART, withoutFortifications(ownUnits(list))),
};

/** The base game's lists, which every rule set varies. */
export function standardLists(alliesMatrix?: AlliesMatrix): ListRules {
  return {
    id: 'standard',
    name: 'Standard mission',
    defaultPoints: 1500,
    namesLeader: false,
    specialists: 0,
    rules: [
      { ...standardChart, points: overLimit },
      oneFortification,
      alliedDetachment,
      permittedAllies(alliesMatrix),
      armyBook,
    ],
  };
}
