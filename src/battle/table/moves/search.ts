import { along, distance, heading, type Point } from '../../geometry/point.ts';
import { toward } from './nearness.ts';

/** Rings of offsets, fine near the middle and coarser further out. */
const RINGS: { radius: number; offsets: Point[]; twist: number }[] = [];
for (let radius = 0.15; radius < 40; radius = radius * 1.25 + 0.2) {
  const count = radius < 0.5 ? 8 : radius < 1.5 ? 12 : 16;
  const twist = (RINGS.length % 2) / 2;
  const offsets = Array.from({ length: count }, (_, at) =>
    along({ x: 0, y: 0 }, (360 * (at + twist)) / count, radius),
  );
  RINGS.push({ radius, offsets, twist });
}

/** Halving turns, in degrees, that find the end of an arc. */
const SWINGS = [64, 32, 16, 8];

/** In inches: a point that is found so near is not worth swinging round. */
const NEAR_ENOUGH = 0.5;

/** What a point gives, if it will do. */
export type Attempt<T> = (point: Point) => T | undefined;

/** Draws a point that will do toward one that will not, until it meets what is in the way. */
export function drawnToward<T extends Point>(wish: Point, found: T, attempt: Attempt<T>): T {
  let best = found;
  let stride = distance(found, wish) / 2;
  for (; stride > 0.01; stride /= 2) best = attempt(toward(best, wish, stride)) ?? best;
  return best;
}

/** Swings a point round `wish` to the middle of the arc that will do, where the way in is shortest. */
function slidRound<T extends Point>(wish: Point, found: T, attempt: Attempt<T>): T {
  const radius = distance(wish, found);
  const bearing = heading(wish, found);
  const leeway = (sense: number): number => {
    let turn = 0;
    for (const more of SWINGS)
      if (attempt(along(wish, bearing + sense * (turn + more), radius))) turn += more;
    return turn;
  };
  return attempt(along(wish, bearing + (leeway(1) - leeway(-1)) / 2, radius)) ?? found;
}

/**
 * About the nearest point to `wish` that will do. Of two as near, the one on the side of `home`.
 * Nothing nearer than `beyond` is tried, where that is known to be hopeless.
 */
export function nearestTo<T extends Point>(
  wish: Point,
  within: number,
  attempt: Attempt<T>,
  home: Point = wish,
  beyond = 0,
): T | undefined {
  const exact = beyond === 0 && attempt(wish);
  if (exact) return exact;
  const { x, y } = wish;
  const homeward = heading(wish, home) / 360;
  for (const { radius, offsets, twist } of RINGS) {
    if (radius > within) break;
    if (radius < beyond) continue;
    const count = offsets.length;
    const nearest = Math.round(homeward * count - twist) + count;
    // From the side of home, outward both ways.
    for (let tried = 0; tried < count; tried++) {
      const aside = tried % 2 === 0 ? tried / 2 : -(tried + 1) / 2;
      const offset = offsets[(nearest + aside) % count] as Point;
      const found = attempt({ x: x + offset.x, y: y + offset.y });
      if (found)
        return drawnToward(
          wish,
          radius < NEAR_ENOUGH ? found : slidRound(wish, found, attempt),
          attempt,
        );
    }
  }
  return undefined;
}

/** Whether any passes the test. It is moved to the front, as the likeliest to pass the next. */
export function promoteFirst<T>(items: T[], test: (item: T) => boolean): boolean {
  const at = items.findIndex(test);
  if (at > 0) items.unshift(...items.splice(at, 1));
  return at >= 0;
}
