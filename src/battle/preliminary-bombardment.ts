import { asD3, type Dice, d6 } from '../kernel/dice.ts';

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

/** The unconfirmed clauses of CORE-120. */
export interface Guns {
  hitsOn: number;
  wounds: 'D6' | 'D3';
}

/** CORE-120, against the deployed enemy units that are not vehicles, and the obstacles. */
export function preliminaryBombardment(
  dice: Dice,
  targets: readonly Target[],
  guns: Guns,
): Shelling[] {
  return targets.map((target) => {
    const die = d6(dice, 'bombardment');
    const hit = die >= guns.hitsOn;
    if (!hit || target.obstacle) return { ...target, die, hit };
    const face = d6(dice, 'wounds');
    return { ...target, die, hit, wounds: guns.wounds === 'D3' ? asD3(face) : face };
  });
}
