import { outsideRange, overLimit } from '../../../forces/checks/points-limit.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { counted, figure, subject } from '../../../forces/checks/wording.ts';

const DEAREST_UNIT = 120;

export const agreedLimit: ListRule = {
  id: 'SF-1',
  points: (list, limit) => [
    ...outsideRange(limit, { minPoints: 300, maxPoints: 500 }),
    ...overLimit(list, limit),
  ],
};

export const unitCost: ListRule = {
  id: 'SF-4',
  unit(unit) {
    if (unit.points <= DEAREST_UNIT) return [];
    const excess = `${figure(unit.points - DEAREST_UNIT)} over the limit of ${DEAREST_UNIT}`;
    const message = `${subject(unit, 'costs', 'cost')} ${counted(unit.points, 'point')}, ${excess}. Drop models or upgrades.`;
    return [{ topic: 'cost', units: [unit], message }];
  },
};
