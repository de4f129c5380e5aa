import { useRef, useState } from 'react';
import { middle, type Point } from '../../../battle/geometry/point.ts';
import { shifted } from '../../../battle/lobby/terrain.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { refresh } from '../../shared/api.ts';
import { useSend } from '../../shared/commands.tsx';

/** So that a run of key presses is one change. */
const SETTLES_AFTER = 350;

export interface Shifts {
  /** As they are shown, which may be ahead of the server. */
  pieces: Piece[];
  shift(piece: Piece, to: Point | undefined, turn?: number): void;
  /** Sends what has been shifted, now or once nothing more is. */
  settle(when: 'now' | 'soon'): void;
  error: Error | undefined;
}

/** Pieces move at once on the page, and go back if the server refuses. */
export function useShifts(terrain: Piece[]): Shifts {
  const send = useSend();
  const [ahead, setAhead] = useState<Record<string, Piece>>({});
  const [error, setError] = useState<Error>();
  const unsent = useRef(new Map<string, { to: Point; turn: number }>());
  const sending = useRef(Promise.resolve());
  const timer = useRef<number>(undefined);

  function flush(): void {
    const changes = [...unsent.current];
    unsent.current.clear();
    const turn = sending.current.then(async () => {
      for (const [piece, change] of changes) {
        await send({ type: 'move-piece', piece, ...change }).catch(setError);
      }
      if (changes.length > 0) await refresh();
      if (sending.current === turn && unsent.current.size === 0) setAhead({});
    });
    sending.current = turn;
  }

  return {
    pieces: terrain.map((piece) => ahead[piece.id] ?? piece),
    error,
    shift(piece, to, turn = 0) {
      const moved = shifted(piece, to, turn);
      const before = unsent.current.get(piece.id)?.turn ?? 0;
      unsent.current.set(piece.id, { to: middle(moved.outline), turn: (before + turn) % 360 });
      clearTimeout(timer.current);
      setError(undefined);
      setAhead((shown) => ({ ...shown, [piece.id]: moved }));
    },
    settle(when) {
      clearTimeout(timer.current);
      timer.current = window.setTimeout(flush, when === 'now' ? 0 : SETTLES_AFTER);
    },
  };
}
