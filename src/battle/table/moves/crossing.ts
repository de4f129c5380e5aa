import { along, distance, type Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import type { Edge } from '../../state/places.ts';
import { onEdge } from '../edges.ts';

/** The heading from each edge into the table. */
export const INWARD: Record<Edge, number> = { left: 0, top: 90, right: 180, bottom: 270 };

const SIDESTEPS = [0, 1, -1, 2, -2, 3.5, -3.5, 5, -5, 8, -8];

/** Where a model tries to cross a line `inset` from an edge: level with it, then to either side. */
export function crossings(
  table: Table,
  edge: Edge,
  model: Point,
  inset: number,
  reach: number,
): Point[] {
  const level = onEdge(table, edge, model, inset);
  if (distance(level, model) > reach) return [];
  return SIDESTEPS.map((aside) =>
    onEdge(table, edge, along(level, INWARD[edge] + 90, aside), inset),
  ).filter(
    (at) =>
      distance(at, model) <= reach &&
      Math.min(at.x, at.y, table.width - at.x, table.depth - at.y) >= 0,
  );
}
