import { type Dice, d6 } from '../../kernel/dice.ts';
import { type Attack, has, modified, passes, type Saves, strengthOf } from './attack.ts';

export type Wound = 'none' | 'wound' | 'rent';

/** CORE-19, CORE-35 and CORE-38. Nothing, if it cannot be done. */
export function neededToWound(attack: Attack, toughness: number): number | undefined {
  const by = attack.by?.wound;
  if (has(attack, 'poisoned')) return modified(attack, attack.poison ?? 4, by);
  if (has(attack, 'sniper')) return modified(attack, 4, by);
  const edge = strengthOf(attack) - toughness;
  return edge < -3 ? undefined : modified(attack, Math.min(6, Math.max(2, 4 - edge)), by);
}

/** CORE-32, CORE-38 and CORE-46. */
function rerollsWounds(attack: Attack, toughness: number): boolean {
  if (has(attack, 'wound-again')) return true;
  return (
    attack.melee &&
    (has(attack, 'lightning-claw') || (has(attack, 'poisoned') && strengthOf(attack) >= toughness))
  );
}

/** CORE-34 and CORE-35. */
export function rends(attack: Attack): boolean {
  return has(attack, 'rending') || has(attack, 'sniper');
}

export function canWound(attack: Attack, toughness: number): boolean {
  return neededToWound(attack, toughness) !== undefined || rends(attack);
}

export function rollToWound(dice: Dice, attack: Attack, toughness: number): Wound {
  const needed = neededToWound(attack, toughness);
  if (needed === undefined && !rends(attack)) return 'none';
  const roll = (purpose: string): Wound => {
    const die = d6(dice, purpose);
    if (die === 6 && (rends(attack) || has(attack, 'piercing-sixes'))) return 'rent';
    return needed !== undefined && die >= needed ? 'wound' : 'none';
  };
  const wound = roll('wound');
  return wound === 'none' && rerollsWounds(attack, toughness) ? roll('wound again') : wound;
}

/** CORE-20, CORE-34, CORE-45 and CORE-46. */
export function piercesArmour(attack: Attack, wound: Wound, save: number): boolean {
  if (wound === 'rent' || has(attack, 'no-armour-save') || has(attack, 'no-save')) return true;
  if (attack.melee)
    return (
      has(attack, 'power-weapon') || has(attack, 'power-fist') || has(attack, 'lightning-claw')
    );
  return attack.ap !== undefined && attack.ap <= save;
}

export interface Save {
  kind: 'armour' | 'invulnerable' | 'cover';
  needed: number;
  /** A pass must be rolled again. */
  twice: boolean;
  /** A failure is. */
  again?: boolean;
}

function chanceOfSaving({ needed, twice }: Save): number {
  return ((7 - needed) / 6) ** (twice ? 2 : 1);
}

/** CORE-20: one save, the best that is left. There is no cover in melee (CORE-45). */
export function bestSave(attack: Attack, wound: Wound, saves: Saves): Save | undefined {
  if (has(attack, 'no-save')) return undefined;
  let best: Save | undefined;
  const consider = (kind: Save['kind'], needed: number | undefined): void => {
    if (needed === undefined) return;
    const twice = has(attack, 'save-again') || (kind === 'cover' && has(attack, 'cover-again'));
    const save = { kind, needed, twice };
    if (!best || chanceOfSaving(save) > chanceOfSaving(best)) best = save;
  };
  if (saves.save !== undefined && !piercesArmour(attack, wound, saves.save)) {
    consider('armour', modified(attack, saves.save, attack.by?.save));
  }
  consider('invulnerable', saves.invulnerable);
  if (!attack.melee && !has(attack, 'no-cover')) consider('cover', saves.cover);
  return best;
}

export function rollSave(dice: Dice, save: Save | undefined): boolean {
  if (!save) return false;
  if (!passes(dice, 'save', save.needed))
    return save.again === true && passes(dice, 'save again', save.needed);
  return !save.twice || passes(dice, 'save again', save.needed);
}

/** From a hit to an unsaved wound. */
export function hitHurts(
  dice: Dice,
  attack: Attack,
  target: Saves & { toughness: number },
): boolean {
  const wound = rollToWound(dice, attack, target.toughness);
  return wound !== 'none' && !rollSave(dice, bestSave(attack, wound, target));
}
