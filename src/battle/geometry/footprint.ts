import { distance, hypot, isWithin, type Point } from './point.ts';
import { betweenPolygons, nearsPolygon, type Polygon, toPolygon } from './polygon.ts';

export interface Hull {
  /** Front to rear. */
  length: number;
  width: number;
}

/** The ground that a model stands on: a round base, or a hull. */
export interface Footprint extends Point {
  facing: number;
  /** For a hull, that of the circle through its corners. */
  radius: number;
  hull?: Hull;
}

export type Facing = 'front' | 'side' | 'rear';

/** Clockwise from the front left. */
export function cornersOf(at: Point & { facing: number }, { length, width }: Hull): Point[] {
  const angle = (at.facing * Math.PI) / 180;
  const cos = Math.cos(angle) / 2;
  const sin = Math.sin(angle) / 2;
  const corner = (ahead: number, right: number): Point => ({
    x: at.x + ahead * cos - right * sin,
    y: at.y + ahead * sin + right * cos,
  });
  return [
    corner(length, -width),
    corner(length, width),
    corner(-length, width),
    corner(-length, -width),
  ];
}

/** Negative inside the footprint. */
export function gapToPoint(footprint: Footprint, point: Point): number {
  const { hull, radius } = footprint;
  return hull ? toPolygon(point, cornersOf(footprint, hull)) : distance(footprint, point) - radius;
}

/** Negative where they overlap. */
export function gapToPolygon(footprint: Footprint, polygon: Polygon): number {
  const { hull, radius } = footprint;
  return hull
    ? betweenPolygons(cornersOf(footprint, hull), polygon)
    : toPolygon(footprint, polygon) - radius;
}

/** Whether `gapToPolygon` is less than that. */
export function isNearerToPolygon(footprint: Footprint, polygon: Polygon, inches: number): boolean {
  if (footprint.hull) return gapToPolygon(footprint, polygon) < inches;
  return nearsPolygon(footprint, polygon, footprint.radius + inches);
}

/** Between the circles round them. For two bases that is their `gap`, and it is never more. */
export function circleGap(a: Footprint, b: Footprint): number {
  return hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius;
}

/** CORE-6: between nearest edges. Negative where they overlap. */
export function gap(a: Footprint, b: Footprint): number {
  if (b.hull) return gapToPolygon(a, cornersOf(b, b.hull));
  return a.hull ? gapToPoint(a, b) - b.radius : circleGap(a, b);
}

/** CORE-6: "within" includes the limit. */
export function isInRange(a: Footprint, b: Footprint, inches: number): boolean {
  return isWithin(circleGap(a, b), inches) && isWithin(gap(a, b), inches);
}

export function gapBetween(some: readonly Footprint[], others: readonly Footprint[]): number {
  let least = Infinity;
  for (const one of some) {
    for (const other of others) {
      if (circleGap(one, other) < least) least = Math.min(least, gap(one, other));
    }
  }
  return least;
}
