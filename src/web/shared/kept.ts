import { useState } from 'react';

const slotOf = (name: string): string => `warclerk-1-${name}`;

export function readKept<Value>(name: string): Value | undefined {
  return JSON.parse(localStorage.getItem(slotOf(name)) ?? 'null') ?? undefined;
}

export function keptNames(prefix: string): string[] {
  return Object.keys(localStorage)
    .filter((slot) => slot.startsWith(slotOf(prefix)))
    .map((slot) => slot.slice(slotOf('').length));
}

/** Says whether it could. */
export function keep(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(slotOf(name));
    else localStorage.setItem(slotOf(name), JSON.stringify(value));
    return true;
  } catch {
    // A full store must not stop the typing, which is still on the page.
    return false;
  }
}

/** State that outlives a reload, until it is set to nothing. */
export function useKept<Value>(
  name: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(() => readKept<Value>(name));
  return [
    value,
    (next) => {
      keep(name, next);
      setValue(next);
    },
  ];
}
