import { breachesOf, type ForceChart } from '../../../forces/checks/force-chart.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { withWarlockAsHq } from './eldar.ts';
import type { Limits } from './limits.ts';

export function chart(most: Limits): ListRule {
  const slots: ForceChart = {
    of: 'The force',
    slots: {
      HQ: [0, most.hq],
      Troops: [0, most.troops],
      Elites: [0, most.elites],
      'Fast Attack': [0, most['fast-attack']],
      'Heavy Support': [0, most['heavy-support']],
    },
    floating: ['Troops', 'Elites', 'Heavy Support'],
  };
  return { id: 'SF-2', list: (list) => breachesOf(slots, list.units.map(withWarlockAsHq)) };
}
