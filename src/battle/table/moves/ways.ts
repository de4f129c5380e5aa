import { distance, type Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import { type Corner, cornersRound, skirts } from './corners.ts';
import { sortedBy } from './nearness.ts';
import { Neighbourhood } from './neighbourhood.ts';
import type { Obstacle } from './obstacles.ts';
import { bars, type Path, plain, straightPath, touches } from './path.ts';

interface Leg {
  to: Junction;
  length: number;
  /** Unknown until a search needs it. */
  clear: boolean | undefined;
}

/** All the legs from one point that are no longer than `limit`, the shortest first. */
interface Fan {
  limit: number;
  legs: readonly Leg[];
}

interface Junction extends Corner {
  fan: Fan | undefined;
  /** The search that the rest belongs to. */
  search: number;
  gone: number;
  /** The shortest that a whole path through it could be. */
  hope: number;
  previous: Junction | undefined;
}

/** A model that starts or ends hard by an obstacle may need a corner that it does not skirt. */
const HARD_BY = 2;

function leadsTo(corner: Corner, end: Point): boolean {
  return skirts(corner, end) || (corner.x - end.x) ** 2 + (corner.y - end.y) ** 2 < HARD_BY ** 2;
}

/**
 * Shortest paths for bases of one size: A* over the obstacles' corners. Nothing is worked out until
 * a straight line is barred, and what is worked out serves the whole unit.
 */
export class Ways {
  readonly radius: number;
  private readonly table: Table;
  private readonly obstacles: Obstacle[];
  private readonly near: Neighbourhood;
  private junctions: Junction[] | undefined;
  private starts: Map<Point, Fan> | undefined;
  private searches = 0;
  /** What barred the last leg is likely to bar the next. */
  private suspect: Obstacle | undefined;

  constructor(table: Table, obstacles: Obstacle[], radius: number) {
    this.table = table;
    this.obstacles = obstacles;
    this.near = new Neighbourhood(obstacles, radius);
    this.radius = radius;
  }

  isClear(from: Point, to: Point): boolean {
    const a = plain(from);
    const b = plain(to);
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
  isOpen(at: Point): boolean {
    const point = plain(at);
    for (const obstacle of this.near.at(point)) {
      if (touches(obstacle, point, this.radius + obstacle.keep)) return false;
    }
    return true;
  }

  /** The shortest path, if it is no longer than the limit. */
  between(from: Point, end: Point, limit: number): Path | undefined {
    const to = plain(end);
    if (distance(from, to) > limit) return undefined;
    if (this.isClear(from, to)) return straightPath(from, to);
    const search = ++this.searches;
    const open: Junction[] = [];
    let at: Junction | undefined;
    do {
      for (const leg of at ? this.legsOn(at, limit) : this.firstLegs(from, limit)) {
        const next = leg.to;
        const gone = (at ? at.gone : 0) + leg.length;
        if (gone > limit) break;
        if (leg.clear === false) continue;
        if (next.search === search && next.gone <= gone) continue;
        const hope = gone + Math.sqrt((next.x - to.x) ** 2 + (next.y - to.y) ** 2);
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
    } while (at && !(leadsTo(at, to) && this.isClear(at, to)));
    if (!at) return undefined;
    const points = [to];
    for (let on: Junction | undefined = at; on; on = on.previous) points.push(on);
    return { points: [from, ...points.reverse()], length: at.hope };
  }

  private firstLegs(from: Point, limit: number): readonly Leg[] {
    this.starts ??= new Map();
    let fan = this.starts.get(from);
    if (!fan || fan.limit < limit) {
      const start = plain(from);
      fan = this.fanFrom(start, limit, (to) => leadsTo(to, start));
      this.starts.set(from, fan);
    }
    return fan.legs;
  }

  private legsOn(from: Junction, limit: number): readonly Leg[] {
    if (!from.fan || from.fan.limit < limit) {
      from.fan = this.fanFrom(
        from,
        limit,
        (to) => to !== from && skirts(from, to) && skirts(to, from),
      );
    }
    return from.fan.legs;
  }

  private fanFrom(from: Point, limit: number, leads: (to: Junction) => boolean): Fan {
    this.junctions ??= this.findJunctions();
    const { x, y } = from;
    const legs: Leg[] = [];
    for (const to of this.junctions) {
      const squared = (to.x - x) ** 2 + (to.y - y) ** 2;
      if (squared > limit * limit || !leads(to)) continue;
      legs.push({ to, length: Math.sqrt(squared), clear: undefined });
    }
    return { limit, legs: sortedBy(legs, ({ length }) => length) };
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
          fan: undefined,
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
