import { type Dice, d6 } from '../kernel/dice.ts';

function roll(dice: Dice): number {
  return d6(dice, 'leadership') + d6(dice, 'leadership');
}

/** CORE-2. */
export function passesLeadership(dice: Dice, ld: number): boolean {
  return roll(dice) <= ld;
}

/** CORE-52: a double 1 always passes. */
export function passesMorale(dice: Dice, ld: number): boolean {
  return roll(dice) <= Math.max(2, ld);
}
