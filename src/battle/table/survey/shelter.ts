import { distance, middle, type Point, rounded } from '../../geometry/point.ts';
import { contains, nearestOnOutline } from '../../geometry/polygon.ts';
import { type Battle, presenceOf } from '../../state/battle.ts';
import type { Unit } from '../../state/unit.ts';
import { isAreaTerrain } from './standing.ts';

/** CORE-93, from the middle of the unit, which may be there already. */
export function nearestShelter(battle: Battle, unit: Unit): Point | undefined {
  const models = presenceOf(battle, unit);
  if (models.length === 0) return undefined;
  const from = middle(models);
  let nearest: Point | undefined;
  for (const { outline } of battle.table.terrain.filter(isAreaTerrain)) {
    const point = contains(outline, from) ? from : nearestOnOutline(from, outline);
    if (!nearest || distance(from, point) < distance(from, nearest)) nearest = point;
  }
  return nearest && { x: rounded(nearest.x), y: rounded(nearest.y) };
}
