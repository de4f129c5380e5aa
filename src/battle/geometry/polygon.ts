import { distance, type Point } from './point.ts';

/** Its corners in order. It may be concave, and never crosses itself. */
export type Polygon = readonly Point[];

export function rectangle(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** The least that `measure` gives for any side. */
function leastOfSides(polygon: Polygon, measure: (a: Point, b: Point) => number): number {
  let least = Infinity;
  let previous = polygon.at(-1);
  for (const corner of polygon) {
    if (previous) least = Math.min(least, measure(previous, corner));
    previous = corner;
  }
  return least;
}

export function contains(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  let a = polygon.at(-1);
  for (const b of polygon) {
    if (a && a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, share));
  return { x: a.x + t * dx, y: a.y + t * dy };
}

export function toSegment(point: Point, a: Point, b: Point): number {
  return distance(point, nearestOnSegment(point, a, b));
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/** From a point to the outline: negative inside. */
export function toPolygon(point: Point, polygon: Polygon): number {
  const gap = leastOfSides(polygon, (a, b) => toSegment(point, a, b));
  return contains(polygon, point) ? -gap : gap;
}

/** 0 where they touch or overlap. */
export function segmentToPolygon(from: Point, to: Point, polygon: Polygon): number {
  if (contains(polygon, from)) return 0;
  return leastOfSides(polygon, (a, b) =>
    segmentsCross(from, to, a, b)
      ? 0
      : Math.min(toSegment(from, a, b), toSegment(to, a, b), toSegment(a, from, to)),
  );
}

/** 0 where they touch. Where they overlap it is negative, though not by their true depth. */
export function betweenPolygons(one: Polygon, other: Polygon): number {
  const corners = Math.min(
    ...one.map((corner) => toPolygon(corner, other)),
    ...other.map((corner) => toPolygon(corner, one)),
  );
  if (corners < 0) return corners;
  const cross = (a: Point, b: Point): number =>
    leastOfSides(other, (c, d) => (segmentsCross(a, b, c, d) ? -1 : corners));
  return leastOfSides(one, cross);
}
