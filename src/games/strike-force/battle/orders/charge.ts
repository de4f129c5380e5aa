import { mark } from '../../../../battle/marks.ts';
import { markOf } from '../../../../battle/state/unit.ts';
import { isBlank, sharesRule } from '../../../../battle/units.ts';
import type { SpecialOrder } from './order.ts';

/** The mark's value is the dice that the unit runs on. */
const CHARGE = 'charge';

export const charge: SpecialOrder = {
  id: CHARGE,
  name: 'Charge',
  rule: 'SF-19',
  use: 'close',
  before: 'moving',
  about: () =>
    'It gains Fleet, but moves in one straight line, clear of difficult terrain. If already Fleet, it runs the higher of 2D6.',
  reminder({ battle }, unit) {
    const told =
      'is charging: it may run and assault, but moves in one straight line, clear of difficult terrain';
    if (isBlank(battle, unit)) return `${told}. If already Fleet, it runs the higher of 2D6`;
    return markOf(unit, CHARGE)?.value === 2 ? `${told}. It runs the higher of 2D6` : told;
  },
  obey(referee, unit) {
    const value = sharesRule(referee.battle, unit, 'fleet') ? 2 : 1;
    mark(referee, unit, CHARGE, 'turn-end', { value, grants: 'fleet' });
    for (const { id: model, home } of unit.models) {
      if (home !== unit.id) mark(referee, unit, '_fleet', 'turn-end', { model, grants: 'fleet' });
    }
  },
  effects: {
    pace({ battle }, unit, way, stride) {
      const dice = markOf(unit, CHARGE)?.value;
      if (!dice) return undefined;
      if (way === 'run') return { dice: Math.max(dice, stride.dice) };
      return battle.phase === 'movement' ? { straight: true, shunsDifficult: true } : undefined;
    },
  },
};
