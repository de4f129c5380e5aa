import { cornersOf, type Facing, type Footprint } from '../../geometry/footprint.ts';
import { along, heading, type Point, TOLERANCE } from '../../geometry/point.ts';

/** Clockwise from the front, as are the corners that begin each face. */
const FACES = ['front', 'side', 'rear', 'side'] as const;
type Face = 0 | 1 | 2 | 3;

/** TABLE-7: a base is quartered, and a point on a diagonal is in the sector nearer the front. */
function faceToward({ x, y, facing, hull }: Footprint, point: Point): Face {
  const angle = (facing * Math.PI) / 180;
  const ahead = (point.x - x) * Math.cos(angle) + (point.y - y) * Math.sin(angle);
  const right = (point.y - y) * Math.cos(angle) - (point.x - x) * Math.sin(angle);
  const diagonal = Math.abs(right) * (hull ? hull.length / hull.width : 1);
  if (ahead >= diagonal - TOLERANCE) return 0;
  if (-ahead > diagonal + TOLERANCE) return 2;
  return right > 0 ? 1 : 3;
}

/** CORE-61. */
export function facingToward(vehicle: Footprint, point: Point): Facing {
  return FACES[faceToward(vehicle, point)];
}

/** The ends of what it shows to a point: that facing of a hull, or the breadth of a base. */
export function frontageToward(footprint: Footprint, point: Point): [Point, Point] {
  const { hull, radius } = footprint;
  if (!hull) {
    const across = heading(footprint, point) + 90;
    return [along(footprint, across, radius), along(footprint, across, -radius)];
  }
  const corners = cornersOf(footprint, hull);
  const face = faceToward(footprint, point);
  return [corners[face] ?? footprint, corners[(face + 1) % 4] ?? footprint];
}
