import { distance, type Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import { type Corner, cornersRound, skirts } from './corners.ts';
import type { Obstacle } from './obstacles.ts';
import { bars, type Path, straightPath, sweeps } from './path.ts';

interface Leg {
  to: Junction;
  length: number;
  /** Unknown until a search needs it. */
  clear: boolean | undefined;
}

interface Junction extends Corner {
  legs: Leg[] | undefined;
  /** The search that the rest belongs to. */
  search: number;
  gone: number;
  /** The shortest that a whole path through it could be. */
  hope: number;
  previous: Junction | undefined;
}

/** A model that starts hard by an obstacle may need a corner that it does not skirt. */
const HARD_BY = 2;

/**
 * Shortest paths for bases of one size: A* over the obstacles' corners. Nothing is worked out until
 * a straight line is barred, and what is worked out serves the whole unit.
 */
export class Ways {
  readonly radius: number;
  private readonly table: Table;
  private readonly obstacles: Obstacle[];
  private junctions: Junction[] | undefined;
  private starts: Map<Point, Leg[]> | undefined;
  private searches = 0;
  /** What barred the last leg is likely to bar the next. */
  private suspect: Obstacle | undefined;

  constructor(table: Table, obstacles: Obstacle[], radius: number) {
    this.table = table;
    this.obstacles = obstacles;
    this.radius = radius;
  }

  isClear(a: Point, b: Point): boolean {
    const { radius, suspect } = this;
    if (suspect && bars(suspect, a, b, radius)) return false;
    const x = (a.x + b.x) / 2;
    const y = (a.y + b.y) / 2;
    const across = Math.abs(a.x - x) + radius;
    const down = Math.abs(a.y - y) + radius;
    for (const obstacle of this.obstacles) {
      const span = obstacle.radius + obstacle.keep;
      if (Math.abs(obstacle.x - x) > across + span || Math.abs(obstacle.y - y) > down + span)
        continue;
      if (bars(obstacle, a, b, radius)) {
        this.suspect = obstacle;
        return false;
      }
    }
    return true;
  }

  /** Whether a path can pass through the point. */
  isOpen(point: Point): boolean {
    for (const obstacle of this.obstacles) {
      const span = obstacle.radius + obstacle.keep + this.radius;
      if (Math.abs(obstacle.x - point.x) > span || Math.abs(obstacle.y - point.y) > span) continue;
      if (sweeps(obstacle, point, point, this.radius + obstacle.keep)) return false;
    }
    return true;
  }

  /** The shortest path, if it is no longer than the limit. */
  between(from: Point, to: Point, limit: number): Path | undefined {
    if (distance(from, to) > limit) return undefined;
    if (this.isClear(from, to)) return straightPath(from, to);
    const search = ++this.searches;
    const open: Junction[] = [];
    let at: Junction | undefined;
    do {
      for (const leg of at ? this.legsOn(at) : this.firstLegs(from)) {
        const next = leg.to;
        const gone = (at ? at.gone : 0) + leg.length;
        if (leg.clear === false || gone > limit) continue;
        if (next.search === search && next.gone <= gone) continue;
        const hope = gone + distance(next, to);
        if (hope > limit) continue;
        leg.clear ??= this.isClear(at ?? from, next);
        if (!leg.clear) continue;
        if (next.search !== search) open.push(next);
        next.search = search;
        next.gone = gone;
        next.hope = hope;
        next.previous = at;
      }
      at = takeBest(open);
    } while (at && !this.isClear(at, to));
    if (!at) return undefined;
    const points = [to];
    for (let on: Junction | undefined = at; on; on = on.previous) points.push(on);
    return { points: [from, ...points.reverse()], length: at.hope };
  }

  private firstLegs(from: Point): Leg[] {
    this.starts ??= new Map();
    let legs = this.starts.get(from);
    if (!legs) {
      legs = this.legsFrom(from, (to) => skirts(to, from) || distance(from, to) < HARD_BY);
      this.starts.set(from, legs);
    }
    return legs;
  }

  private legsOn(from: Junction): Leg[] {
    from.legs ??= this.legsFrom(from, (to) => to !== from && skirts(from, to) && skirts(to, from));
    return from.legs;
  }

  private legsFrom(from: Point, leads: (to: Junction) => boolean): Leg[] {
    this.junctions ??= this.findJunctions();
    const legs: Leg[] = [];
    for (const to of this.junctions) {
      if (leads(to)) legs.push({ to, length: distance(from, to), clear: undefined });
    }
    return legs;
  }

  private findJunctions(): Junction[] {
    const { radius, table } = this;
    const junctions: Junction[] = [];
    for (const obstacle of this.obstacles) {
      for (const corner of cornersRound(obstacle, radius)) {
        const { x, y, outward, slant } = corner;
        if (Math.min(x, y, table.width - x, table.depth - y) < radius) continue;
        if (!this.isOpen(corner)) continue;
        junctions.push({
          x,
          y,
          outward,
          slant,
          legs: undefined,
          search: 0,
          gone: 0,
          hope: 0,
          previous: undefined,
        });
      }
    }
    return junctions;
  }
}

function takeBest(open: Junction[]): Junction | undefined {
  let best = open.pop();
  for (let at = 0; best && at < open.length; at++) {
    const other = open[at] as Junction;
    if (other.hope >= best.hope) continue;
    open[at] = best;
    best = other;
  }
  return best;
}
