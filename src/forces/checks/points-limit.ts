import type { ArmyList } from '../army-list.ts';
import { totalPoints } from '../units.ts';
import type { Objection } from './verdict.ts';
import { counted, figure } from './wording.ts';

export interface PointsRange {
  minPoints: number;
  maxPoints: number;
}

export function overLimit(list: ArmyList, limit: number): Objection[] {
  const total = totalPoints(list);
  if (total <= limit) return [];
  const excess = `${figure(total - limit)} over the limit of ${figure(limit)}`;
  return [
    {
      topic: 'total',
      facts: [total, limit],
      message: `The list costs ${counted(total, 'point')}, ${excess}. Drop a unit or some upgrades.`,
    },
  ];
}

/** For rule sets whose players agree a limit from a range. */
export function outsideRange(limit: number, { minPoints, maxPoints }: PointsRange): Objection[] {
  if (limit >= minPoints && limit <= maxPoints) return [];
  const range = `${figure(minPoints)} to ${figure(maxPoints)}`;
  return [
    {
      topic: 'limit',
      facts: [limit],
      message: `A limit of ${counted(limit, 'point')} is not allowed. Agree one from ${range}.`,
    },
  ];
}
