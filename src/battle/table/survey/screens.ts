import { memo } from '../../../kernel/memo.ts';
import { cornersOf, type Footprint } from '../../geometry/footprint.ts';
import { distance, type Point, plain, TOLERANCE } from '../../geometry/point.ts';
import { contains, meetsOutline, type Polygon, squareToSegment } from '../../geometry/polygon.ts';
import type { Circle } from '../../state/places.ts';
import type { Model } from '../../state/unit.ts';
import { boundsOf } from '../../terrain/bounds.ts';
import type { Piece } from '../../terrain/piece.ts';
import { standsIn } from './standing.ts';

/** A piece, hull or base that may come between two models. The circle holds all of it. */
export interface Screen extends Circle {
  /** A base has none. */
  outline: Polygon | undefined;
  piece: Piece | undefined;
}

/** A circle that holds them all, though not the smallest. */
export function circleAround(group: readonly Circle[]): Circle {
  const circle = { x: 0, y: 0, radius: 0 };
  for (const { x, y } of group) {
    circle.x += x / group.length;
    circle.y += y / group.length;
  }
  for (const one of group) {
    circle.radius = Math.max(circle.radius, distance(circle, one) + one.radius);
  }
  return circle;
}

export function mayLieBetween(thing: Circle, from: Circle, to: Circle): boolean {
  const span = thing.radius + Math.max(from.radius, to.radius);
  return squareToSegment(plain(thing), plain(from), plain(to)) <= span * span;
}

type PieceScreen = Screen & { piece: Piece };

function screenOfPiece(piece: Piece): PieceScreen {
  const { x, y, radius } = boundsOf(piece);
  return { x, y, radius, outline: piece.outline, piece };
}

/** TABLE-3 and TABLE-5: the pieces that block sight, and those that give cover from behind. */
export const screensOf = memo((terrain: readonly Piece[]) => ({
  blocking: terrain
    .filter(({ height }) => height === 'tall' || height === 'solid')
    .map(screenOfPiece),
  covering: terrain.filter(({ cover, height }) => cover && height !== 'flat').map(screenOfPiece),
}));

export function screenOfModel(model: Model): Screen {
  const { x, y, radius, hull } = model;
  return { x, y, radius, outline: hull && cornersOf(model, hull), piece: undefined };
}

export function isCrossed(screen: Screen, from: Point, to: Point): boolean {
  const a = plain(from);
  const b = plain(to);
  if (squareToSegment(plain(screen), a, b) > screen.radius ** 2) return false;
  return !screen.outline || meetsOutline(a, b, screen.outline);
}

/**
 * Its outline runs from one side of the way between two circles to the other, clear of both, so no
 * line between them need be tried.
 */
export function wallsOff({ outline }: Screen, from: Circle, to: Circle): boolean {
  if (!outline) return false;
  const apart = distance(from, to);
  const cos = (to.x - from.x) / apart;
  const sin = (to.y - from.y) / apart;
  const breadth = Math.max(from.radius, to.radius);
  let lastSide = 0;
  for (const { x, y } of outline) {
    const ahead = (x - from.x) * cos + (y - from.y) * sin;
    const aside = (y - from.y) * cos - (x - from.x) * sin;
    if (ahead <= from.radius || ahead >= apart - to.radius) lastSide = 0;
    else if (Math.abs(aside) > breadth) {
      if (aside * lastSide < 0) return true;
      lastSide = aside;
    }
  }
  return false;
}

/** TABLE-3: it is in the piece, or on top of a solid one, and so looks out freely. */
export function looksOutOf(footprint: Footprint, piece: Piece): boolean {
  if (piece.height !== 'solid') return standsIn(footprint, piece);
  const bounds = boundsOf(piece);
  return distance(footprint, bounds) < bounds.radius && contains(piece.outline, footprint);
}

/** Keeps a model's points clear of a wall that it is only touching. */
const INSET = 2 * TOLERANCE;

/** TABLE-2: its centre, and either its hull's corners or its base's edges as seen from there. */
export function sightPoints(footprint: Footprint, seenFrom: Point): Point[] {
  const { x, y, hull, radius } = footprint;
  if (hull) {
    const inner = { length: hull.length - 2 * INSET, width: hull.width - 2 * INSET };
    return [{ x, y }, ...cornersOf(footprint, inner)];
  }
  const scale = Math.max(0, radius - INSET) / (distance(footprint, seenFrom) || 1);
  const dx = (y - seenFrom.y) * scale;
  const dy = (seenFrom.x - x) * scale;
  return [
    { x, y },
    { x: x + dx, y: y + dy },
    { x: x - dx, y: y - dy },
  ];
}
