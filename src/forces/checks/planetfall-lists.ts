import { vary } from '../../kernel/hooks.ts';
import { ownUnits } from './allies.ts';
import type { AlliesMatrix } from './allies-matrix.ts';
import { breachesOf, type ForceChart } from './force-chart.ts';
import { withoutFortifications } from './fortifications.ts';
import { overLimit } from './points-limit.ts';
import { standardLists } from './standard-lists.ts';
import type { ListRule, ListRules } from './verdict.ts';

type Role = 'attacker' | 'defender';

const SLOTS: Record<Role, ForceChart['slots']> = {
  attacker: {
    HQ: [1, 3],
    Troops: [0, 6],
    Elites: [0, 6],
    'Fast Attack': [0, 6],
    'Heavy Support': [0, 3],
  },
  defender: {
    HQ: [1, 3],
    Troops: [2, 8],
    Elites: [0, 3],
    'Fast Attack': [0, 3],
    'Heavy Support': [0, 6],
  },
};

export function planetfallLists(role: Role, alliesMatrix?: AlliesMatrix): ListRules {
  const base = standardLists(alliesMatrix);
  const chart: ListRule = {
    id: 'CORE-121',
    points: overLimit,
    list(list) {
      const own = ownUnits(list);
      const units = role === 'defender' ? withoutFortifications(own) : own;
      return breachesOf({ of: `The ${role}`, slots: SLOTS[role] }, units);
    },
  };
  return {
    ...base,
    id: `planetfall-${role}`,
    name: `Planetfall ${role}`,
    rules: vary(base.rules, { remove: ['CORE-101', 'CORE-118'], add: [chart] }),
  };
}
