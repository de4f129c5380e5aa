import { distance, type Point } from '../../../battle/geometry/point.ts';
import { contains } from '../../../battle/geometry/polygon.ts';
import type { Table } from '../../../battle/state/battle.ts';
import { isAreaTerrain } from '../../../battle/table/survey/standing.ts';
import { boundsOf } from '../../../battle/terrain/bounds.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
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

/**
 * The terrain to the nearest square inch, since a plan asks of thousands of lines and places. The
 * referee's geometry has the last word on whatever is then done.
 */
export class Land {
  /** The pieces that give cover to those who stand in them. */
  readonly shelters: Piece[];
  /** A place in `pieces` for each square. Open ground is the first. */
  private readonly squares: Uint16Array;
  private readonly pieces: (Piece | undefined)[];
  private readonly columns: number;

  constructor({ width, depth, terrain }: Table) {
    this.shelters = terrain.filter((piece) => isAreaTerrain(piece) && piece.going !== 'dangerous');
    this.pieces = [undefined, ...terrain];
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

  pieceAt({ x, y }: Point): Piece | undefined {
    return this.pieces[this.squares[this.squareAt(x, y)] ?? 0];
  }

  isRough(x: number, y: number): boolean {
    const going = this.pieces[this.squares[this.squareAt(x, y)] ?? 0]?.going;
    return going === 'difficult' || going === 'dangerous';
  }

  coverAt(point: Point): number {
    const piece = this.pieceAt(point);
    return piece && isAreaTerrain(piece) ? (piece.cover ?? OPEN) : OPEN;
  }

  line(from: Point, to: Point): Line {
    const { squares } = this;
    const line = { hidden: false, cover: OPEN, rough: 0, dangerous: false, impassable: false };
    const steps = Math.ceil(distance(from, to)) || 1;
    const dx = (to.x - from.x) / steps;
    const dy = (to.y - from.y) / steps;
    const first = squares[this.squareAt(from.x, from.y)];
    const last = squares[this.squareAt(to.x, to.y)];
    for (let step = 0; step <= steps; step++) {
      const at = squares[this.squareAt(from.x + step * dx, from.y + step * dy)];
      if (!at) continue;
      const { going, height, cover = OPEN } = this.pieces[at] as Piece;
      if (going !== 'open') line.rough++;
      if (going === 'dangerous') line.dangerous = true;
      if (going === 'impassable' && step > 0) line.impassable = true;
      if (at === first || at === last || height === 'flat') continue;
      if (height !== 'low') line.hidden = true;
      if (cover < line.cover) line.cover = cover;
    }
    return line;
  }
}

/** A table is replaced when its terrain changes. */
export const landOf = memo((table: Table) => new Land(table));
