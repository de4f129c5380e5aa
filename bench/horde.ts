import type { ArmyList } from '../src/forces/army-list.ts';
import { must } from '../src/kernel/refusal.ts';

/** The army's units, over again if need be, until it has so many models. */
export function hordeOf({ name, units }: ArmyList, models: number): ArmyList {
  const bought = units.filter(({ partOf }) => !partOf);
  const horde: ArmyList['units'] = [];
  for (let left = models; left > 0; ) {
    const unit = must(bought[horde.length % bought.length], 'unit');
    const groups = unit.models.flatMap((group) => {
      const count = Math.min(group.count, left);
      left -= count;
      return count > 0 ? [{ ...group, count }] : [];
    });
    horde.push({ ...unit, id: `unit-${horde.length}`, models: groups });
  }
  return { name, units: horde, specialists: [], answers: {} };
}
