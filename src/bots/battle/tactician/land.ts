import { hypot, type Point } from '../../../battle/geometry/point.ts';
import { crossingsAt } from '../../../battle/geometry/polygon.ts';
import type { Table } from '../../../battle/state/battle.ts';
import { clamp } from '../../../battle/table/moves/nearness.ts';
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
      const { top, bottom } = boundsOf(piece);
      for (let y = Math.max(0, Math.floor(top)) + 0.5; y < Math.min(depth, bottom); y++) {
        const ends = crossingsAt(piece.outline, y);
        for (let end = 1; end < ends.length; end += 2) {
          const left = clamp(Math.ceil((ends[end - 1] as number) - 0.5), 0, width);
          const right = clamp(Math.ceil((ends[end] as number) - 0.5), 0, width);
          for (let x = left; x < right; x++) this.squares[this.squareAt(x, y)] = at + 1;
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

  /** Whether a base there would be in such terrain, going by four points on its rim. */
  touches(going: 'rough' | 'dangerous', x: number, y: number, radius: number): boolean {
    const isSuch = (across: number, down: number): boolean => {
      const { rough, dangerous, impassable } = this.patchAt(
        clamp(across, 0, this.columns - 1),
        Math.max(0, down),
      );
      return going === 'rough' ? rough > 0 && !impassable : dangerous;
    };
    return (
      isSuch(x - radius, y) ||
      isSuch(x + radius, y) ||
      isSuch(x, y - radius) ||
      isSuch(x, y + radius)
    );
  }

  coverAt({ x, y }: Point): number {
    return this.patchAt(x, y).underfoot;
  }

  line({ x, y }: Point, to: Point): Line {
    const { squares, patches, columns } = this;
    const steps = Math.ceil(hypot(to.x - x, to.y - y)) || 1;
    const dx = (to.x - x) / steps;
    const dy = (to.y - y) / steps;
    const first = this.patchAt(x, y);
    const last = this.patchAt(to.x, to.y);
    const line = {
      hidden: false,
      cover: OPEN,
      rough: 0,
      dangerous: first.dangerous,
      impassable: false,
    };
    let place = -1;
    let patch = OPEN_GROUND;
    let rough = first.rough;
    for (let step = 1; step <= steps; step++) {
      const next = squares[((y + step * dy) | 0) * columns + ((x + step * dx) | 0)] ?? 0;
      if (next !== place) {
        place = next;
        patch = patches[place] as Patch;
        line.dangerous ||= patch.dangerous;
        line.impassable ||= patch.impassable;
        if (patch !== first && patch !== last) {
          line.hidden ||= patch.hidden;
          line.cover = Math.min(line.cover, patch.cover);
        }
      }
      rough += patch.rough;
    }
    line.rough = rough;
    return line;
  }
}

/** A table is replaced when its terrain changes. */
export const landOf = memo((table: Table) => new Land(table));
