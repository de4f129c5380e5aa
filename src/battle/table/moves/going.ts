import type { Footprint } from '../../geometry/footprint.ts';
import type { Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import type { Circle } from '../../state/places.ts';
import { girthOf } from './nearness.ts';
import { fouls, goingOf, type Obstacle } from './obstacles.ts';
import { type Path, sweeps } from './path.ts';

/** Dangerous terrain is difficult too, so `difficult` has both. */
export type Rough = Record<'difficult' | 'dangerous', Obstacle[]>;

export function roughGoing(table: Table, around?: Circle): Rough {
  const terrain = goingOf(table.terrain);
  if (!around || terrain.difficult.length === 0) return terrain;
  const { x, y, radius } = around;
  const bears = (piece: Obstacle): boolean =>
    (piece.x - x) ** 2 + (piece.y - y) ** 2 <= (piece.radius + radius) ** 2;
  return { difficult: terrain.difficult.filter(bears), dangerous: terrain.dangerous.filter(bears) };
}

/** TABLE-13: with any part of its base. */
export function standsIn(pieces: Obstacle[], footprint: Footprint): boolean {
  return pieces.some((piece) => fouls(footprint, piece));
}

export function crosses(pieces: Obstacle[], model: Footprint, { points }: Path): boolean {
  const girth = girthOf(model);
  return pieces.some((piece) =>
    points.some((point, at) => at > 0 && sweeps(piece, points[at - 1] as Point, point, girth)),
  );
}
