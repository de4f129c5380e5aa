import type { Field, Rule } from '../field.ts';
import { distance, middle } from '../geometry/point.ts';
import type { Aim } from '../state/places.ts';
import { isLocked, isMarked, type Unit } from '../state/unit.ts';
import { anyHas, enemiesOf, unitsOf } from '../units.ts';

function atNearestEnemy({ battle, ground }: Field, unit: Unit): Aim | undefined {
  const enemy = ground.nearestSeen(battle, unit, enemiesOf(battle, unit.side));
  const from = middle(unit.models);
  const [nearest] =
    enemy?.models.toSorted((one, other) => distance(from, one) - distance(from, other)) ?? [];
  return nearest && { to: { x: nearest.x, y: nearest.y } };
}

function isRaging({ battle }: Field, unit: Unit): boolean {
  const free = unit.where === 'table' && !unit.fallingBack && battle.phase !== null;
  return free && anyHas(battle, unit, 'rage');
}

export const rage: Rule = {
  id: 'CORE-87',
  name: 'Rage',
  needs: ['rage'],
  compels: (field, unit) => (isRaging(field, unit) ? atNearestEnemy(field, unit) : undefined),
  forbids: {
    embark: (field, unit) =>
      !isMarked(unit, 'moved') && isRaging(field, unit) && atNearestEnemy(field, unit)
        ? 'it must first move toward the enemy'
        : undefined,
  },
  bulletins(field) {
    const { battle } = field;
    if (!battle.table.real) return undefined;
    return unitsOf(battle, battle.active)
      .filter((unit) => isRaging(field, unit) && !isLocked(unit))
      .map(({ name }) => ({
        text: `${name} must move at full speed toward the nearest enemy in sight, and can run or consolidate only that way.`,
        rule: 'CORE-87',
        side: battle.active,
        reminder: true,
      }));
  },
};
