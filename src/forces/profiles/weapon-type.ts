import type { Weapon } from '../army-list.ts';
import { WEAPON_KINDS, WEAPON_TRAITS, type WeaponKind, type WeaponTrait } from '../vocabulary.ts';
import { letters, lookUp } from './words.ts';

const KINDS = new Map<string, WeaponKind>([
  ...WEAPON_KINDS.map((kind): [string, WeaponKind] => [letters(kind), kind]),
  ['closecombat', 'melee'],
]);

const TRAITS = new Map<string, WeaponTrait>([
  ...WEAPON_TRAITS.map((trait): [string, WeaponTrait] => [letters(trait), trait]),
  ['poison', 'poisoned'],
  ['flamer', 'template'],
]);

const BLASTS: Record<string, WeaponTrait> = { 3: 'blast', 5: 'large-blast' };

/** The Type column, read. */
export interface WeaponType
  extends Pick<Weapon, 'kind' | 'shots' | 'poison' | 'traits' | 'unread'> {
  /** Set when part of `unread` changes how many shots it fires or how wide they land. */
  unclear?: true;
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
  if (!kind) return false;
  if (type.kind) {
    type.unclear = true;
    return false;
  }
  type.kind = kind;
  if (barrage) type.traits.push('barrage');
  if (shots !== undefined && !(Number(shots) >= 1)) {
    type.unclear = true;
    return false;
  }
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
  if (/blast/i.test(term)) {
    const blast = trait && BLASTS[number];
    if (blast) type.traits.push(blast);
    else type.unclear = true;
    return Boolean(blast);
  }
  if (/\d ?x |\d.* or /i.test(term)) type.unclear = true;
  return false;
}

/** `Barrage 1` is how some write `Heavy 1, Barrage`, and a slash often stands for a comma. */
function termsOf(text: string): string[] {
  return text
    .replace(/^barrage (\d+)/i, 'Heavy $1, Barrage')
    .split(/[,;]|\/(?=\D)/)
    .map((term) => term.trim())
    .filter((term) => term !== '' && term !== '-');
}

export function readWeaponType(text: string): WeaponType {
  const type: WeaponType = { traits: [], unread: [] };
  const remarks: string[] = [];
  const withoutRemarks = text.replace(/\((\D[^()]{15,})(\)|$)/g, (_, remark: string) => {
    remarks.push(remark.trim());
    return '';
  });
  for (const term of termsOf(withoutRemarks)) {
    if (!readKind(term, type) && !readTrait(term, type)) type.unread.push(term);
  }
  type.unread.push(...remarks);
  return type;
}
