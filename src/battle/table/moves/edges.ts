import type { Point } from '../../geometry/point.ts';
import type { Table } from '../../state/battle.ts';
import type { Edge } from '../../state/places.ts';

/** The heading from each edge into the table. */
export const INWARD: Record<Edge, number> = { left: 0, top: 90, right: 180, bottom: 270 };

/** The point of the edge that is level with another. */
export function footOn({ width, depth }: Table, edge: Edge, { x, y }: Point): Point {
  if (edge === 'top' || edge === 'bottom') return { x, y: edge === 'top' ? 0 : depth };
  return { x: edge === 'left' ? 0 : width, y };
}

/** Where a model tries to cross an edge: level with it, then further to either side. */
export const SIDESTEPS = [0, 1, -1, 2, -2, 3.5, -3.5, 5, -5, 8, -8];
