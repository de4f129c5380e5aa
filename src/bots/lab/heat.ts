import type { Point } from '../../battle/geometry/point.ts';

interface Size {
  width: number;
  depth: number;
}

/** Along the table's longer side. */
const CELLS = 24;

/** The squares in which casualties are counted. */
export function gridOf({ width, depth }: Size): { inches: number; columns: number; rows: number } {
  const inches = Math.max(width, depth) / CELLS;
  return { inches, columns: Math.round(width / inches), rows: Math.round(depth / inches) };
}

/** Row by row, from the top left. */
export function cellAt(table: Size, { x, y }: Point): number {
  const { inches, columns, rows } = gridOf(table);
  const along = (at: number, cells: number): number =>
    Math.max(0, Math.min(cells - 1, Math.floor(at / inches)));
  return along(y, rows) * columns + along(x, columns);
}
