import type { Unit } from '../army-list.ts';
import { modelCount, unitTitle } from '../units.ts';

const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};
const NUMBERS = new Intl.NumberFormat('en-GB');

type Joiner = keyof typeof LISTS;

/** "A, B and C", each name once. */
export function series(names: readonly string[], joiner: Joiner = 'and'): string {
  return LISTS[joiner].format(new Set(names));
}

export function titles(units: readonly Unit[], joiner: Joiner = 'and'): string {
  return series(units.map(unitTitle), joiner);
}

export function figure(number: number): string {
  return NUMBERS.format(number);
}

/** "1 model", "1,500 points". */
export function counted(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** "Rangers cost", but "Scout Squad costs". */
export function subject(unit: Unit, singular: string, plural: string): string {
  const title = unitTitle(unit);
  const isPlural = modelCount(unit) !== 1 && /[^su][sz]$/.test(title);
  return `${title} ${isPlural ? plural : singular}`;
}
