import { against } from '../../../../battle/forbidding.ts';
import { mark } from '../../../../battle/marks.ts';
import { isMarked, type Unit } from '../../../../battle/state/unit.ts';
import { sharedFigure } from '../figures.ts';
import type { SpecialOrder } from './order.ts';

const ADVANCE = 'advance';

export const advance: SpecialOrder = {
  id: ADVANCE,
  name: 'Advance',
  rule: 'SF-21',
  use: 'cross',
  before: 'moving',
  about: (field) =>
    `It moves up to ${sharedFigure(field, 'advance-move')}" whatever the difficult terrain, but may not run or assault.`,
  reminder: (field) =>
    `is advancing: it moves up to ${sharedFigure(field, 'advance-move')}" whatever the difficult terrain, and may not run or assault`,
  obey: (referee, unit) => mark(referee, unit, ADVANCE, 'turn-end'),
  effects: {
    pace(field, unit, way, stride) {
      const moves = field.battle.phase === 'movement' && (way === 'move' || way === 'walk');
      if (!moves || !isMarked(unit, ADVANCE)) return undefined;
      const reach = Math.min(stride.reach, sharedFigure(field, 'advance-move'));
      return { reach, terrain: 'ignored', slowed: false };
    },
    forbids: against(['run', 'assault'], (_field: unknown, unit: Unit) =>
      isMarked(unit, ADVANCE) ? 'it is under an Advance order' : undefined,
    ),
  },
};
