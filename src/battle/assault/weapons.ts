import { uniqBy } from 'es-toolkit';
import { memo } from '../../kernel/memo.ts';
import type { Attack } from '../attacks/attack.ts';
import type { Battle } from '../state/battle.ts';
import type { Arm } from '../state/kit.ts';
import type { Model, Unit } from '../state/unit.ts';
import { armsOf } from '../vehicles/condition.ts';

/** CORE-46: these give the two-weapon bonus only as a matched pair. */
const PAIRED = ['thunder-hammer', 'power-fist', 'lightning-claw'] as const;
/** The most damaging first. */
const SPECIAL = [...PAIRED, 'power-weapon', 'rending', 'poisoned'] as const;
const EDGED = [...SPECIAL, 'melta'] as const;
type Special = (typeof SPECIAL)[number];

function specialOf({ kind, traits }: Arm): Special | undefined {
  return kind === 'melee' ? SPECIAL.find((trait) => traits.includes(trait)) : undefined;
}

function isOneHanded({ traits }: Arm): boolean {
  return !traits.includes('two-handed');
}

function isPlain(arm: Arm): boolean {
  const { strength, strengthBonus, extraAttacks, traits } = arm;
  return !(specialOf(arm) || strength || strengthBonus || extraAttacks || traits.length > 0);
}

function rankOf(arm: Arm): number {
  const special = specialOf(arm);
  return special ? SPECIAL.indexOf(special) : SPECIAL.length;
}

/** What it has to fight with. A pistol is one weapon, however many ways it fires (CORE-27). */
export function meleeArmsOf(battle: Battle, unit: Unit, model: Model): Arm[] {
  return handheld(armsOf(battle, unit, model));
}

const handheld = memo((weapons: Arm[]) =>
  uniqBy(
    weapons.filter(({ kind }) => kind === 'melee' || kind === 'pistol'),
    ({ mount }) => `${mount}`,
  ),
);

/** The most damaging first. Ruling: a model with a special weapon cannot put it down for a plain one. */
export function weaponChoices(arms: readonly Arm[]): Arm[] {
  const blades = arms.filter(({ kind }) => kind === 'melee');
  if (blades.length < 2) return blades;
  const special = uniqBy(
    blades.filter((arm) => !isPlain(arm)),
    ({ name }) => name,
  ).sort(
    (one, other) =>
      rankOf(one) - rankOf(other) || (other.strengthBonus ?? 0) - (one.strengthBonus ?? 0),
  );
  return special.length > 0 ? special : blades.slice(0, 1);
}

/** CORE-44 and CORE-46. */
export function hasTwoWeapons(arms: readonly Arm[], used: Arm | undefined): boolean {
  if (arms.length < 2 || (used && !isOneHanded(used))) return false;
  const inHand = arms.filter(isOneHanded);
  const specials = inHand.flatMap((arm) => specialOf(arm) ?? []);
  if (inHand.length < 2 || new Set(specials).size > 1) return false;
  return specials.length !== 1 || !PAIRED.some((trait) => specials.includes(trait));
}

/** Whether one more plain weapon would earn that bonus. Ruling: everyone has one of some sort already. */
export function wantsSecondWeapon(arms: readonly Arm[]): boolean {
  const [used] = weaponChoices(arms);
  if (used && (!isOneHanded(used) || PAIRED.some((trait) => trait === specialOf(used))))
    return false;
  return arms.filter(isOneHanded).length < 2;
}

/** A thunder hammer strikes as a fist. */
export function edgesOf(arm: Arm | undefined): Attack['edges'] {
  if (!arm || arm.traits.length === 0) return [];
  return EDGED.filter((trait) => arm.traits.includes(trait)).map((trait) =>
    trait === 'thunder-hammer' ? 'power-fist' : trait,
  );
}
