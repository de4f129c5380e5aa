import type { Unit } from '../../../forces/army-list.ts';

/** How many such weapons the unit has, whether the list files them as weapons or as wargear. */
export function carried(unit: Unit, kind: RegExp): number {
  return unit.models.reduce((sum, group) => {
    const items = [...group.wargear, ...group.weapons].filter(({ name }) => kind.test(name));
    // A weapon with two ways of firing is listed twice, so each kind counts once.
    const byKind = new Map(
      items.map((item) => [
        kind.exec(item.name)?.[0].toLowerCase(),
        ('count' in item && item.count) || group.count,
      ]),
    );
    return sum + [...byKind.values()].reduce((all, count) => all + count, 0);
  }, 0);
}
