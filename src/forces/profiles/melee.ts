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
  [/two.handed|both hands/i, 'two-handed'],
  [/master.crafted/i, 'master-crafted'],
  [/\brending\b/i, 'rending'],
  [/\bpoisoned/i, 'poisoned'],
  [/ignores? armour saves/i, 'power-weapon'],
];

const POISON = /poisoned \(?([2-6])\+/i;

const FIGURES = {
  strengthBonus: /\+([1-9]) ?(?:S\b|to (?:its|his|her|their) strength|strength)/i,
  extraAttacks: /\+([1-9]) ?(?:A\b|attacks?)(?: instead of the usual \+1 ?A)?/i,
  strength: /(?:\bS|(?:resolved|strikes?) at strength )(10|[1-9])\b/i,
};

/** A sentence that holds for some blows only says nothing of the weapon's line. */
const ONLY_SOME_BLOWS =
  /\b(if|when|each|example|against)\b|(any|that) turn|first time|(extra|additional) (close combat )?attack/i;

/** What is left of a line's own figures, in a sentence that has not been read. */
const A_FIGURE =
  /\bS ?\d|\b(strength|initiative)\b[^.]{0,20}\d|\+\d ?(S|A|attacks?)\b|\bwounds?\b[^.]{0,25}\d\+|no (armour )?saves?/i;

/** Its line is that of some other weapon of its army book. */
const BORROWED = /\b(is|counts? as) an? (?![^.,]*(weapon|fist|[ck]law|hammer))/i;

/** The weapons that the base game itself defines, whose descriptions add nothing. */
const STANDARD =
  '(thunder hammer|lightning claws?|power (fist|weapon)|(poisoned|rending) weapon|(dreadnought |normal )?close.combat weapon)';
const STANDARD_NAME = new RegExp(`^${STANDARD}$`, 'i');
const ONLY_AN_ALIAS = new RegExp(`^[^.,]{1,40} (is|counts? as) an? ${STANDARD}\\.?$`, 'i');

/** The traits of the kind of close combat weapon that the words name, if they name one. */
export function meleeClass(words: string): WeaponTrait[] | undefined {
  return CLASSES.find(([pattern]) => pattern.test(words))?.[1];
}

function lineIn(words: string): Pick<Weapon, 'traits' | 'poison' | keyof typeof FIGURES> {
  const qualities = QUALITIES.filter(([pattern]) => pattern.test(words)).map(([, trait]) => trait);
  const number = (pattern: RegExp): number | undefined =>
    Number(pattern.exec(words)?.[1]) || undefined;
  return {
    traits: [...new Set([...(meleeClass(words) ?? []), ...qualities])],
    poison: number(POISON) === 4 ? undefined : number(POISON),
    strength: number(FIGURES.strength),
    strengthBonus: number(FIGURES.strengthBonus),
    extraAttacks: number(FIGURES.extraAttacks),
  };
}

/**
 * A close combat weapon that has a description in place of a line. It is understood if the
 * description says what kind it is, and no Strength, Attacks, roll to wound or save is left unread.
 */
export function readDescription(
  name: string,
  description: string,
): { weapon: Weapon; understood: boolean } {
  const plain = description === '' || STANDARD_NAME.test(name);
  const sentences = plain ? [] : description.split(/(?<=\.) /);
  const general = sentences.filter((sentence) => !ONLY_SOME_BLOWS.test(sentence));
  const said = general.join(' ');
  const line = defined(lineIn(`${name}. ${said}`));
  const unreadWords = [
    Object.values(FIGURES).reduce((rest, figure) => rest.replace(figure, ''), said),
    ...sentences.filter((sentence) => !general.includes(sentence)),
  ];
  const isTold =
    meleeClass(`${name}. ${said}`) !== undefined ||
    line.traits.length > 0 ||
    Object.keys(line).length > 1;
  const saysMore = !plain && !ONLY_AN_ALIAS.test(description);
  return {
    weapon: { name, kind: 'melee', ...line, unread: saysMore ? [fitted(description, 4000)] : [] },
    understood:
      plain ||
      (isTold && !unreadWords.some((words) => A_FIGURE.test(words) || BORROWED.test(words))),
  };
}
