import { BUILD_LIMITS } from '../../../forces/catalogue/build.ts';
import type { OptionView, PickView } from '../../../forces/catalogue/evaluate.ts';
import { CHART_SLOTS } from '../../../forces/units.ts';

/** The force chart's slots in its order, then the book's others, then whatever has none. */
export function bySlot<T extends { slot?: string }>(units: T[]): [string, T[]][] {
  const slots = new Set([...CHART_SLOTS, ...units.flatMap(({ slot }) => slot ?? []), undefined]);
  return [...slots]
    .map((slot): [string, T[]] => [slot ?? 'No slot', units.filter((unit) => unit.slot === slot)])
    .filter(([, members]) => members.length > 0);
}

/** A hidden option stays in sight while it is picked, so that it can be put back. */
export function isShown({ hidden, count, kind, members }: OptionView): boolean {
  return count > 0 || (kind === 'group' ? members.some(isShown) : !hidden);
}

function chosen(options: OptionView[]): OptionView[] {
  return options.flatMap((option) => {
    if (option.kind === 'group') return chosen(option.members);
    return option.count > 0 ? [option] : [];
  });
}

/** "4 × Trooper, Sergeant, Carrier". */
export function contents(pick: PickView): string {
  return chosen(pick.options)
    .map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name))
    .join(', ');
}

export function range({ min, max }: Pick<OptionView, 'min' | 'max'>): string {
  if (max >= BUILD_LIMITS.count) return min > 0 ? `at least ${min}` : '';
  if (min === max) return `exactly ${min}`;
  return min > 0 ? `${min} to ${max}` : `up to ${max}`;
}

function bare(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}\s]/gu, '')
    .toLowerCase();
}

/** Every word typed, in any order, whatever its case, accents and apostrophes. */
export function matches(text: string, search: string): boolean {
  return bare(search)
    .split(/\s+/)
    .every((word) => bare(text).includes(word));
}
