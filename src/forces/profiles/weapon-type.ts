import type { Weapon } from '../army-list.ts';
import { WEAPON_KINDS, WEAPON_TRAITS, type WeaponKind, type WeaponTrait } from '../vocabulary.ts';
import { letters, lookUp } from './words.ts';

const KINDS = new Map<string, WeaponKind>([
  ...WEAPON_KINDS.map((kind): [string, WeaponKind] => [letters(kind), kind]),
  ['closecombat', 'melee'],
  // A super-heavy's main gun, which fires as ordnance does.
  ['primaryweapon', 'ordnance'],
]);

const TRAITS = new Map<string, WeaponTrait>([
  ...WEAPON_TRAITS.map((trait): [string, WeaponTrait] => [letters(trait), trait]),
  ['poison', 'poisoned'],
  ['flamer', 'template'],
]);

const BLASTS: Record<string, WeaponTrait> = { 3: 'blast', 5: 'large-blast' };

/** The Type column, read. */
export type WeaponType = Pick<
  Weapon,
  'kind' | 'shots' | 'rolled' | 'extraAttacks' | 'blastWidth' | 'poison' | 'traits' | 'unread'
>;

/** A figure that is rolled for, such as `2D6`, as a list keeps it. */
export function asRoll(text: string | undefined): string | undefined {
  return /^\d?D[36](\+\d)?$/i.test(text ?? '') ? text?.toUpperCase() : undefined;
}

/** Whether a name is only a word of the Type column, as the rules printed beside a weapon are. */
export function isWeaponWord(name: string): boolean {
  return (lookUp(name, KINDS) ?? lookUp(name, TRAITS)) !== undefined;
}

/** `Heavy 2`, `Heavy1`, `Ordnance Barrage D3`. */
function readKind(term: string, type: WeaponType): boolean {
  const [, word = '', barrage, shots] =
    /^([a-z -]+?)( barrage)? ?(\d{1,2}|\d?D\d(?:\+\d)?)?$/i.exec(term) ?? [];
  const kind = lookUp(word, KINDS);
  if (!kind || type.kind) return false;
  type.kind = kind;
  if (barrage) type.traits.push('barrage');
  if (asRoll(shots)) type.rolled = { shots: asRoll(shots) };
  if (shots !== undefined && !(Number(shots) >= 1)) return type.rolled !== undefined;
  const countsShots = kind === 'assault' || kind === 'heavy' || kind === 'ordnance';
  if (countsShots || Number(shots) > 1) type.shots = Number(shots ?? 1);
  return true;
}

function readTrait(term: string, type: WeaponType): boolean {
  const number = /\d+/.exec(term)?.[0];
  const trait = lookUp(term, TRAITS);
  if (number === undefined) {
    if (trait) type.traits.push(trait);
    return trait !== undefined;
  }
  if (trait === 'poisoned' && /^[2-6]$/.test(number)) {
    type.traits.push(trait);
    if (number !== '4') type.poison = Number(number);
    return true;
  }
  if (type.kind === 'melee' && /^\+[1-9] ?(a|attacks?)$/i.test(term)) {
    type.extraAttacks = Number(number);
    return true;
  }
  if (/^([6-9]|[12]\d)" ?blast$/i.test(term)) type.blastWidth = Number(number);
  const blast = trait?.endsWith('blast') ? BLASTS[type.blastWidth ? 5 : number] : undefined;
  if (blast) type.traits.push(blast);
  return blast !== undefined;
}

/** `Barrage 1` is how some write `Heavy 1, Barrage`, and many leave the comma out. */
function termsOf(text: string): string[] {
  return text
    .replace(/^barrage (\d+)/i, 'Heavy $1, Barrage')
    .replace(/^((?:assault|heavy|ord\w+) ?\d+|rapid.fire|pistol)[ /]+(?!or\b)(?=[a-z])/i, '$1,')
    .split(/[,;]/)
    .map((term) => term.trim())
    .filter((term) => term !== '' && term !== '-');
}

export function readWeaponType(text: string): WeaponType {
  const type: WeaponType = { traits: [], unread: [] };
  // A long bracket is a remark, with commas and brackets of its own, and runs to the end.
  const [terms = '', remark] = text.split(/\((?=[^\d()][^()]{15})(.*)/);
  for (const term of termsOf(terms)) {
    if (!readKind(term, type) && !readTrait(term, type)) type.unread.push(term);
  }
  if (remark) type.unread.push(remark.replace(/\)$/, ''));
  return type;
}
