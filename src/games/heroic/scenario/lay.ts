import { along, distance, heading, type Point, rounded } from '../../../battle/geometry/point.ts';
import { rectangle } from '../../../battle/geometry/polygon.ts';
import { type Form, KINDS, type KindId } from '../../../battle/terrain/kinds.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';

/** Where a piece of terrain goes, as a person would say it. */
export interface Plot {
  at: Point;
  /** Across and down, before it is turned. */
  size: readonly [number, number];
  /** Clockwise, in degrees. */
  turn?: number;
}

const ORIGIN = { x: 0, y: 0 };

/** How far out each corner of a rounded form lies, as a share of the whole way. */
const SWELLS: Partial<Record<Form, number[]>> = {
  patch: [1, 0.94, 1, 0.9, 0.98, 1, 0.93, 1, 0.96, 0.88, 1, 0.95],
  round: [1, 1, 1, 1, 1, 1, 1, 1],
  crag: [1, 0.9, 1, 0.92, 1, 0.88, 0.97],
};

function outlineOf(form: Form, [width, depth]: Plot['size']): Point[] {
  const swells = SWELLS[form];
  if (!swells) return rectangle(-width / 2, -depth / 2, width / 2, depth / 2);
  return swells.map((swell, corner) => {
    const { x, y } = along(ORIGIN, (360 * corner) / swells.length, swell / 2);
    return { x: x * width, y: y * depth };
  });
}

/** A piece of one of the usual kinds, shaped to fit a plot. */
export function lay(kind: KindId, { at, size, turn = 0 }: Plot): Omit<Piece, 'id'> {
  const { form, ...traits } = KINDS[kind];
  const outline = outlineOf(form, size).map((corner) => {
    const { x, y } = along(at, heading(ORIGIN, corner) + turn, distance(ORIGIN, corner));
    return { x: rounded(x), y: rounded(y) };
  });
  return { ...traits, outline };
}
