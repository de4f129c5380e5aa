import { distance, type Point } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import { isOneChain } from './coherency.ts';
import { cluster, type Formation, formUp, inRanks, largestFirst, TIGHT } from './formation.ts';
import { clamp, SNUG, sortedBy } from './nearness.ts';
import { extentOf } from './obstacles.ts';
import { type Attempt, drawnToward, nearestTo, promoteFirst } from './search.ts';
import { type Stand, setDown } from './stand.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A search of a whole box looks at about this many points, or fewer if they are close enough. */
const GRID_POINTS = 2000;
const FINEST_GRID = 0.25;
/** A pocket that holds this share of a unit is tried again, so many times in all. */
const NEAR_MISS = 0.7;
const RETRIES = 6;
/** How far round the aim it looks closely first. */
export const NEARBY = 3;

/** Points all over the box, edges included, nearest first. */
export function* gridOver({ left, top, right, bottom }: Box, near: Point): Generator<Point> {
  if (right < left || bottom < top) return;
  const step = Math.max(FINEST_GRID, Math.sqrt(((right - left) * (bottom - top)) / GRID_POINTS));
  const columns = Math.ceil((right - left) / step) || 1;
  const rows = Math.ceil((bottom - top) / step) || 1;
  // Most searches end early, so the points are sorted one ring at a time.
  let unseen = (columns + 1) * (rows + 1);
  for (let inner = 0, outer = NEARBY; unseen > 0; inner = outer, outer *= 1.4) {
    const ring: Point[] = [];
    for (let column = 0; column <= columns; column++) {
      const x = left + ((right - left) * column) / columns;
      if (Math.abs(x - near.x) >= outer) continue;
      for (let row = 0; row <= rows; row++) {
        const y = top + ((bottom - top) * row) / rows;
        const away = Math.sqrt((x - near.x) ** 2 + (y - near.y) ** 2);
        if (away >= inner && away < outer) ring.push({ x, y });
      }
    }
    unseen -= ring.length;
    yield* sortedBy(ring, (point) => distance(point, near));
  }
}

/** Where the centre may be, if those that stand round it are all to be in the box. */
function inset(box: Box, stands: Stand[], centre: Point): Box {
  const room = { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
  for (const stand of stands) {
    const { x, y } = extentOf(stand);
    room.left = Math.max(room.left, box.left + centre.x - stand.x + x + SNUG);
    room.top = Math.max(room.top, box.top + centre.y - stand.y + y + SNUG);
    room.right = Math.min(room.right, box.right + centre.x - stand.x - x - SNUG);
    room.bottom = Math.min(room.bottom, box.bottom + centre.y - stand.y - y - SNUG);
  }
  return room;
}

export function drawnInto({ left, top, right, bottom }: Box, { x, y }: Point): Point {
  return {
    x: left > right ? (left + right) / 2 : clamp(x, left, right),
    y: top > bottom ? (top + bottom) / 2 : clamp(y, top, bottom),
  };
}

/** The same ranks round another centre, if all of them fit there. */
function shifting(
  ranks: Stand[],
  { centre, facing, coherency, fits }: Formation,
): Attempt<Point & { stands: Stand[] }> {
  const order = [...ranks];
  return ({ x, y }) => {
    const stands: Stand[] = [];
    const misfit = promoteFirst(order, (place) => {
      const stand = setDown(
        place.model,
        { x: place.x + x - centre.x, y: place.y + y - centre.y },
        facing,
      );
      stands.push(stand);
      return !fits(stand);
    });
    return !misfit && isOneChain(stands, coherency) ? { x, y, stands } : undefined;
  };
}

function keepingRanks(models: readonly Model[], wanted: Formation, box: Box): Stand[] | undefined {
  const ranks = inRanks(models, wanted);
  const centre = drawnInto(inset(box, ranks, wanted.centre), wanted.centre);
  const tidy = nearestTo(centre, NEARBY, shifting(ranks, wanted));
  if (tidy) return tidy.stands;
  const there = formUp(models, { ...wanted, centre });
  return there.length === models.length ? there : undefined;
}

/** TABLE-17: the whole unit, as near the centre as there is room. All the room is in the box. */
export function seat(models: readonly Model[], wanted: Formation, box: Box): Stand[] | undefined {
  const [first] = largestFirst(models);
  if (!first) return [];
  const { centre, facing, fits } = wanted;
  const tidy = models.length > 1 && keepingRanks(models, wanted, box);
  if (tidy) return tidy;

  const attempt = (point: Point): Stand | undefined => {
    const stand = setDown(first, point, facing);
    return fits(stand) ? stand : undefined;
  };
  const cramped: Stand[] = [];
  let retries = 0;
  const from = (seed: Stand): Stand[] | undefined => {
    if (models.length === 1) return [seed];
    const loose = cluster(models, seed, { ...wanted, centre: seed });
    if (loose.length === models.length) return loose;
    const tight = cluster(models, seed, { ...wanted, centre: seed, gap: TIGHT });
    if (tight.length === models.length) return tight;
    // A pocket that nearly holds them may hold them all, packed from another point.
    if (tight.length < models.length * NEAR_MISS || retries++ >= RETRIES) cramped.push(...tight);
    return undefined;
  };
  const room = inset(box, [setDown(first, centre, facing)], centre);
  const wish = drawnInto(room, centre);
  const nearby = nearestTo(wish, NEARBY, attempt);
  const seated = nearby && from(nearby);
  if (seated) return seated;
  for (const point of gridOver(room, centre)) {
    if (cramped.some((tried) => distance(tried, point) < tried.radius + 1)) continue;
    const seed = attempt(point);
    const found = seed && from(drawnToward(wish, seed, attempt));
    if (found) return found;
  }
  return undefined;
}
