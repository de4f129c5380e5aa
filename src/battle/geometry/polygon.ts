import { hypot, middle, type Point, plain, TOLERANCE } from './point.ts';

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

/** A ray to the right from there crosses the side. */
function isLeftOf(x: number, y: number, a: Point, b: Point): boolean {
  return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
}

export function contains(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  let a = polygon[polygon.length - 1];
  for (const b of polygon) {
    if (a && isLeftOf(x, y, a, b)) inside = !inside;
    a = b;
  }
  return inside;
}

/** Where a level line goes in and out of it, from the left. */
export function crossingsAt(polygon: Polygon, y: number): number[] {
  const crossings: number[] = [];
  let a = polygon[polygon.length - 1];
  for (const b of polygon) {
    if (a && a.y > y !== b.y > y) crossings.push(a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x));
    a = b;
  }
  return crossings.sort((one, other) => one - other);
}

/** How far along the segment its nearest point is, from 0 to 1. */
function shareAlong(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return Math.max(0, Math.min(1, share));
}

function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const share = shareAlong(point, a, b);
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** The square of `toSegment`, for the innermost loops. */
export function squareToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const px = point.x - a.x;
  const py = point.y - a.y;
  const ahead = px * dx + py * dy;
  if (ahead <= 0) return px * px + py * py;
  const square = dx * dx + dy * dy;
  if (ahead >= square) return (px - dx) ** 2 + (py - dy) ** 2;
  return (px * dy - py * dx) ** 2 / square;
}

export function toSegment(point: Point, a: Point, b: Point): number {
  return Math.sqrt(squareToSegment(point, a, b));
}

export function nearestOnOutline(point: Point, polygon: Polygon): Point {
  const at = plain(point);
  let a = polygon[polygon.length - 1] ?? at;
  let [from, to, least] = [a, a, Infinity];
  for (const b of polygon) {
    const square = squareToSegment(at, a, b);
    if (square < least) [from, to, least] = [a, b, square];
    a = b;
  }
  return nearestOnSegment(at, from, to);
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Touching is not crossing. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/** The segment crosses the outline or touches it, so none slips through at a corner or a seam. */
export function meetsOutline(from: Point, to: Point, polygon: Polygon): boolean {
  let a = polygon[polygon.length - 1] ?? from;
  let before = turn(from, to, a);
  for (const b of polygon) {
    const after = turn(from, to, b);
    if (before * after <= 0 && before !== after && turn(a, b, from) * turn(a, b, to) <= 0) {
      return true;
    }
    a = b;
    before = after;
  }
  return false;
}

/** From a point to the outline: negative inside. */
export function toPolygon(point: Point, polygon: Polygon): number {
  const at = plain(point);
  let square = Infinity;
  let a = polygon[polygon.length - 1] ?? at;
  for (const b of polygon) {
    square = Math.min(square, squareToSegment(at, a, b));
    a = b;
  }
  return contains(polygon, at) ? -Math.sqrt(square) : Math.sqrt(square);
}

/** Whether `toPolygon` is less than that. It is quicker, since most sides need no measuring. */
export function nearsPolygon(point: Point, polygon: Polygon, inches: number): boolean {
  if (inches <= 0) return toPolygon(point, polygon) < inches;
  const at = plain(point);
  const { x, y } = at;
  let inside = false;
  let a = polygon[polygon.length - 1] ?? at;
  for (const b of polygon) {
    if (Math.min(a.y, b.y) < y + inches && Math.max(a.y, b.y) > y - inches) {
      if (squareToSegment(at, a, b) < inches * inches) return true;
      if (isLeftOf(x, y, a, b)) inside = !inside;
    }
    a = b;
  }
  return inside;
}

/** Whether the segment crosses the outline, or comes nearer to it than that. */
export function segmentNearsOutline(
  from: Point,
  to: Point,
  polygon: Polygon,
  inches: number,
): boolean {
  const square = inches * inches;
  const berth = Math.abs(inches) * hypot(to.x - from.x, to.y - from.y);
  let a = polygon[polygon.length - 1] ?? from;
  let before = turn(from, to, a);
  for (const b of polygon) {
    const after = turn(from, to, b);
    const isAside = Math.min(before, after) > berth || Math.max(before, after) < -berth;
    const nears =
      !isAside &&
      (squareToSegment(b, from, to) < square ||
        squareToSegment(from, a, b) < square ||
        squareToSegment(to, a, b) < square ||
        segmentsCross(from, to, a, b));
    if (nears) return true;
    a = b;
    before = after;
  }
  return false;
}

/** 0 where they touch or overlap. */
export function segmentToPolygon(from: Point, to: Point, polygon: Polygon): number {
  if (contains(polygon, from)) return 0;
  let gap = Infinity;
  let a = polygon[polygon.length - 1] ?? from;
  for (const b of polygon) {
    if (segmentsCross(from, to, a, b)) return 0;
    gap = Math.min(gap, toSegment(from, a, b), toSegment(to, a, b), toSegment(a, from, to));
    a = b;
  }
  return gap;
}

/** 0 where they touch. Where they overlap it is negative, though not by their true depth. */
export function betweenPolygons(one: Polygon, other: Polygon): number {
  const gap = Math.min(leastFrom(one, other), leastFrom(other, one));
  if (gap < -TOLERANCE) return gap;
  if (gap > TOLERANCE) return outlinesCross(one, other) ? -1 : gap;
  // Tanks in a column overlap with their corners on each other's sides, and none inside.
  return Math.min(gap, leastFrom(probesOf(one), other), leastFrom(probesOf(other), one));
}

/** The middle of each side, and of the whole if that is inside it. */
function probesOf(polygon: Polygon): Point[] {
  const probes = polygon.map((a, at) => middle([a, polygon[(at + 1) % polygon.length] ?? a]));
  const centre = middle(polygon);
  return contains(polygon, centre) ? [...probes, centre] : probes;
}

function outlinesCross(one: Polygon, other: Polygon): boolean {
  let a = one[one.length - 1];
  for (const b of one) {
    if (a && meetsOutline(a, b, other)) return true;
    a = b;
  }
  return false;
}

function leastFrom(corners: Polygon, polygon: Polygon): number {
  let least = Infinity;
  for (const corner of corners) least = Math.min(least, toPolygon(corner, polygon));
  return least;
}

export function areaOf(polygon: Polygon): number {
  let twice = 0;
  let a = polygon[polygon.length - 1];
  for (const b of polygon) {
    if (a) twice += a.x * b.y - b.x * a.y;
    a = b;
  }
  return Math.abs(twice) / 2;
}
