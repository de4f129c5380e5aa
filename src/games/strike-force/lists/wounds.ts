import type { ModelGroup, Unit } from '../../../forces/army-list.ts';
import { askOnce, leavesOut } from '../../../forces/checks/evidence.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { has } from '../../../forces/checks/wording.ts';
import { isTransport, isVehicle } from '../../../forces/units.ts';

const MOST_WOUNDS = 2;

export const twoWoundsAtMost: ListRule = {
  id: 'SF-9',
  unit(unit) {
    const group = unit.models.find(isTooTough);
    if (!group) return [];
    const message = `${has(unit, group)} ${group.profile?.w} Wounds, and the limit is ${MOST_WOUNDS}. Take a lesser model.`;
    return [{ topic: 'wounds', units: [unit], message }];
  },
  list: (list) =>
    askOnce(list.units.filter(hasUnknownWounds), {
      topic: 'unknown',
      question: (units) => `Does any model in ${units} have more than ${MOST_WOUNDS} Wounds?`,
      message: (units) =>
        `A model in ${units} has more than ${MOST_WOUNDS} Wounds. Take a lesser model.`,
    }),
};

function isTooTough({ profile }: ModelGroup): boolean {
  return (profile?.w ?? 0) > MOST_WOUNDS;
}

function hasUnknownWounds(unit: Unit): boolean {
  if (isTransport(unit) || unit.models.some(isTooTough)) return false;
  return leavesOut(
    unit,
    (group) => group.profile?.w === undefined && !isVehicle(group) && group.type !== 'building',
  );
}
