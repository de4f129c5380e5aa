import type { ModelGroup, Unit } from '../../../forces/army-list.ts';
import { askOnce, leavesOut } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { series, subject, titles } from '../../../forces/checks/wording.ts';
import { isTransport, isVehicle, modelCount, unitTitle } from '../../../forces/units.ts';

const LIGHT_ARMOUR = 33;

export const noBikesOrSquadrons: ListRule = {
  id: 'SF-6',
  unit: (unit) => [...bikes(unit), ...squadron(unit)],
  list: (list) =>
    askOnce(
      list.units.filter((unit) => isUntyped(unit) && bikes(unit).length === 0),
      {
        topic: 'untyped',
        question: (units) => `Are there bikes, jetbikes or a squadron of vehicles in ${units}?`,
        message: (units) =>
          `There are bikes, jetbikes or a squadron of vehicles in ${units}. Drop them, or keep one vehicle.`,
      },
    ),
};

function isUntyped(unit: Unit): boolean {
  if (isTransport(unit)) return false;
  return leavesOut(unit, (group) => !group.type && !group.profile);
}

function bikes(unit: Unit): Objection[] {
  const objection = {
    topic: 'bikes',
    units: [unit],
    message: `${subject(unit, 'rides', 'ride')} bikes or jetbikes, which are not allowed. Go on foot, or drop the unit.`,
  };
  if (unit.models.some(({ type }) => type === 'bike' || type === 'jetbike')) return [objection];
  if (!unit.models.some(mayRide)) return [];
  const question = `Does any model in ${unitTitle(unit)} ride a bike or jetbike?`;
  return [{ ...objection, ask: { question, legalIf: false } }];
}

/** A bike bought as wargear often leaves the rider's unit type as it was. */
function mayRide(group: ModelGroup): boolean {
  if (isVehicle(group)) return false;
  if (!group.type && group.profile?.boostedT) return true;
  return [group, ...group.wargear].some(({ name }) => /bike(r|s|rs)?\b/i.test(name));
}

function squadron(unit: Unit): Objection[] {
  const vehicles = unit.models.filter(isVehicle).reduce((sum, { count }) => sum + count, 0);
  if (vehicles <= 1) return [];
  const message = `${subject(unit, 'is', 'are')} a squadron of ${vehicles} vehicles, which is not allowed. Keep one.`;
  return [{ topic: 'squadron', units: [unit], message }];
}

export const oneHeavyVehicle: ListRule = {
  id: 'SF-7',
  list(list): Objection[] {
    const heavy = list.units.filter((unit) => unit.models.some(isHeavy));
    const groups = heavy.flatMap((unit) => unit.models.filter(isHeavy));
    const count = groups.reduce((sum, group) => sum + group.count, 0);
    const tooMany = `Only one vehicle may have a total armour above ${LIGHT_ARMOUR}`;
    if (count > 1) {
      const totals = series(groups.map((group) => `${group.name} has ${totalArmour(group)}`));
      const message = `${tooMany}, and there are ${count}: ${totals}. Keep one.`;
      return [{ topic: 'armour', units: heavy, message }];
    }
    const unknown = list.units.filter((unit) => !heavy.includes(unit) && mayBeHeavy(unit));
    if (count + unknown.length <= 1) return [];
    const units = [...heavy, ...unknown];
    const question = `Is more than one of ${titles(units)} a vehicle whose front, side and rear armour add up to more than ${LIGHT_ARMOUR}?`;
    const message = `${tooMany}. Keep one such among ${titles(units)}.`;
    return [{ topic: 'unknown-armour', units, ask: { question, legalIf: false }, message }];
  },
};

function totalArmour({ profile }: ModelGroup): number {
  const { front = 0, side = 0, rear = 0 } = profile?.armour ?? {};
  return front + side + rear;
}

function isHeavy(group: ModelGroup): boolean {
  return isVehicle(group) && totalArmour(group) > LIGHT_ARMOUR;
}

/** Several models of no stated type are troops, or else a squadron, which SF-6 asks about. */
function mayBeHeavy(unit: Unit): boolean {
  if (unit.models.some((group) => isVehicle(group) && !group.profile?.armour)) return true;
  return modelCount(unit) <= 1 && leavesOut(unit, (group) => !group.type && !group.profile);
}
