import { plus } from '../../../kernel/arrays.ts';
import { distance, hypot, type Point, plain } from '../../geometry/point.ts';
import {
  contains,
  nearsPolygon,
  segmentNearsOutline,
  squareToSegment,
  toPolygon,
} from '../../geometry/polygon.ts';
import { toward } from './nearness.ts';
import type { Obstacle } from './obstacles.ts';

export interface Path {
  /** From start to end. */
  points: Point[];
  length: number;
}

/** A path may graze an obstacle by as much as rounding moves a point. */
const GRAZE = 0.001;

export function straightPath(from: Point, to: Point): Path {
  return { points: [from, to], length: distance(from, to) };
}

/** Its first so many inches. */
export function cutShort(path: Path, inches: number): Path {
  if (path.length <= inches) return path;
  let points: Point[] = [];
  let left = inches;
  for (const point of path.points) {
    const last = points.at(-1);
    const leg = last ? distance(last, point) : 0;
    if (last && leg >= left)
      return { points: [...points, toward(last, point, left)], length: inches };
    points = plus(points, point);
    left -= leg;
  }
  return path;
}

export function endOf({ points }: Path): Point {
  return points[points.length - 1] as Point;
}

export function lastCornerOf({ points }: Path): Point {
  return points[points.length - 2] as Point;
}

/** Whether a leg comes nearer than that to the obstacle's rim. */
function passesWithin(obstacle: Obstacle, a: Point, b: Point, inches: number): boolean {
  const { outline, radius } = obstacle;
  if (squareToSegment(obstacle, a, b) >= (radius + inches) ** 2) return false;
  if (!outline) return true;
  return segmentNearsOutline(a, b, outline, inches);
}

/** Whether a base of that radius touches the obstacle. */
export function touches(obstacle: Obstacle, at: Point, radius: number): boolean {
  const span = obstacle.radius + radius - GRAZE;
  if ((obstacle.x - at.x) ** 2 + (obstacle.y - at.y) ** 2 >= span * span) return false;
  return !obstacle.outline || nearsPolygon(at, obstacle.outline, radius - GRAZE);
}

/** The same, anywhere along a leg. */
export function sweeps(obstacle: Obstacle, from: Point, to: Point, radius: number): boolean {
  const a = plain(from);
  const b = plain(to);
  if (squareToSegment(obstacle, a, b) >= (obstacle.radius + radius) ** 2) return false;
  if (obstacle.outline && contains(obstacle.outline, a)) return true;
  return passesWithin(obstacle, a, b, radius - GRAZE);
}

/** TABLE-11: what it starts too near bars only by its body, and what it starts inside not at all. */
export function bars(obstacle: Obstacle, a: Point, b: Point, radius: number): boolean {
  const clearance = radius + obstacle.keep - GRAZE;
  if (!passesWithin(obstacle, a, b, clearance)) return false;
  const { outline } = obstacle;
  if (outline && !nearsPolygon(a, outline, clearance)) return true;
  const start = outline ? toPolygon(a, outline) : distance(a, obstacle) - obstacle.radius;
  if (start >= clearance) return true;
  return start > GRAZE && passesWithin(obstacle, a, b, Math.min(start, radius) - GRAZE);
}

/** No way from one point to the other is shorter, since it must pass the obstacle on one side. */
export function leastWayRound(obstacle: Obstacle, a: Point, b: Point, radius: number): number {
  const clearance = obstacle.radius + obstacle.keep + radius - GRAZE;
  const length = hypot(b.x - a.x, b.y - a.y);
  const across = obstacle.x - a.x;
  const down = obstacle.y - a.y;
  if (obstacle.outline || hypot(across, down) < clearance) return length;
  const ahead = (across * (b.x - a.x) + down * (b.y - a.y)) / length;
  if (ahead <= 0 || ahead >= length) return length;
  const swerve = clearance - Math.abs(across * (b.y - a.y) - down * (b.x - a.x)) / length;
  return hypot(ahead, swerve) + hypot(length - ahead, swerve);
}
