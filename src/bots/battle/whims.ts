import type { Point } from '../../battle/geometry/point.ts';
import type { Table } from '../../battle/state/battle.ts';
import type { Dice } from '../../kernel/dice.ts';

export function oneIn(whims: Dice, times: number): boolean {
  return whims.roll('whim', times) === 1;
}

/** To a tenth of an inch. */
export function anyPoint({ width, depth }: Table, whims: Dice): Point {
  const upTo = (inches: number): number => whims.roll('point', Math.floor(inches * 10)) / 10;
  return { x: upTo(width), y: upTo(depth) };
}
