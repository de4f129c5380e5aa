import { useState } from 'react';
import { Refusal } from '../../kernel/refusal.ts';

export interface Edits<T> {
  /** Undoing it goes back to `undoTo`, so that many small edits can be one step. */
  commit(edit: () => T, undoTo?: T): T | undefined;
  /** Why the last edit was not made. */
  refusal: Refusal | undefined;
  previous: T | undefined;
}

/** What each edited value was before. One that the page swaps in has no past, so no undo. */
const before = new WeakMap<object, object>();

export function useEdits<T extends object>(value: T, onChange: (value: T) => void): Edits<T> {
  const [refusal, setRefusal] = useState<Refusal>();
  return {
    commit(edit, undoTo = value) {
      try {
        const next = edit();
        if (next !== undoTo) before.set(next, undoTo);
        setRefusal(undefined);
        onChange(next);
        return next;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        setRefusal(error);
        return undefined;
      }
    },
    refusal,
    previous: before.get(value) as T | undefined,
  };
}
