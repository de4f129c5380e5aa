import type { Dice } from '../../kernel/dice.ts';
import { type Rerolls, rollToHit } from './to-hit.ts';

export interface Attempts {
  count: number;
  needed: number | undefined;
  again: Rerolls;
  /** CORE-32: the first miss is. */
  masterCrafted: boolean;
  bs?: number;
}

/** One model's shots or blows. `onEach` is told of each, just after its last die. */
export function rollHits(dice: Dice, attempts: Attempts, onEach?: () => void): number {
  const { count, needed, again, bs } = attempts;
  let spare = attempts.masterCrafted && again !== true;
  const watched: Dice = !spare
    ? dice
    : {
        roll(purpose, sides) {
          if (purpose === 'hit again') spare = false;
          return dice.roll(purpose, sides);
        },
      };
  let hits = 0;
  for (let made = 0; made < count; made++) {
    if (rollToHit(watched, needed, spare || again, bs)) hits++;
    onEach?.();
  }
  return hits;
}
