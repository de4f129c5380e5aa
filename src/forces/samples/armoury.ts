import type { Weapon } from '../army-list.ts';
import type { WeaponKind, WeaponTrait } from '../vocabulary.ts';

/** A template has range 0, and a sniper's Strength is 0. No AP means AP-. */
type Line = [range: number, strength: number, ap?: number];
type Gun = (name: string, line: Line, ...traits: WeaponTrait[]) => Weapon;

function gun(kind: WeaponKind, shots?: number): Gun {
  return (name, [range, strength, ap], ...traits) => ({
    name,
    kind,
    ...(shots && { shots }),
    ...(range > 0 && { range }),
    ...(strength > 0 && { strength }),
    ...(ap && { ap }),
    traits,
    unread: [],
  });
}

export const pistol = gun('pistol');
export const rapidFire = gun('rapid-fire');
export const ordnance = gun('ordnance', 1);
export const assault = (shots: number): Gun => gun('assault', shots);
export const heavy = (shots: number): Gun => gun('heavy', shots);

export function melee(name: string, ...traits: WeaponTrait[]): Weapon {
  return { name, kind: 'melee', traits, unread: [] };
}
