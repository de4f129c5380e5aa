import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { MARINES, recogniseArmy } from '../../../forces/checks/armies.ts';
import { abilitiesOf, askOnce, lacksWeapons } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { counted, subject } from '../../../forces/checks/wording.ts';
import { isTransport, isVehicle, modelCount } from '../../../forces/units.ts';
import { carried } from './armament.ts';
import { breachesOfBan } from './banned-powers.ts';

export const SPECIAL_WEAPON = /(?<!(heavy|hand).|combi.*)(flamer|melta.?gun|plasma.?gun)/i;
export const HEAVY_WEAPON = /heavy bolter|multi.?melta|missile launcher|plasma cannon|las.?cannon/i;
export const MOST_HEAVY_WEAPONS = 4;

const MARINE_SQUAD = /\b(tactical|devastator|sternguard|(?<!chaos )space marine)/i;

export function mostSpecialWeapons(models: number): number {
  return models >= 5 ? 1 : 0;
}

export function mostHeavyWeapons(models: number): number {
  return Math.min(models, MOST_HEAVY_WEAPONS);
}

/** Combat Squads is not bought, so a list that shows it breaks nothing: the squad just cannot split. */
export const marineSquads: ListRule = {
  id: 'SF-56',
  unit(unit, list) {
    if (!isMarineSquad(unit, list)) return [];
    return isDevastators(unit) ? heavyWeapons(unit) : specialWeapons(unit);
  },
  list: (list) => [
    ...breachesOfBan(list, {
      power: 'Gate of Infinity',
      armies: MARINES,
      psykers: /librarian/i,
    }),
    ...askOnce(
      list.units.filter(
        (unit) => isMarineSquad(unit, list) && !isDevastators(unit) && lacksWeapons(unit),
      ),
      {
        topic: 'unknown-weapons',
        question: (units) =>
          `Is there more than one special weapon in ${units}, or any in a squad of 4 or fewer?`,
        message: (units) =>
          `There are too many special weapons in ${units}. A squad of 5 or more may have one.`,
      },
    ),
  ],
};

function isMarineSquad(unit: Unit, list: ArmyList): boolean {
  if (modelCount(unit) === 1 || isTransport(unit) || unit.models.some(isVehicle)) return false;
  const army = recogniseArmy(unit.alliedFrom ?? list.army);
  if (army) return MARINES.includes(army);
  // A chapter of the player's own invention, or one left unnamed, is known by its rules and squads.
  return (
    abilitiesOf(unit).some(({ rule }) => rule === 'know-no-fear') ||
    list.units.some(
      ({ name, alliedFrom }) => alliedFrom === unit.alliedFrom && MARINE_SQUAD.test(name),
    )
  );
}

export function isDevastators({ name }: Pick<Unit, 'name'>): boolean {
  return /devastator/i.test(name);
}

function specialWeapons(unit: Unit): Objection[] {
  const models = modelCount(unit);
  const weapons = carried(unit, SPECIAL_WEAPON);
  const allowed = mostSpecialWeapons(models);
  if (weapons <= allowed) return [];
  const message = `${subject(unit, 'has', 'have')} ${counted(weapons, 'special weapon')} among ${models} models. A squad of 5 or more may have one, so drop ${weapons - allowed}.`;
  return [{ topic: 'special-weapons', units: [unit], message }];
}

function heavyWeapons(unit: Unit): Objection[] {
  const weapons = carried(unit, HEAVY_WEAPON);
  const allowed = mostHeavyWeapons(modelCount(unit));
  if (weapons <= allowed) return [];
  const message = `${subject(unit, 'has', 'have')} ${counted(weapons, 'heavy weapon')} and may have ${allowed}. Drop ${weapons - allowed}.`;
  return [{ topic: 'heavy-weapons', units: [unit], message }];
}
