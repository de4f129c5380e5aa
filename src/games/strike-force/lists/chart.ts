import { breachesOf, type ForceChart } from '../../../forces/checks/force-chart.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { withWarlockAsHq } from './eldar.ts';

const CHART: ForceChart = {
  of: 'The force',
  slots: {
    HQ: [0, 1],
    Troops: [0, 3],
    Elites: [0, 1],
    'Fast Attack': [0, 1],
    'Heavy Support': [0, 1],
  },
  floating: ['Troops', 'Elites', 'Heavy Support'],
};

export const chart: ListRule = {
  id: 'SF-2',
  list: (list) => breachesOf(CHART, list.units.map(withWarlockAsHq)),
};
