import type { Dice } from '../../kernel/dice.ts';
import { type Attack, has, passes } from './attack.ts';

/** CORE-18 and CORE-32. A die is re-rolled only once (CORE-4), so twin-linking replaces a marksman's re-roll. */
export function shotHits(dice: Dice, attack: Attack, bs: number): boolean {
  if (bs === 0) return false;
  const needed = Math.max(2, 7 - bs);
  const marksman = bs > 5 ? 12 - bs : undefined;
  return (
    passes(dice, 'hit', needed) ||
    passes(dice, 'hit again', has(attack, 'twin-linked') ? needed : marksman)
  );
}

/** CORE-45. */
export function blowHits(dice: Dice, ws: number, enemyWs: number): boolean {
  return passes(dice, 'hit', ws > enemyWs ? 3 : enemyWs > 2 * ws ? 5 : 4);
}
