import FlatQueue from 'flatqueue';
import { hypot, type Point } from '../../geometry/point.ts';
import { type Corner, cornersRound, OCTAGON, skirts } from './corners.ts';
import { SNUG } from './nearness.ts';
import type { Obstacle } from './obstacles.ts';
import type { Path } from './path.ts';

/** What a detour asks about the ground, for bases of one size. */
export interface Going {
  readonly radius: number;
  barrierBetween(from: Point, to: Point): Obstacle | undefined;
  barrierAt(point: Point): Obstacle | undefined;
  isOnTable(x: number, y: number): boolean;
}

/** A corner that the path might turn at. */
interface Junction extends Corner {
  /** In a straight line, to the end. */
  left: number;
  /** It has been reached, or cannot be. */
  closed: boolean;
  gone: number;
  previous: Junction | undefined;
}

interface Leg {
  /** Left out, it is the start. */
  from: Junction | undefined;
  to: Junction;
  gone: number;
}

/** A model that starts or ends hard by an obstacle may need a corner that it does not skirt. */
const HARD_BY = 2;

function leadsTo(corner: Corner, end: Point): boolean {
  return skirts(corner, end) || (corner.x - end.x) ** 2 + (corner.y - end.y) ** 2 < HARD_BY ** 2;
}

/**
 * A* over the corners of only those obstacles that have been found in the way. The path is still the
 * shortest: any shorter one round those alone has been tried, and what barred it was then added.
 */
export class Detour {
  private readonly going: Going;
  private readonly start: Point;
  private readonly end: Point;
  private readonly limit: number;
  private readonly met: Obstacle[] = [];
  private readonly junctions: Junction[] = [];
  private readonly reached: Junction[] = [];
  private readonly legs = new FlatQueue<Leg>();

  constructor(going: Going, start: Point, end: Point, limit: number) {
    this.going = going;
    this.start = start;
    this.end = end;
    this.limit = limit;
  }

  /** The shortest path within the limit, given what bars the straight line. */
  round(first: Obstacle): Path | undefined {
    const { going, start, end, legs } = this;
    this.meets(first);
    for (let leg = legs.pop(); leg; leg = legs.pop()) {
      const { from, to } = leg;
      if (to.closed) continue;
      to.closed = this.meets(going.barrierAt(to));
      if (to.closed || this.meets(going.barrierBetween(from ?? start, to))) continue;
      to.closed = true;
      to.gone = leg.gone;
      to.previous = from;
      if (leadsTo(to, end) && !this.meets(going.barrierBetween(to, end)))
        return this.pathThrough(to);
      this.reached.push(to);
      for (const next of this.junctions) if (!next.closed) this.offerTurn(to, next);
    }
    return undefined;
  }

  /** Whether there is an obstacle. A new one's corners are offered to all that has been reached. */
  private meets(obstacle: Obstacle | undefined): boolean {
    if (!obstacle) return false;
    if (this.met.includes(obstacle)) return true;
    this.met.push(obstacle);
    const { x, y, radius, outline, keep } = obstacle;
    const clearance = this.going.radius + keep;
    if (outline) {
      for (const corner of cornersRound(outline, clearance)) this.offer(corner.x, corner.y, corner);
    } else {
      const span = radius + clearance + SNUG;
      for (const corner of OCTAGON) this.offer(x + corner.x * span, y + corner.y * span, corner);
    }
    return true;
  }

  private offer(x: number, y: number, { outward, slant }: Corner): void {
    const { going, start, end } = this;
    const gone = hypot(x - start.x, y - start.y);
    const left = hypot(x - end.x, y - end.y);
    if (gone + left > this.limit || !going.isOnTable(x, y)) return;
    const to: Junction = { x, y, outward, slant, left, closed: false, gone, previous: undefined };
    this.junctions.push(to);
    if (leadsTo(to, start)) this.legs.push({ from: undefined, to, gone }, gone + left);
    for (const from of this.reached) this.offerTurn(from, to);
  }

  private offerTurn(from: Junction, to: Junction): void {
    if (!skirts(from, to) || !skirts(to, from)) return;
    const gone = from.gone + hypot(to.x - from.x, to.y - from.y);
    if (gone + to.left <= this.limit) this.legs.push({ from, to, gone }, gone + to.left);
  }

  private pathThrough(last: Junction): Path {
    const points = [this.end];
    for (let on: Junction | undefined = last; on; on = on.previous) points.push(on);
    points.push(this.start);
    return { points: points.reverse(), length: last.gone + last.left };
  }
}
