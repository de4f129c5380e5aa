import type { Weapon } from '../army-list.ts';
import type { WeaponTrait } from '../vocabulary.ts';
import { meleeClass, readDescription } from './melee.ts';
import { UNLIMITED_RANGE, weaponFromColumns } from './weapons.ts';
import { oneLine } from './words.ts';

const RANGE =
  /^(?:range:? ?|R(?=\d))?((?:\d+"? ?- ?)?(?:\d+(?: ?"| ?inch(?:es)?|(?![\dD]))|unlimited)|template)/i;
const STRENGTH = /\b(?:strength|str|S)[.:]? ?(\d?D\d(?:\+\d)?|[+x]?\d+|user|x\b|-)/i;
const AP = /\bAP:? ?(D\d|\d+|[-–])/i;
/** What follows the range in a book's row, which has no labels. */
const BARE_COLUMNS = /^[ ,|]+(\d?D\d|\d+|x|[-–])[ ,|]+(D\d|\d|[-–])(?=[ ,|]+[a-z])/i;

/** A weapon as a player types it: `24" S4 AP5 Rapid Fire`, `24" 4 5 Rapid Fire` or just `Power fist`. */
export function readWeaponLine(name: string, text: string): Weapon {
  const title = oneLine(name);
  let rest = oneLine(text, 4000);
  if (rest === '') {
    return meleeClass(title)
      ? readDescription(title, '').weapon
      : { name: title, traits: [], unread: [] };
  }
  const take = (pattern: RegExp): string => {
    const found = pattern.exec(rest)?.[1] ?? '';
    rest = rest.replace(pattern, '');
    return found;
  };
  const range = take(RANGE);
  rest = rest.replace(BARE_COLUMNS, ' S$1 AP$2');
  const [strength, ap] = [take(STRENGTH), take(AP)];
  const type = rest.replace(/^[\s,|-]+/, '');
  const closeCombat = range === '' && !/melee/i.test(type) && meleeClass(type) !== undefined;
  return weaponFromColumns(title, {
    range,
    strength,
    ap,
    type: closeCombat ? `Melee, ${type}` : type,
  }).weapon;
}

function titled(id: string): string {
  const words = id === 'twin-linked' || /^(master|two)-/.test(id) ? id : id.replace('-', ' ');
  return words.replace(/(^| )./g, (letter) => letter.toUpperCase());
}

function rangeText({ range, minimumRange, traits }: Weapon): string | false {
  if (range === undefined) return traits.includes('template') && 'Template';
  const most = range === UNLIMITED_RANGE ? 'Unlimited' : `${range}"`;
  return minimumRange ? `${minimumRange}-${most}` : most;
}

/** The line that a player would type for a weapon, without its name. */
export function weaponLine(weapon: Weapon): string {
  const { kind, rolled, strengthBonus, extraAttacks, blastWidth, poison } = weapon;
  const { shots = rolled?.shots, ap = rolled?.ap } = weapon;
  const strength = weapon.strength ?? rolled?.strength ?? (strengthBonus && `+${strengthBonus}`);
  const sized: Partial<Record<WeaponTrait, string | 0>> = {
    poisoned: poison && `Poisoned (${poison}+)`,
    'large-blast': blastWidth && `${blastWidth}" Blast`,
  };
  const traits = weapon.traits
    .filter((trait) => trait !== 'template' || weapon.range !== undefined)
    .map((trait) => sized[trait] || titled(trait));
  const attacks = extraAttacks && `+${extraAttacks} ${extraAttacks === 1 ? 'Attack' : 'Attacks'}`;
  const firing = kind && [titled(kind), shots].filter(Boolean).join(' ');
  const type = [firing, ...traits, attacks, ...weapon.unread].filter(Boolean).join(', ');
  const piercing = ap ? `AP${ap}` : kind && kind !== 'melee' && 'AP-';
  return [rangeText(weapon), strength && `S${strength}`, piercing, type].filter(Boolean).join(' ');
}
