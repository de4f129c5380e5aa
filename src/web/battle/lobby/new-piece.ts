import { along, type Point } from '../../../battle/geometry/point.ts';
import { rectangle, toPolygon } from '../../../battle/geometry/polygon.ts';
import { shifted } from '../../../battle/lobby/terrain.ts';
import type { Table } from '../../../battle/state/battle.ts';
import type { Form, Kind } from '../../../battle/terrain/kinds.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { whyUnplayable } from '../../../battle/terrain/playable.ts';

/** No new piece reaches further than this from its middle. */
const REACH = 4;
const SPOTS_TRIED = 12;

function spokes(lengths: number[]): Point[] {
  return lengths.map((inches, at) => along({ x: 0, y: 0 }, (360 * at) / lengths.length, inches));
}

const OUTLINES: Record<Form, Point[]> = {
  patch: spokes([4, 3.8, 3, 2.7, 3.1, 3.7, 3.9, 3.4, 3.1, 3.2, 3, 3.5]),
  round: spokes(Array(12).fill(2.5)),
  crag: spokes([2.6, 2.1, 1.9, 2.4, 2.5, 1.8, 2.1]),
  box: rectangle(-3, -2.25, 3, 2.25),
  line: rectangle(-3, -0.35, 3, 0.35),
};

/** A piece of that kind, in the emptiest part of the table that it leaves playable. */
export function newPiece({ form, ...kind }: Kind, id: string, table: Table): Piece {
  const { width, depth, terrain } = table;
  const spots: (Point & { room: number })[] = [];
  for (let x = REACH; x <= width - REACH; x += REACH / 2) {
    for (let y = REACH; y <= depth - REACH; y += REACH / 2) {
      const gaps = terrain.map(({ outline }) => toPolygon({ x, y }, outline));
      spots.push({ x, y, room: Math.min(x, y, width - x, depth - y, ...gaps) });
    }
  }
  const loose = { ...kind, id, outline: OUTLINES[form] };
  const tries = spots
    .sort((one, other) => other.room - one.room)
    .slice(0, SPOTS_TRIED)
    .map((spot) => shifted(loose, spot));
  const fits = (piece: Piece): boolean =>
    !whyUnplayable({ ...table, terrain: [...terrain, piece] });
  // If none does, the server says why.
  return tries.find(fits) ?? tries[0] ?? loose;
}
