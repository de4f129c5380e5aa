import { createContext, use, useRef, useState } from 'react';
import type { Point } from '../../../../battle/geometry/point.ts';
import type { Party, Scenario } from '../../../../games/heroic/scenario/scenario.ts';
import { must } from '../../../../kernel/refusal.ts';
import type { Draft } from '../../../shared/use-draft.ts';

/** A run of typing or dragging with no pause this long is undone as one. */
const PAUSE = 700;
const MOST_UNDONE = 100;

/** What the next tap on the table is for. */
export interface Aim {
  ask: string;
  /** Why a tap there will not do. */
  whyNot?(point: Point): string | undefined;
  /** Makes its change to a copy of the sides, and says what is asked next. */
  take?(point: Point, sides: Party[]): Aim | undefined;
}

/** The scenario that is being written, and the ways to change it. */
export interface Script {
  scenario: Scenario;
  set(change: Partial<Scenario>): void;
  /** Changes a copy of the sides in place. */
  recast(change: (sides: Party[]) => void): void;
  undo: (() => void) | undefined;
  aim: Aim | undefined;
  setAim(aim: Aim | undefined): void;
}

export const ScriptContext = createContext<Script | undefined>(undefined);

export function useScript(): Script {
  return must(use(ScriptContext), 'script');
}

export function useScriptOf({ saved: scenario, change }: Draft<Scenario>): Script {
  const [past, setPast] = useState<Scenario[]>([]);
  const [aim, setAim] = useState<Aim>();
  const lastAt = useRef(0);
  const before = past.at(-1);

  function set(part: Partial<Scenario>): void {
    if (Date.now() - lastAt.current > PAUSE) setPast([...past, scenario].slice(-MOST_UNDONE));
    lastAt.current = Date.now();
    change({ ...scenario, ...part });
  }

  return {
    ...{ scenario, set, aim, setAim },
    recast(alter) {
      const sides = structuredClone(scenario.sides);
      alter(sides);
      set({ sides });
    },
    undo:
      before &&
      (() => {
        lastAt.current = 0;
        setAim(undefined);
        setPast(past.slice(0, -1));
        change(before);
      }),
  };
}

/** Finds one part of a scenario among its sides. */
export type Finder<Part> = (sides: Party[]) => Part | undefined;

/** Sets some of that part's fields. */
export function usePatch<Part extends object>(find: Finder<Part>): (change: Partial<Part>) => void {
  const { recast } = useScript();
  return (change) => recast((sides) => Object.assign(find(sides) ?? {}, change));
}
