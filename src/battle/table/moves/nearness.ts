import { mapped } from '../../../kernel/arrays.ts';
import { type Footprint, gap } from '../../geometry/footprint.ts';
import { distance, hypot, type Point, rounded } from '../../geometry/point.ts';

/** Less than any rounding, and more than the error of arithmetic. */
export const HAIR = 1e-7;

/** The gap left between things set side by side: it survives rounding, and is still contact. */
export const SNUG = 0.004;

/** Whether the gap between them is less than that. */
export function isNearer(a: Footprint, b: Footprint, inches: number): boolean {
  const span = a.radius + b.radius + inches;
  if ((a.x - b.x) ** 2 + (a.y - b.y) ** 2 >= span * span) return false;
  if (!a.hull && !b.hull) return true;
  return distance(a, b) < girthOf(a) + girthOf(b) + inches || gap(a, b) < inches;
}

export function overlap(a: Footprint, b: Footprint): boolean {
  return isNearer(a, b, -HAIR);
}

/** The radius of the largest circle that it covers. */
export function girthOf({ hull, radius }: Footprint): number {
  return hull ? Math.min(hull.length, hull.width) / 2 : radius;
}

/** The radius of the largest of them. */
export function widestOf(footprints: readonly Footprint[]): number {
  let widest = 0;
  for (const { radius } of footprints) widest = Math.max(widest, radius);
  return widest;
}

/** The same base or hull somewhere else, rounded as it will be stored. */
export function footprintAt(model: Footprint, { x, y }: Point, facing: number): Footprint {
  const { radius, hull } = model;
  return { x: rounded(x), y: rounded(y), facing: roundedFacing(facing), radius, hull };
}

export function roundedFacing(degrees: number): number {
  return rounded(degrees >= 0 && degrees < 360 ? degrees : ((degrees % 360) + 360) % 360) % 360;
}

/** That far from one point toward another. */
export function toward(from: Point, to: Point, inches: number): Point {
  const { x, y } = from;
  const across = to.x - x;
  const down = to.y - y;
  const share = inches / (hypot(across, down) || 1);
  return { x: x + across * share, y: y + down * share };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The first of those that measure least. A measure may give up on one that cannot beat the best. */
export function leastBy<T>(
  items: readonly T[],
  measure: (item: T, toBeat: number) => number,
): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const size = measure(item, least);
    if (best === undefined || size < least) {
      best = item;
      least = size;
    }
  }
  return best;
}

/** Up to this many are sorted faster by insertion than by `sort`, which calls back for each pair. */
const FEW = 40;

/** The smallest first. Equals keep their order. */
export function sortedBy<T>(items: readonly T[], measure: (item: T) => number): readonly T[] {
  if (items.length < 2) return items;
  if (items.length > FEW) {
    const sized = mapped(items, (item) => ({ item, size: measure(item) }));
    return mapped(
      sized.sort((a, b) => a.size - b.size),
      ({ item }) => item,
    );
  }
  const sorted = items.slice();
  const sizes = mapped(items, measure);
  for (let next = 1; next < items.length; next++) {
    const size = sizes[next] as number;
    let at = next;
    for (; at > 0 && (sizes[at - 1] as number) > size; at--) {
      sizes[at] = sizes[at - 1] as number;
      sorted[at] = sorted[at - 1] as T;
    }
    sizes[at] = size;
    sorted[at] = items[next] as T;
  }
  return sorted;
}
