import type { Footprint } from '../../geometry/footprint.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import type { Circle } from '../../state/places.ts';
import { girthOf } from './nearness.ts';
import { fouls, type Obstacle, pieceAsObstacle } from './obstacles.ts';
import { type Path, sweeps } from './path.ts';

/** Dangerous terrain is difficult too, so `difficult` has both. */
export type Rough = Record<'difficult' | 'dangerous', Obstacle[]>;

export function roughGoing(table: Table, around?: Circle): Rough {
  const rough: Rough = { difficult: [], dangerous: [] };
  for (const piece of table.terrain) {
    if (piece.going !== 'difficult' && piece.going !== 'dangerous') continue;
    const obstacle = pieceAsObstacle(piece);
    if (around && distance(around, obstacle) > around.radius + obstacle.radius) continue;
    rough.difficult.push(obstacle);
    if (piece.going === 'dangerous') rough.dangerous.push(obstacle);
  }
  return rough;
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
