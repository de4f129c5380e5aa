import { type Dice, d6 } from '../../kernel/dice.ts';
import { type Attack, has, modified, passes } from './attack.ts';

export function modifiedToHit(attack: Attack, needed: number): number | undefined {
  return modified(attack, needed, attack.by?.hit) ?? (has(attack, 'sixes-hit') ? 6 : undefined);
}

/** CORE-18. */
export function neededToShoot(attack: Attack, bs: number): number | undefined {
  return bs === 0 ? undefined : modifiedToHit(attack, Math.max(2, 7 - bs));
}

/** CORE-45. */
export function neededToStrike(ws: number, enemyWs: number): number {
  return ws > enemyWs ? 3 : enemyWs > 2 * ws ? 5 : 4;
}

/** Which misses are rolled again: all, none, or only 1s. */
export type Rerolls = boolean | 'ones';

export function rerollsMisses(attack: Attack): Rerolls {
  return (
    has(attack, 'twin-linked') || has(attack, 'hit-again') || (has(attack, 'ones-again') && 'ones')
  );
}

/**
 * A die is re-rolled only once (CORE-4), so any other re-roll replaces that of a marksman, whose
 * `bs` is over 5 (CORE-18).
 */
export function rollToHit(dice: Dice, needed: number | undefined, again: Rerolls, bs = 0): boolean {
  if (needed === undefined) return false;
  const marksman = bs > 5 ? 12 - bs : undefined;
  const face = d6(dice, 'hit');
  if (face >= needed) return true;
  return passes(dice, 'hit again', again === true || (again && face === 1) ? needed : marksman);
}

export function shotHits(dice: Dice, attack: Attack, bs: number): boolean {
  return rollToHit(dice, neededToShoot(attack, bs), rerollsMisses(attack), bs);
}

export function blowHits(dice: Dice, ws: number, enemyWs: number): boolean {
  return rollToHit(dice, neededToStrike(ws, enemyWs), false);
}
