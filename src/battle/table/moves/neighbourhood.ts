import type { Footprint } from '../../geometry/footprint.ts';
import type { Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import { isOnTable, type Obstacle, obstacleAt } from './obstacles.ts';

/** The side of a square, in inches. */
const SQUARE = 2;
/** So few obstacles are quicker to look through than to file. */
const FEW = 8;

/** Obstacles by the square of the table that they bear on, filed as each square is first asked for. */
export class Neighbourhood {
  readonly all: Obstacle[];
  private readonly margin: number;
  private squares: Map<number, Obstacle[]> | undefined;

  /** `radius` is that of the largest footprint that will be asked about. */
  constructor(all: Obstacle[], radius: number) {
    this.all = all;
    this.margin = radius + SQUARE / 2 + 0.1;
  }

  /** All that a footprint there could foul, and perhaps more. */
  at(point: Point): Obstacle[] {
    if (this.all.length <= FEW) return this.all;
    const column = Math.floor(point.x / SQUARE);
    const row = Math.floor(point.y / SQUARE);
    const key = column * 4096 + row;
    this.squares ??= new Map();
    let near = this.squares.get(key);
    if (near) return near;
    const x = (column + 0.5) * SQUARE;
    const y = (row + 0.5) * SQUARE;
    near = [];
    for (const obstacle of this.all) {
      const span = obstacle.radius + obstacle.keep + this.margin;
      if (Math.abs(obstacle.x - x) < span && Math.abs(obstacle.y - y) < span) near.push(obstacle);
    }
    this.squares.set(key, near);
    return near;
  }
}

export function canStand(table: Table, near: Neighbourhood, footprint: Footprint): boolean {
  return isOnTable(table, footprint) && !obstacleAt(near.at(footprint), footprint);
}
