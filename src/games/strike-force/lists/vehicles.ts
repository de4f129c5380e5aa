import { sumBy } from 'es-toolkit';
import type { ModelGroup, Unit } from '../../../forces/army-list.ts';
import { askOnce, leavesOut } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { series, subject, titles } from '../../../forces/checks/wording.ts';
import { isTransport, isVehicle, modelCount, unitTitle } from '../../../forces/units.ts';
import type { Limits } from './limits.ts';

type Mount = 'bike' | 'jetbike';

export function noBikesOrSquadrons(allowed: Limits): ListRule {
  const mounts = (['bike', 'jetbike'] as const).filter((mount) => !allowed[`${mount}s`]);
  const banned = [
    ...mounts.map((mount) => `${mount}s`),
    ...(allowed.squadrons ? [] : ['a squadron of vehicles']),
  ];
  const isUnsure = (unit: Unit): boolean =>
    banned.length > 0 && isUntyped(unit) && bikes(unit, mounts).length === 0;
  const [thereAre, areThere] =
    mounts.length > 0 ? ['There are', 'Are there'] : ['There is', 'Is there'];
  const wayOut = allowed.squadrons ? 'Drop them.' : 'Drop them, or keep one vehicle.';
  return {
    id: 'SF-6',
    unit: (unit) => [...bikes(unit, mounts), ...(allowed.squadrons ? [] : squadron(unit))],
    list: (list) =>
      askOnce(list.units.filter(isUnsure), {
        topic: 'untyped',
        question: (units) => `${areThere} ${series(banned, 'or')} in ${units}?`,
        message: (units) => `${thereAre} ${series(banned, 'or')} in ${units}. ${wayOut}`,
      }),
  };
}

function isUntyped(unit: Unit): boolean {
  if (isTransport(unit)) return false;
  return leavesOut(unit, (group) => !group.type && !group.profile);
}

function bikes(unit: Unit, mounts: readonly Mount[]): Objection[] {
  if (mounts.length === 0) return [];
  const objection = {
    topic: 'bikes',
    units: [unit],
    message: `${subject(unit, 'rides', 'ride')} ${mounts.join('s or ')}s, which are not allowed. Go on foot, or drop the unit.`,
  };
  if (unit.models.some(({ type }) => mounts.some((mount) => mount === type))) return [objection];
  if (!unit.models.some(mayRide)) return [];
  const question = `Does any model in ${unitTitle(unit)} ride a ${mounts.join(' or ')}?`;
  return [{ ...objection, ask: { question, legalIf: false } }];
}

/** A bike bought as wargear often leaves the rider's unit type as it was. */
function mayRide(group: ModelGroup): boolean {
  if (isVehicle(group) || group.type === 'bike' || group.type === 'jetbike') return false;
  if (!group.type && group.profile?.boostedT) return true;
  return [group, ...group.wargear].some(({ name }) => /bike(r|s|rs)?\b/i.test(name));
}

function squadron(unit: Unit): Objection[] {
  const vehicles = sumBy(unit.models.filter(isVehicle), ({ count }) => count);
  if (vehicles <= 1) return [];
  const message = `${subject(unit, 'is', 'are')} a squadron of ${vehicles} vehicles, which is not allowed. Keep one.`;
  return [{ topic: 'squadron', units: [unit], message }];
}

export function oneHeavyVehicle(light: number): ListRule {
  const isHeavy = (group: ModelGroup): boolean => isVehicle(group) && totalArmour(group) > light;
  return {
    id: 'SF-7',
    list(list): Objection[] {
      const heavy = list.units.filter((unit) => unit.models.some(isHeavy));
      const groups = heavy.flatMap((unit) => unit.models.filter(isHeavy));
      const count = sumBy(groups, (group) => group.count);
      const tooMany = `Only one vehicle may have a total armour above ${light}`;
      if (count > 1) {
        const totals = series(groups.map((group) => `${group.name} has ${totalArmour(group)}`));
        const message = `${tooMany}, and there are ${count}: ${totals}. Keep one.`;
        return [{ topic: 'armour', units: heavy, message }];
      }
      const unknown = list.units.filter((unit) => !heavy.includes(unit) && mayBeHeavy(unit));
      if (count + unknown.length <= 1) return [];
      const units = [...heavy, ...unknown];
      const question = `Is more than one of ${titles(units)} a vehicle whose front, side and rear armour add up to more than ${light}?`;
      const message = `${tooMany}. Keep one such among ${titles(units)}.`;
      return [{ topic: 'unknown-armour', units, ask: { question, legalIf: false }, message }];
    },
  };
}

function totalArmour({ profile }: ModelGroup): number {
  const { front = 0, side = 0, rear = 0 } = profile?.armour ?? {};
  return front + side + rear;
}

/** Several models of no stated type are troops, or else a squadron, which SF-6 asks about. */
function mayBeHeavy(unit: Unit): boolean {
  if (unit.models.some((group) => isVehicle(group) && !group.profile?.armour)) return true;
  return modelCount(unit) <= 1 && leavesOut(unit, (group) => !group.type && !group.profile);
}
