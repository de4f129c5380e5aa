import {
  type KeyboardEvent,
  memo,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useMemo,
  useRef,
} from 'react';
import { distance, middle, type Point } from '../../../battle/geometry/point.ts';
import type { Table } from '../../../battle/state/battle.ts';
import { boundsOf } from '../../../battle/terrain/bounds.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { ring } from '../board/paths.ts';
import { describePiece, Terrain, TerrainPiece } from '../board/terrain.tsx';
import type { Shifts } from './use-shifts.ts';

/** In degrees, for one press. */
export const TURN = 15;
/** A finger that has moved fewer pixels than this has only tapped. */
const WOBBLE = 5;

export const NUDGES: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

const Ground = memo(Terrain);
const Drawn = memo(TerrainPiece);

/** Where its middle would be after moving so far, stopping at the table's edges. */
export function nudged(piece: Piece, by: Point, { width, depth }: Table): Point {
  const { left, top, right, bottom } = boundsOf(piece);
  const { x, y } = middle(piece.outline);
  return {
    x: x + Math.max(-left, Math.min(by.x, width - right)),
    y: y + Math.max(-top, Math.min(by.y, depth - bottom)),
  };
}

interface PlanProps {
  table: Table;
  shifts: Shifts;
  editable: boolean;
  selected: string | undefined;
  onSelect(id: string | undefined): void;
  onRemove(id: string): void;
  /** Drawn over the pieces, in inches. */
  children?: ReactNode;
}

/** The table from above, with pieces that answer to a finger, a mouse or the keys. */
export function TerrainPlan(props: PlanProps): ReactElement {
  const { table, shifts, editable, selected, onSelect, onRemove } = props;
  const { width, depth, theme } = table;
  const bare = useMemo(
    () => ({ width, depth, theme, real: false, terrain: [] }),
    [width, depth, theme],
  );
  const drag = useRef<{ piece: Piece; from: Point; begun: boolean }>(undefined);

  function grab(event: PointerEvent, piece: Piece): void {
    event.stopPropagation();
    onSelect(piece.id);
    if (!editable) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { piece, from: { x: event.clientX, y: event.clientY }, begun: false };
  }

  function pull({ clientX: x, clientY: y, currentTarget }: PointerEvent<SVGSVGElement>): void {
    const held = drag.current;
    if (!held || (!held.begun && distance(held.from, { x, y }) < WOBBLE)) return;
    held.begun = true;
    const scale = currentTarget.getScreenCTM()?.a ?? 1;
    const by = { x: (x - held.from.x) / scale, y: (y - held.from.y) / scale };
    shifts.shift(held.piece, nudged(held.piece, by, table));
  }

  function letGo(): void {
    if (drag.current?.begun) shifts.settle('now');
    drag.current = undefined;
  }

  function press(event: KeyboardEvent, piece: Piece): void {
    if (!editable || event.ctrlKey || event.metaKey || event.altKey) return;
    const by = NUDGES[event.key];
    if (by) shifts.shift(piece, nudged(piece, by, table));
    else if (/^r$/i.test(event.key)) shifts.shift(piece, undefined, event.shiftKey ? -TURN : TURN);
    else if (event.key === 'Delete' || event.key === 'Backspace') onRemove(piece.id);
    else return;
    event.preventDefault();
    shifts.settle('soon');
  }

  return (
    <svg
      className={`terrain-plan terrain ${editable ? 'editable' : ''}`}
      data-ground={theme}
      viewBox={`-0.5 -0.5 ${width + 1} ${depth + 1}`}
      aria-label="The table"
      onPointerDown={() => onSelect(undefined)}
      onPointerMove={pull}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <Ground table={bare} />
      {shifts.pieces.map((piece) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button
        <g
          key={piece.id}
          role="button"
          tabIndex={0}
          aria-label={`${piece.name}: ${describePiece(piece)}`}
          aria-pressed={piece.id === selected}
          onFocus={() => onSelect(piece.id)}
          onPointerDown={(event) => grab(event, piece)}
          onKeyDown={(event) => press(event, piece)}
        >
          <Drawn piece={piece} />
          <path className="handle" d={ring(piece.outline)} />
          {piece.id === selected && <path className="chosen" d={ring(piece.outline)} />}
        </g>
      ))}
      {props.children}
    </svg>
  );
}
