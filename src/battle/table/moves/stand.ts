import { type Footprint, isInRange } from '../../geometry/footprint.ts';
import { type Point, rounded, TOLERANCE } from '../../geometry/point.ts';
import type { Step } from '../../state/places.ts';
import type { Model } from '../../state/unit.ts';
import { overlap, roundedFacing, sortedBy } from './nearness.ts';
import type { Path } from './path.ts';

/**
 * Where a model ends, and how it gets there. Without a path it stays put, though it may pivot.
 * The busiest loops read these rather than models, since all stands have one shape in memory.
 */
export interface Stand extends Footprint {
  model: Model;
  path: Path | undefined;
}

export function standOf(model: Model, at: Footprint = model): Stand {
  const { x, y, facing, radius, hull } = at;
  return { x, y, facing, radius, hull, model, path: undefined };
}

export function setDown(model: Model, at: Point, facing: number): Stand {
  const { radius, hull } = model;
  const x = rounded(at.x);
  const y = rounded(at.y);
  return { x, y, facing: roundedFacing(facing), radius, hull, model, path: undefined };
}

/** Its own model, standing elsewhere, is not in its way. */
export function overlapsAny(stand: Stand, others: readonly Stand[]): boolean {
  const { x, y, radius, model } = stand;
  for (const other of others) {
    if ((other.x - x) ** 2 + (other.y - y) ** 2 >= (other.radius + radius) ** 2) continue;
    if (other.model !== model && overlap(stand, other)) return true;
  }
  return false;
}

export function isNearAny(stand: Stand, others: readonly Stand[], inches: number): boolean {
  const { x, y } = stand;
  const span = stand.radius + inches + 2 * TOLERANCE;
  for (const other of others) {
    if ((other.x - x) ** 2 + (other.y - y) ** 2 > (other.radius + span) ** 2) continue;
    if (isInRange(stand, other, inches)) return true;
  }
  return false;
}

export function stepOf({ model, x, y, facing }: Stand): Step {
  return { model: model.id, x, y, facing };
}

/** In the order of the unit's models. */
export function inOrder(models: readonly Model[], stands: Stand[]): readonly Stand[] {
  return sortedBy(stands, ({ model }) => models.indexOf(model));
}
