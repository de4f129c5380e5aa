import type { ArmyList } from '../../forces/army-list.ts';
import { totalPoints } from '../../forces/units.ts';

/** A sample army, less as few of its last units as bring it within the limit. Its leader stays. */
export function cutDown(list: ArmyList, limit = Infinity): ArmyList {
  const named = [list.leader?.unit, ...list.specialists.map(({ unit }) => unit)];
  const spare = list.units.findLast(({ id, partOf }) => !partOf && !named.includes(id));
  const units = list.units.filter(({ id, partOf }) => (partOf?.unit ?? id) !== spare?.id);
  if (totalPoints(list) <= limit || !spare || units.length === 0) return list;
  return cutDown({ ...list, units }, limit);
}
