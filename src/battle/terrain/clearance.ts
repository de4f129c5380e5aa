import type { Point } from '../geometry/point.ts';
import { toPolygon } from '../geometry/polygon.ts';
import { boundsOf } from './bounds.ts';
import type { Piece } from './piece.ts';

/** Inches between the points at which a table is sounded. */
export const STEP = 0.5;

/** How far each point of a grid, row by row, is from an obstacle: negative inside one. */
export interface Clearance {
  columns: number;
  inches: Float32Array;
}

export function pointOf({ columns }: Clearance, cell: number): Point {
  return { x: (cell % columns) * STEP, y: Math.floor(cell / columns) * STEP };
}

/** Nothing beyond `most` is measured. */
export function clearanceOf(
  { width, depth }: { width: number; depth: number },
  obstacles: Piece[],
  most: number,
): Clearance {
  const columns = Math.floor(width / STEP) + 1;
  const rows = Math.floor(depth / STEP) + 1;
  const inches = new Float32Array(columns * rows).fill(most);
  const first = (edge: number): number => Math.max(0, Math.ceil((edge - most) / STEP));
  for (const piece of obstacles) {
    const { left, top, right, bottom } = boundsOf(piece);
    for (let row = first(top); row < rows && row * STEP < bottom + most; row++) {
      for (let column = first(left); column < columns && column * STEP < right + most; column++) {
        const cell = row * columns + column;
        const here = inches[cell] ?? most;
        if (here < 0) continue;
        inches[cell] = Math.min(
          here,
          toPolygon({ x: column * STEP, y: row * STEP }, piece.outline),
        );
      }
    }
  }
  return { columns, inches };
}

/** The stretches of connected ground that pass the test, each as its cells. */
export function regionsOf(
  { columns, inches }: Clearance,
  isOpen: (cell: number) => boolean,
): number[][] {
  const seen = new Uint8Array(inches.length);
  const regions: number[][] = [];
  const visit = (region: number[], cell: number): void => {
    if (seen[cell] !== 0) return;
    seen[cell] = 1;
    if (isOpen(cell)) region.push(cell);
  };
  for (let start = 0; start < inches.length; start++) {
    if (seen[start]) continue;
    const region: number[] = [];
    visit(region, start);
    for (const cell of region) {
      visit(region, cell - columns);
      visit(region, cell + columns);
      if (cell % columns > 0) visit(region, cell - 1);
      if (cell % columns < columns - 1) visit(region, cell + 1);
    }
    if (region.length > 0) regions.push(region);
  }
  return regions;
}
