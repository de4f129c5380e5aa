import { memo } from '../../kernel/memo.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { Polygon } from '../geometry/polygon.ts';
import type { Piece } from './piece.ts';

/** The box round an outline, and a circle round it from the middle of that box. */
export interface Bounds extends Point {
  radius: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boundsAround(outline: Polygon): Bounds {
  const xs = outline.map(({ x }) => x);
  const ys = outline.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const radius = Math.max(...outline.map((corner) => distance(centre, corner)));
  return { x: centre.x, y: centre.y, radius, left, top, right, bottom };
}

export const boundsOf = memo(({ outline }: Piece) => boundsAround(outline));
