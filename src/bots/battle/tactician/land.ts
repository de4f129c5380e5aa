import { hypot, type Point } from '../../../battle/geometry/point.ts';
import { contains } from '../../../battle/geometry/polygon.ts';
import type { Table } from '../../../battle/state/battle.ts';
import { isAreaTerrain } from '../../../battle/table/survey/standing.ts';
import { type Bounds, boundsOf } from '../../../battle/terrain/bounds.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { mapped } from '../../../kernel/arrays.ts';
import { memo } from '../../../kernel/memo.ts';
import { OPEN } from './odds.ts';

/** What a straight line meets. Its ends count for the going, but do not hide it. */
export interface Line {
  hidden: boolean;
  /** The save that what lies between gives to either end. */
  cover: number;
  /** The inches of it that are difficult, or worse. */
  rough: number;
  dangerous: boolean;
  impassable: boolean;
}

/** What one piece does, in one shape in memory for the busiest loop. */
interface Patch extends Line {
  piece: Piece | undefined;
  /** The save of those who stand in it. */
  underfoot: number;
}

function patchOf(piece?: Piece): Patch {
  const { going = 'open', height = 'flat', cover = OPEN } = piece ?? {};
  return {
    piece,
    hidden: height === 'tall' || height === 'solid',
    cover: height === 'flat' ? OPEN : cover,
    rough: Number(going !== 'open'),
    dangerous: going === 'dangerous',
    impassable: going === 'impassable',
    underfoot: piece && isAreaTerrain(piece) ? cover : OPEN,
  };
}

const OPEN_GROUND = patchOf();

/**
 * The terrain to the nearest square inch, since a plan asks of thousands of lines and places. The
 * referee's geometry has the last word on whatever is then done.
 */
export class Land {
  /** The pieces that give cover to those who stand in them. */
  readonly shelters: { piece: Piece; bounds: Bounds }[];
  /** A place in `patches` for each square. Open ground is the first. */
  private readonly squares: Uint16Array;
  private readonly patches: Patch[];
  private readonly columns: number;

  constructor({ width, depth, terrain }: Table) {
    this.shelters = mapped(
      terrain.filter((piece) => isAreaTerrain(piece) && piece.going !== 'dangerous'),
      (piece) => ({ piece, bounds: boundsOf(piece) }),
    );
    this.patches = [OPEN_GROUND, ...mapped(terrain, patchOf)];
    this.columns = Math.ceil(width) + 1;
    this.squares = new Uint16Array(this.columns * (Math.ceil(depth) + 1));
    for (const [at, piece] of terrain.entries()) {
      const { left, top, right, bottom } = boundsOf(piece);
      for (let y = Math.max(0, Math.floor(top)) + 0.5; y < Math.min(depth, bottom); y++) {
        for (let x = Math.max(0, Math.floor(left)) + 0.5; x < Math.min(width, right); x++) {
          if (contains(piece.outline, { x, y })) this.squares[this.squareAt(x, y)] = at + 1;
        }
      }
    }
  }

  private squareAt(x: number, y: number): number {
    return (y | 0) * this.columns + (x | 0);
  }

  private patchAt(x: number, y: number): Patch {
    return this.patches[this.squares[this.squareAt(x, y)] ?? 0] as Patch;
  }

  pieceAt({ x, y }: Point): Piece | undefined {
    return this.patchAt(x, y).piece;
  }

  isRough(x: number, y: number): boolean {
    const { rough, impassable } = this.patchAt(x, y);
    return rough > 0 && !impassable;
  }

  coverAt({ x, y }: Point): number {
    return this.patchAt(x, y).underfoot;
  }

  line({ x, y }: Point, to: Point): Line {
    const line = { hidden: false, cover: OPEN, rough: 0, dangerous: false, impassable: false };
    const steps = Math.ceil(hypot(to.x - x, to.y - y)) || 1;
    const dx = (to.x - x) / steps;
    const dy = (to.y - y) / steps;
    const first = this.patchAt(x, y);
    const last = this.patchAt(to.x, to.y);
    for (let step = 0; step <= steps; step++) {
      const patch = this.patchAt(x + step * dx, y + step * dy);
      if (patch === OPEN_GROUND) continue;
      line.rough += patch.rough;
      line.dangerous ||= patch.dangerous;
      line.impassable ||= patch.impassable && step > 0;
      if (patch === first || patch === last) continue;
      line.hidden ||= patch.hidden;
      line.cover = Math.min(line.cover, patch.cover);
    }
    return line;
  }
}

/** A table is replaced when its terrain changes. */
export const landOf = memo((table: Table) => new Land(table));
