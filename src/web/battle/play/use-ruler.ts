import { useState } from 'react';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Model } from '../../../battle/state/unit.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import type { Tape } from '../board/ghost.tsx';
import { shifted } from './errand.ts';
import { strideOf } from './keys.ts';

export interface Ruling {
  isOut: boolean;
  tape: Tape | undefined;
  lay(tape: Tape): void;
  toggle(): void;
  /** Returns whether the key was the ruler's. It starts from the first of `selected`. */
  pressKey(event: Pick<KeyboardEvent, 'key' | 'shiftKey'>, selected: readonly Model[]): boolean;
}

/** CORE-6: where measuring beforehand is not allowed, it never comes out. */
export function useRuler({ settings, table }: Battle): Ruling {
  const [isOut, setOut] = useState(false);
  const [tape, lay] = useState<Tape>();
  function toggle(): void {
    setOut(settings.measuring && !isOut);
    lay(undefined);
  }
  return {
    isOut,
    tape,
    lay,
    toggle,
    pressKey(event, [first]) {
      const stride = isOut && strideOf(event);
      const toggles = event.key.toLowerCase() === 'r' || (isOut && event.key === 'Escape');
      if (toggles) toggle();
      if (stride) {
        const from = tape?.from ?? first ?? centreOf(table);
        lay({ from, to: shifted(tape?.to ?? from, stride) });
      }
      return toggles || Boolean(stride);
    },
  };
}
