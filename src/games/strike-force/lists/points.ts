import { outsideRange, overLimit } from '../../../forces/checks/points-limit.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { counted, figure, subject } from '../../../forces/checks/wording.ts';

export function agreedLimit(minPoints: number, maxPoints: number): ListRule {
  return {
    id: 'SF-1',
    points: (list, limit) => [
      ...outsideRange(limit, { minPoints, maxPoints }),
      ...overLimit(list, limit),
    ],
  };
}

export function unitCost(most: number): ListRule {
  return {
    id: 'SF-4',
    unit(unit) {
      if (unit.points <= most) return [];
      const excess = `${figure(unit.points - most)} over the limit of ${figure(most)}`;
      const message = `${subject(unit, 'costs', 'cost')} ${counted(unit.points, 'point')}, ${excess}. Drop models or upgrades.`;
      return [{ topic: 'cost', units: [unit], message }];
    },
  };
}
