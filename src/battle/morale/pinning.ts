import type { Referee, Rule } from '../field.ts';
import { against, EVERYTHING, prohibition } from '../forbidding.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import { isLocked, isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import { isVehicle, typeOf } from '../units.ts';
import { testNerve } from './nerve.ts';

export function hasGoneToGround(unit: Unit): boolean {
  return isMarked(unit, 'gone-to-ground');
}

/** CORE-23. `bonus` is what it adds to its cover. */
export function goToGround(referee: Referee, unit: Unit, bonus = 1): void {
  mark(referee, unit, 'gone-to-ground', 'next-turn-end', { value: bonus });
  referee.announce({ type: 'remarked', unit: unit.id, text: 'went to ground', rule: 'CORE-23' });
}

/** CORE-37. Ruling: what cannot go to ground is not pinned. */
export const pinningTest = task<{ unit: UnitId; by?: number }>(
  'pinning',
  (referee, { by, ...of }) => {
    const unit = unitOf(referee.battle, of.unit);
    if (unit.where !== 'table' || prohibition(referee, unit, 'go-to-ground')) return;
    const testing = { what: 'a pinning test', rule: 'CORE-37', by } as const;
    if (!testNerve(referee, unit, 'pinning', testing).passed) goToGround(referee, unit);
  },
);

export const goingToGround: Rule = {
  id: 'CORE-23',
  name: 'Gone to ground',
  procedures: [pinningTest],
  shelter: (_field, unit) => (hasGoneToGround(unit) ? 7 : undefined),
  coverBonus: (_field, unit) => markOf(unit, 'gone-to-ground')?.value,
  forbids: {
    ...against(EVERYTHING, (_field: unknown, unit: Unit) =>
      hasGoneToGround(unit) ? 'it has gone to ground' : undefined,
    ),
    'go-to-ground'({ battle }, unit) {
      if (hasGoneToGround(unit)) return 'it already has';
      if (isLocked(unit)) return 'it is locked in combat';
      if (unit.fallingBack) return 'it is falling back';
      const large = isVehicle(battle, unit) || typeOf(battle, unit) === 'monstrous-creature';
      return large ? 'it is too big' : undefined;
    },
  },
};
