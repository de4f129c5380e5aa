import type { WeaponTrait } from '../../forces/vocabulary.ts';
import { type Dice, d6 } from '../../kernel/dice.ts';

/** What changes an attack's dice. `melta` is for a shot within half range. */
export type Edge =
  | Extract<
      WeaponTrait,
      | 'twin-linked'
      | 'melta'
      | 'lance'
      | 'rending'
      | 'sniper'
      | 'poisoned'
      | 'power-weapon'
      | 'power-fist'
      | 'lightning-claw'
    >
  | 'ordnance';

/** One shot, or one blow. */
export interface Attack {
  melee: boolean;
  /** The model's own in melee, before a fist doubles it. */
  strength: number;
  ap?: number;
  edges: readonly Edge[];
  /** What a poisoned weapon wounds on. */
  poison?: number;
}

export interface Saves {
  save?: number;
  cover?: number;
  invulnerable?: number;
}

export function has({ edges }: Attack, edge: Edge): boolean {
  return edges.includes(edge);
}

/** CORE-46. */
export function strengthOf(attack: Attack): number {
  return attack.melee && has(attack, 'power-fist')
    ? Math.min(10, 2 * attack.strength)
    : attack.strength;
}

/** A roll of a D6 that needs `needed` or more. With nothing needed, it fails unrolled. */
export function passes(dice: Dice, purpose: string, needed: number | undefined): boolean {
  return needed !== undefined && d6(dice, purpose) >= needed;
}
