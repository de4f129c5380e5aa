import { allOf, mapped } from '../../../kernel/arrays.ts';
import { memo } from '../../../kernel/memo.ts';
import type { Point } from '../../geometry/point.ts';
import type { Polygon } from '../../geometry/polygon.ts';
import { SNUG } from './nearness.ts';

/** A point at which a path may turn round an obstacle. */
export interface Corner extends Point {
  /** The unit vector away from the obstacle. */
  outward: Point;
  /** The sine of the steepest angle at which a leg can pass here without cutting in. */
  slant: number;
}

/** No path turns by more at one corner, so a base is rounded as an octagon. */
const SHARPEST = Math.PI / 4;

function arc(centre: Point, radius: number, from: number, turn: number): Corner[] {
  const count = Math.ceil(Math.abs(turn) / SHARPEST - 1e-6);
  const half = turn / count / 2;
  const span = (radius + SNUG) / Math.cos(half);
  const slant = Math.abs(Math.sin(half)) + 0.02;
  const corners: Corner[] = [];
  for (let at = 0; at < count; at++) {
    const angle = from + (2 * at + 1) * half;
    const outward = { x: Math.cos(angle), y: Math.sin(angle) };
    corners.push({
      x: centre.x + outward.x * span,
      y: centre.y + outward.y * span,
      outward,
      slant,
    });
  }
  return corners;
}

/** Round a circle of radius 1 at the origin. */
export const OCTAGON = arc({ x: 0, y: 0 }, 1 - SNUG, 0, 2 * Math.PI);

/** By clearance. Terrain keeps its outline all game, a hull for one move, and most bases are of a few sizes. */
const offsetsOf = memo((_: Polygon) => new Map<number, Corner[]>());

/** Where a base turns to pass the outline with that clearance. */
export function cornersRound(outline: Polygon, clearance: number): readonly Corner[] {
  const offsets = offsetsOf(outline);
  const corners = offsets.get(clearance) ?? offset(outline, clearance);
  offsets.set(clearance, corners);
  return corners;
}

function offset(outline: Polygon, clearance: number): Corner[] {
  const bends = mapped(outline, (corner, at) => {
    const before = outline.at(at - 1) ?? corner;
    const after = outline[(at + 1) % outline.length] ?? corner;
    const arrives = Math.atan2(corner.y - before.y, corner.x - before.x);
    const leaves = Math.atan2(after.y - corner.y, after.x - corner.x);
    const turn = ((leaves - arrives + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
    return { corner, arrives, turn };
  });
  const winding = Math.sign(bends.reduce((sum, { turn }) => sum + turn, 0));
  return allOf(bends, ({ corner, arrives, turn }) =>
    turn * winding > 0 ? arc(corner, clearance, arrives - (winding * Math.PI) / 2, turn) : [],
  );
}

/** Only a leg that skirts a corner can be part of a shortest path through it. */
export function skirts(corner: Corner, other: Point): boolean {
  const dx = other.x - corner.x;
  const dy = other.y - corner.y;
  const inward = dx * corner.outward.x + dy * corner.outward.y;
  return inward * inward <= corner.slant * corner.slant * (dx * dx + dy * dy);
}
