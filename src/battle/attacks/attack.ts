import type { WeaponTrait } from '../../forces/vocabulary.ts';
import { type Dice, d6 } from '../../kernel/dice.ts';

/** What a weapon does to an attack's dice. `melta` is for a shot within half range. */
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

/** What else the rules of a battle can do to it. */
export type Twist =
  | 'pinning'
  /** CORE-31: the test is at -1. */
  | 'heavy-pinning'
  /** From a blast or a template. */
  | 'area'
  | 'no-cover'
  | 'no-armour-save'
  | 'no-save'
  /** Feel No Pain applies, even if armour does not. */
  | 'shruggable'
  /** Failures are rolled again. */
  | 'hit-again'
  | 'wound-again'
  | 'penetrate-again'
  /** Only 1s to hit are. */
  | 'ones-again'
  /** Successes are rolled again. */
  | 'cover-again'
  | 'save-again'
  /** 2D6 against armour. */
  | 'crushing'
  /** A 6 that wounds allows no armour save. */
  | 'piercing-sixes'
  /** Whatever the modifiers (CORE-5). */
  | 'ones-succeed'
  | 'sixes-succeed'
  | 'sixes-hit';

/** One shot, or one blow. */
export interface Attack {
  melee: boolean;
  /** The model's own in melee, before a fist doubles it. */
  strength: number;
  ap?: number;
  edges: readonly (Edge | Twist)[];
  /** What a poisoned weapon wounds on. */
  poison?: number;
  /** Added to the dice. `save` is the target's armour save. */
  by?: { hit?: number; wound?: number; save?: number; penetration?: number };
}

export interface Saves {
  save?: number;
  cover?: number;
  invulnerable?: number;
}

export function has({ edges }: Attack, edge: Edge | Twist): boolean {
  return edges.length > 0 && edges.includes(edge);
}

/** CORE-46. */
export function strengthOf(attack: Attack): number {
  return attack.melee && has(attack, 'power-fist')
    ? Math.min(10, 2 * attack.strength)
    : attack.strength;
}

/** CORE-5: what the die must show once `by` is added to it. Nothing, if it cannot be done. */
export function modified(attack: Attack, needed: number, by = 0): number | undefined {
  if (needed - by > 6) return has(attack, 'sixes-succeed') ? 6 : undefined;
  return Math.max(by > 0 && has(attack, 'ones-succeed') ? 1 : 2, needed - by);
}

/** A roll of a D6 that needs `needed` or more. With nothing needed, it fails unrolled. */
export function passes(dice: Dice, purpose: string, needed: number | undefined): boolean {
  return needed !== undefined && d6(dice, purpose) >= needed;
}
