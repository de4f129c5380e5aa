import { memo } from '../../kernel/memo.ts';
import { hypot, type Point } from '../geometry/point.ts';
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
  let [left, top, right, bottom, radius] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (const { x, y } of outline) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  for (const corner of outline) radius = Math.max(radius, hypot(x - corner.x, y - corner.y));
  return { x, y, radius, left, top, right, bottom };
}

export const boundsOf = memo(({ outline }: Piece) => boundsAround(outline));
