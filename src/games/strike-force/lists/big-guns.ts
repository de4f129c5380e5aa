import type { Unit, Weapon } from '../../../forces/army-list.ts';
import { abilitiesOf, askOnce, lacksWeapons } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { series, subject } from '../../../forces/checks/wording.ts';

/** A weapon's line, as it is quoted in the text of a power or a piece of wargear. */
const QUOTES_A_BIG_GUN = /\bordi?nance (barrage )?\d|(heavy|assault) \d+,? (\w+, )*large blast/i;
/** Whatever bears such a name does not shoot, so its missing line hides nothing. */
const HAND_WEAPON =
  /(sword|blade|axe|fist|claw|hammer|knife|maul|spear|stave|staff|pistol|grenades|bombs|combat weapon|power weapon)s?$/i;
/** In a weapon's unread words: any mention of the big markers, or a blast of a size we cannot tell. */
const HINTS_AT_A_BIG_GUN = /ordi?nance|(large|massive|apocalyptic) blast|^(?=.{1,30}$).*\bblast\b/i;

export const noBigGuns: ListRule = {
  id: 'SF-11',
  unit(unit): Objection[] {
    const banned = weaponsOf(unit).filter(isBigGun);
    if (banned.length === 0) return [];
    const names = series(banned.map(({ name }) => name));
    const message = `${subject(unit, 'has', 'have')} ${names}. Ordnance and Large Blast weapons are not allowed, so swap the weapon or drop the unit.`;
    return [{ topic: 'big-gun', units: [unit], message }];
  },
  list: (list) =>
    askOnce(list.units.filter(mayHideOne), {
      topic: 'unknown',
      question: (units) => `Is there an Ordnance or Large Blast weapon in ${units}?`,
      message: (units) => `There is an Ordnance or Large Blast weapon in ${units}. Swap it.`,
    }),
};

function weaponsOf(unit: Unit): Weapon[] {
  return unit.models.flatMap((group) => group.weapons);
}

function isBigGun({ kind, traits }: Weapon): boolean {
  return kind === 'ordnance' || traits.includes('large-blast');
}

function mayHideOne(unit: Unit): boolean {
  const weapons = weaponsOf(unit);
  if (weapons.some(isBigGun)) return false;
  return (
    lacksWeapons(unit) ||
    weapons.some(({ name, kind }) => !kind && !HAND_WEAPON.test(name)) ||
    weapons.some(({ unread }) => unread.some((text) => HINTS_AT_A_BIG_GUN.test(text))) ||
    abilitiesOf(unit).some(({ text = '' }) => QUOTES_A_BIG_GUN.test(text))
  );
}
