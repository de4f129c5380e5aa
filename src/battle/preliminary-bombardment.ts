import { type Dice, d6 } from '../kernel/dice.ts';

export interface Target {
  name: string;
  obstacle?: boolean;
}

export interface Shelling extends Target {
  die: number;
  hit: boolean;
  /** Before saves. A unit that is hit also tests for pinning; an obstacle is simply removed. */
  wounds?: number;
}

/** CORE-120, against the deployed enemy units that are not vehicles, and the obstacles. */
export function preliminaryBombardment(
  dice: Dice,
  targets: readonly Target[],
  hitsOn: number,
): Shelling[] {
  return targets.map((target) => {
    const die = d6(dice, 'bombardment');
    const hit = die >= hitsOn;
    return { ...target, die, hit, ...(hit && !target.obstacle && { wounds: d6(dice, 'wounds') }) };
  });
}
