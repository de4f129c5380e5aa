import { type Footprint, isNearerToPolygon } from '../../geometry/footprint.ts';
import { distance, TOLERANCE } from '../../geometry/point.ts';
import { type Battle, bodyOf, kitOf, presenceOf } from '../../state/battle.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { boundsOf } from '../../terrain/bounds.ts';
import type { Piece } from '../../terrain/piece.ts';

/** What a firer measures and looks from: itself, or the hull that it rides in. */
export function standpointOf(battle: Battle, unit: Unit, firer: Model): Model {
  if (bodyOf(battle, unit).where !== 'aboard') return firer;
  return presenceOf(battle, unit)[0] ?? firer;
}

/** It has facings, whether it stands on a hull or a base. */
export function isArmoured(battle: Battle, model: Model): boolean {
  const { type } = kitOf(battle, model);
  return type === 'vehicle' || type === 'walker' || type === 'building';
}

/** TABLE-5. A solid piece, such as a hill, is stood on and not in. */
export function isAreaTerrain({ cover, going, height }: Piece): boolean {
  return cover !== undefined && going !== 'impassable' && height !== 'solid';
}

export function isNearerThan(footprint: Footprint, piece: Piece, inches: number): boolean {
  const bounds = boundsOf(piece);
  if (distance(footprint, bounds) - footprint.radius - bounds.radius >= inches) return false;
  return isNearerToPolygon(footprint, piece.outline, inches);
}

/** Any part of it is over the piece. Touching the edge is not enough. */
export function standsIn(footprint: Footprint, piece: Piece): boolean {
  return isNearerThan(footprint, piece, -TOLERANCE);
}
