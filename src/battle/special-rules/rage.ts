import type { Field, Rule } from '../field.ts';
import { distance, middle } from '../geometry/point.ts';
import type { Aim } from '../state/places.ts';
import type { Unit } from '../state/unit.ts';
import { anyHas, enemiesOf } from '../units.ts';

function atNearestEnemy({ battle, ground }: Field, unit: Unit): Aim | undefined {
  const enemy = ground.nearestSeen(battle, unit, enemiesOf(battle, unit.side));
  const from = middle(unit.models);
  const [nearest] =
    enemy?.models.toSorted((one, other) => distance(from, one) - distance(from, other)) ?? [];
  return nearest && { to: { x: nearest.x, y: nearest.y } };
}

export const rage: Rule = {
  id: 'CORE-87',
  name: 'Rage',
  compels(field, unit) {
    const free = unit.where === 'table' && !unit.fallingBack && field.battle.phase !== null;
    return free && anyHas(field.battle, unit, 'rage') ? atNearestEnemy(field, unit) : undefined;
  },
};
