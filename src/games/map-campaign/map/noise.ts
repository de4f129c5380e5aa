import { createNoise2D } from 'simplex-noise';
import type { Dice } from '../../../kernel/dice.ts';
import type { Point } from './campaign-map.ts';

const FINE_DIE = 2 ** 30;

/** A value from -1 to 1 for every point, which changes smoothly. */
export type Field = (point: Point) => number;

/** From 0 up to 1. */
export function fraction(dice: Dice): number {
  return (dice.roll('map', FINE_DIE) - 1) / FINE_DIE;
}

/** `span` is roughly the distance from a peak to a trough. */
export function noiseField(dice: Dice, span: number): Field {
  const noise = createNoise2D(() => fraction(dice));
  // Simplex noise is always 0 at its origin, which would make every map's middle alike.
  const shift = fraction(dice) * 100;
  return ([x, y]) => noise(x / span + shift, y / span - shift);
}
