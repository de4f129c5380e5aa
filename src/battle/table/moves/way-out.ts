import { hypot, type Point, TOLERANCE } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import { SNUG, toward } from './nearness.ts';
import type { Obstacle } from './obstacles.ts';
import type { Stand } from './stand.ts';

/**
 * The nearest point at which a base is clear of the round obstacle or fellow that it would be
 * deepest in at `wish`. From the very middle, that is on the side where the base stands now.
 */
export function wayOut(
  obstacles: readonly Obstacle[],
  fellows: readonly Stand[],
  base: Model,
  wish: Point,
): Point | undefined {
  let rim: Point | undefined;
  let deepest = SNUG;
  function weigh(x: number, y: number, radius: number): void {
    const span = base.radius + radius + SNUG;
    const apart = hypot(x - wish.x, y - wish.y);
    if (span - apart <= deepest) return;
    deepest = span - apart;
    rim = toward({ x, y }, apart > TOLERANCE ? wish : base, span);
  }
  for (const { x, y, radius, keep, outline } of obstacles) {
    if (!outline) weigh(x, y, radius + (keep > 0 ? keep + TOLERANCE : 0));
  }
  for (const { x, y, radius, hull, model } of fellows)
    if (!hull && model !== base) weigh(x, y, radius);
  return rim;
}
