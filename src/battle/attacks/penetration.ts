import { asD3, type Dice, d6 } from '../../kernel/dice.ts';
import { type Attack, has, strengthOf } from './attack.ts';
import { rends } from './to-wound.ts';

export type Impact = 'none' | 'glancing' | 'penetrating';

/** CORE-64, from a total of 1 or less up to 6 or more. */
export const DAMAGE = [
  'shaken',
  'stunned',
  'weapon-destroyed',
  'immobilised',
  'wrecked',
  'explodes',
] as const;
export type Damage = (typeof DAMAGE)[number];

/** CORE-33. */
const LANCED_ARMOUR = 12;
/** CORE-35. */
const SNIPER_STRENGTH = 3;

/** CORE-16, CORE-31, CORE-33 and CORE-66. */
function penetrationDice(dice: Dice, attack: Attack, purpose: string): number[] {
  const roll = (): number => d6(dice, purpose);
  const first = has(attack, 'ordnance') ? Math.max(roll(), roll()) : roll();
  return has(attack, 'melta') || has(attack, 'crushing') ? [first, roll()] : [first];
}

export function armourAgainst(attack: Attack, armour: number): number {
  return has(attack, 'lance') ? Math.min(armour, LANCED_ARMOUR) : armour;
}

export function strengthAgainstArmour(attack: Attack): number {
  const strength = has(attack, 'sniper') ? SNIPER_STRENGTH : strengthOf(attack);
  return strength + (attack.by?.penetration ?? 0);
}

/** CORE-62, and CORE-34 for each die that shows a 6. */
export function rollPenetration(dice: Dice, attack: Attack, armour: number): Impact {
  const needed = armourAgainst(attack, armour);
  const roll = (purpose: string): Impact => {
    const total = penetrationDice(dice, attack, purpose).reduce(
      (sum, die) => sum + die + (die === 6 && rends(attack) ? asD3(d6(dice, 'rending')) : 0),
      strengthAgainstArmour(attack),
    );
    if (total < needed) return 'none';
    return total === needed ? 'glancing' : 'penetrating';
  };
  const impact = roll('penetration');
  return impact === 'none' && has(attack, 'penetrate-again') ? roll('penetration again') : impact;
}

/** CORE-64: AP- takes 1 off and AP1 adds 1. A blow has no AP, and nor has harm from no weapon. */
function weaponModifier(attack: Attack | undefined): number {
  if (!attack || attack.melee) return 0;
  if (attack.ap === undefined) return -1;
  return attack.ap === 1 ? 1 : 0;
}

/** CORE-64: the table's result, before the vehicle's earlier damage makes it worse. */
export function rollDamage(
  dice: Dice,
  attack: Attack | undefined,
  impact: Impact,
  openTopped = false,
): Damage {
  const by = (impact === 'glancing' ? -2 : 0) + weaponModifier(attack) + Number(openTopped);
  return DAMAGE[Math.max(1, d6(dice, 'damage') + by) - 1] ?? 'explodes';
}

export function destroys(damage: Damage): boolean {
  return damage === 'wrecked' || damage === 'explodes';
}
