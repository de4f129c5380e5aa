import { hypot, type Point, plain } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import { Detour, type Going } from './detour.ts';
import { Neighbourhood } from './neighbourhood.ts';
import type { Obstacle } from './obstacles.ts';
import { bars, leastWayRound, type Path, touches } from './path.ts';

/** Shortest paths among obstacles, for bases of one size. */
export class Ways implements Going {
  readonly radius: number;
  private readonly table: Table;
  private readonly obstacles: Obstacle[];
  private readonly near: Neighbourhood;
  /** What barred the last leg is likely to bar the next. */
  private suspect: Obstacle | undefined;

  constructor(table: Table, obstacles: Obstacle[], radius: number) {
    this.table = table;
    this.obstacles = obstacles;
    this.near = new Neighbourhood(obstacles, radius);
    this.radius = radius;
  }

  isClear(from: Point, to: Point): boolean {
    return !this.barrierBetween(plain(from), plain(to));
  }

  /** Whether a path can pass through the point. */
  isOpen(at: Point): boolean {
    return !this.barrierAt(plain(at));
  }

  /** The shortest path, if it is no longer than the limit. */
  between(from: Point, to: Point, limit: number): Path | undefined {
    const start = plain(from);
    const end = plain(to);
    const length = hypot(end.x - start.x, end.y - start.y);
    if (length > limit) return undefined;
    const barrier = this.barrierBetween(start, end);
    if (!barrier) return { points: [start, end], length };
    if (leastWayRound(barrier, start, end, this.radius) > limit) return undefined;
    return new Detour(this, start, end, limit).round(barrier);
  }

  barrierBetween(a: Point, b: Point): Obstacle | undefined {
    const { radius, suspect } = this;
    if (suspect && bars(suspect, a, b, radius)) return suspect;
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
        return obstacle;
      }
    }
    return undefined;
  }

  barrierAt(point: Point): Obstacle | undefined {
    for (const obstacle of this.near.at(point)) {
      if (touches(obstacle, point, this.radius + obstacle.keep)) return obstacle;
    }
    return undefined;
  }

  isOnTable(x: number, y: number): boolean {
    return Math.min(x, y, this.table.width - x, this.table.depth - y) >= this.radius;
  }
}
