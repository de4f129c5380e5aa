import { mapped } from '../../../kernel/arrays.ts';
import { memo } from '../../../kernel/memo.ts';
import { cornersOf, type Footprint } from '../../geometry/footprint.ts';
import { distance, hypot, type Point, plain, TOLERANCE } from '../../geometry/point.ts';
import { contains, meetsOutline, type Polygon, squareToSegment } from '../../geometry/polygon.ts';
import type { Circle } from '../../state/places.ts';
import type { Model } from '../../state/unit.ts';
import { boundsOf } from '../../terrain/bounds.ts';
import type { Piece } from '../../terrain/piece.ts';
import { isAreaTerrain, standsIn } from './standing.ts';

/** A piece, hull or base that may come between two models. The circle holds all of it. */
export interface Screen extends Circle {
  /** A base has none. */
  outline: Polygon | undefined;
  piece: Piece | undefined;
}

/** A circle that holds them all, though not the smallest. */
export function circleAround(group: readonly Footprint[]): Circle {
  let x = 0;
  let y = 0;
  let radius = 0;
  for (const one of group) {
    x += one.x / group.length;
    y += one.y / group.length;
  }
  for (const one of group) radius = Math.max(radius, hypot(one.x - x, one.y - y) + one.radius);
  return { x, y, radius };
}

/** The strip of table that holds every line from one group to another. */
export class Corridor {
  private readonly from: Point;
  private readonly to: Point;
  private readonly breadth: number;

  constructor(from: Circle, to: Circle) {
    this.from = { x: from.x, y: from.y };
    this.to = { x: to.x, y: to.y };
    this.breadth = Math.max(from.radius, to.radius);
  }

  static between(some: readonly Footprint[], others: readonly Footprint[]): Corridor {
    return new Corridor(circleAround(some), circleAround(others));
  }

  meets({ x, y, radius }: Screen | Model): boolean {
    const span = radius + this.breadth;
    return squareToSegment({ x, y }, this.from, this.to) <= span * span;
  }
}

type PieceScreen = Screen & { piece: Piece };

function screenOfPiece(piece: Piece): PieceScreen {
  const { x, y, radius } = boundsOf(piece);
  return { x, y, radius, outline: piece.outline, piece };
}

/** TABLE-3 and TABLE-5: the pieces that block sight, and give cover to those behind or in them. */
export const screensOf = memo((terrain: readonly Piece[]) => ({
  blocking: mapped(
    terrain.filter(({ height }) => height === 'tall' || height === 'solid'),
    screenOfPiece,
  ),
  covering: mapped(
    terrain.filter(({ cover, height }) => cover && height !== 'flat'),
    screenOfPiece,
  ),
  underfoot: mapped(terrain.filter(isAreaTerrain), screenOfPiece),
}));

export function screenOfModel(model: Model): Screen {
  const { x, y, radius, hull } = model;
  return { x, y, radius, outline: hull && cornersOf(model, hull), piece: undefined };
}

export function isCrossed(screen: Screen, from: Point, to: Point): boolean {
  const a = plain(from);
  const b = plain(to);
  if (squareToSegment({ x: screen.x, y: screen.y }, a, b) > screen.radius ** 2) return false;
  return !screen.outline || meetsOutline(a, b, screen.outline);
}

/**
 * Its outline runs from one side of the way between two circles to the other, clear of both, so no
 * line between them need be tried.
 */
export function wallsOff({ outline }: Screen, from: Circle, to: Circle): boolean {
  if (!outline) return false;
  const apart = hypot(to.x - from.x, to.y - from.y);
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
export function looksOutOf(footprint: Footprint, screen: Screen): boolean {
  const { piece } = screen;
  if (!piece || !mayTouch(footprint, screen)) return false;
  return piece.height === 'solid' ? contains(piece.outline, footprint) : standsIn(footprint, piece);
}

export function mayTouch({ x, y, radius }: Footprint, screen: Screen): boolean {
  return hypot(screen.x - x, screen.y - y) < screen.radius + radius;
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
