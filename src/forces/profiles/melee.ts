import type { Weapon } from '../army-list.ts';
import type { WeaponTrait } from '../vocabulary.ts';
import { defined, fitted } from './words.ts';

/** CORE-46, most particular first. */
const CLASSES: [RegExp, WeaponTrait[]][] = [
  [/thunder ?hammer/i, ['thunder-hammer']],
  [/lightning claw/i, ['lightning-claw']],
  [/(power|chain) ?(fist|klaw|claw)|dreadnought close.combat weapon/i, ['power-fist']],
  [/(power|force) (weapon|sword|axe|maul|lance|stave|staff)|relic blade/i, ['power-weapon']],
  [/(close.combat|hand) weapon|chainsword|combat blade/i, []],
];

const QUALITIES: [RegExp, WeaponTrait][] = [
  [/two.handed/i, 'two-handed'],
  [/master.crafted/i, 'master-crafted'],
  [/\brending\b/i, 'rending'],
  [/\bpoisoned/i, 'poisoned'],
  [/ignores? armour saves/i, 'power-weapon'],
];

const ONLY_SOME_BLOWS = /any turn|first time|(extra|additional) (close combat )?attack/i;

/** The weapons that the base game itself defines, whose descriptions add nothing. */
const STANDARD =
  '(thunder hammer|lightning claws?|power (fist|weapon)|(dreadnought |normal )?close.combat weapon)';
const STANDARD_NAME = new RegExp(`^${STANDARD}$`, 'i');
const ONLY_AN_ALIAS = new RegExp(`^[^.,]{1,40} (is|counts? as) an? ${STANDARD}\\.?$`, 'i');

/** The traits of the kind of close combat weapon that the words name, if they name one. */
export function meleeClass(words: string): WeaponTrait[] | undefined {
  return CLASSES.find(([pattern]) => pattern.test(words))?.[1];
}

/** A close combat weapon that has a description in place of a line. */
export function describedWeapon(name: string, description: string): Weapon {
  const standard = STANDARD_NAME.test(name);
  const [sentence = ''] = description.split('. ');
  const opening = standard || ONLY_SOME_BLOWS.test(sentence) ? name : `${name}. ${sentence}`;
  const qualities = QUALITIES.filter(([pattern]) => pattern.test(opening));
  const traits = [...(meleeClass(opening) ?? []), ...qualities.map(([, trait]) => trait)];
  const poison = /poisoned \(?([2356])\+/i.exec(opening)?.[1];
  const saysMore = description !== '' && !standard && !ONLY_AN_ALIAS.test(description);
  return defined({
    name,
    kind: 'melee',
    traits: [...new Set(traits)],
    poison: poison ? Number(poison) : undefined,
    unread: saysMore ? [fitted(description, 4000)] : [],
  });
}
