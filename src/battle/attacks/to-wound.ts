import { type Dice, d6 } from '../../kernel/dice.ts';
import { type Attack, has, passes, type Saves, strengthOf } from './attack.ts';

export type Wound = 'none' | 'wound' | 'rent';

/** CORE-19, CORE-35 and CORE-38. Nothing, if it cannot be done. */
function neededToWound(attack: Attack, toughness: number): number | undefined {
  if (has(attack, 'poisoned')) return attack.poison ?? 4;
  if (has(attack, 'sniper')) return 4;
  const edge = strengthOf(attack) - toughness;
  return edge < -3 ? undefined : Math.min(6, Math.max(2, 4 - edge));
}

/** CORE-38 and CORE-46. */
function rerollsWounds(attack: Attack, toughness: number): boolean {
  return (
    attack.melee &&
    (has(attack, 'lightning-claw') || (has(attack, 'poisoned') && strengthOf(attack) >= toughness))
  );
}

/** CORE-34 and CORE-35. */
export function rends(attack: Attack): boolean {
  return has(attack, 'rending') || has(attack, 'sniper');
}

export function rollToWound(dice: Dice, attack: Attack, toughness: number): Wound {
  const needed = neededToWound(attack, toughness);
  if (needed === undefined && !rends(attack)) return 'none';
  const roll = (purpose: string): Wound => {
    const die = d6(dice, purpose);
    if (die === 6 && rends(attack)) return 'rent';
    return needed !== undefined && die >= needed ? 'wound' : 'none';
  };
  const wound = roll('wound');
  return wound === 'none' && rerollsWounds(attack, toughness) ? roll('wound again') : wound;
}

/** CORE-20, CORE-34, CORE-45 and CORE-46. */
function piercesArmour(attack: Attack, wound: Wound, save: number): boolean {
  if (wound === 'rent') return true;
  if (attack.melee)
    return (
      has(attack, 'power-weapon') || has(attack, 'power-fist') || has(attack, 'lightning-claw')
    );
  return attack.ap !== undefined && attack.ap <= save;
}

/** CORE-20: one save, the best that is left. There is no cover in melee (CORE-45). */
export function isSaved(
  dice: Dice,
  attack: Attack,
  wound: Wound,
  { save, cover, invulnerable }: Saves,
): boolean {
  const armour = save !== undefined && !piercesArmour(attack, wound, save) ? save : undefined;
  const saves = [armour, attack.melee ? undefined : cover, invulnerable].filter(
    (each) => each !== undefined,
  );
  return saves.length > 0 && passes(dice, 'save', Math.min(...saves));
}

/** From a hit to an unsaved wound. */
export function hitHurts(
  dice: Dice,
  attack: Attack,
  target: Saves & { toughness: number },
): boolean {
  const wound = rollToWound(dice, attack, target.toughness);
  return wound !== 'none' && !isSaved(dice, attack, wound, target);
}
