import type { ModelGroup, Unit } from '../../../forces/army-list.ts';
import { askOnce, leavesOut } from '../../../forces/checks/evidence.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { counted, has } from '../../../forces/checks/wording.ts';
import { isTransport, isVehicle } from '../../../forces/units.ts';

export function woundsAtMost(most: number): ListRule {
  const isTooTough = ({ profile }: ModelGroup): boolean => (profile?.w ?? 0) > most;
  const limit = counted(most, 'Wound');
  return {
    id: 'SF-9',
    unit(unit) {
      const group = unit.models.find(isTooTough);
      if (!group) return [];
      const message = `${has(unit, group)} ${group.profile?.w} Wounds, and the limit is ${most}. Take a lesser model.`;
      return [{ topic: 'wounds', units: [unit], message }];
    },
    list: (list) =>
      askOnce(
        list.units.filter((unit) => !unit.models.some(isTooTough) && hasUnknownWounds(unit)),
        {
          topic: 'unknown',
          question: (units) => `Does any model in ${units} have more than ${limit}?`,
          message: (units) => `A model in ${units} has more than ${limit}. Take a lesser model.`,
        },
      ),
  };
}

function hasUnknownWounds(unit: Unit): boolean {
  if (isTransport(unit)) return false;
  return leavesOut(
    unit,
    (group) => group.profile?.w === undefined && !isVehicle(group) && group.type !== 'building',
  );
}
