import type { Unit } from '../army-list.ts';
import { costOf, fortificationOf } from '../fortifications.ts';
import type { ListRule, Objection } from './verdict.ts';
import { counted, subject, titles } from './wording.ts';

/** They take no slot on the force chart. */
export function withoutFortifications(units: readonly Unit[]): Unit[] {
  return units.filter((unit) => !fortificationOf(unit));
}

function underpaid(unit: Unit): Objection[] {
  const fortification = fortificationOf(unit);
  const cost = fortification ? costOf(fortification) : 0;
  if (unit.points >= cost) return [];
  const message = `${subject(unit, 'costs', 'cost')} ${cost} points, and the list pays ${unit.points}. Correct it.`;
  return [{ topic: 'fortification-cost', units: [unit], message }];
}

/** Ruling: an army may buy one. */
export const oneFortification: ListRule = {
  id: 'CORE-118',
  list(list) {
    const units = list.units.filter(fortificationOf);
    if (units.length <= 1) return units.flatMap(underpaid);
    const message = `The army has ${counted(units.length, 'fortification')} (${titles(units)}) and may have 1. Drop ${units.length - 1}.`;
    return [{ topic: 'fortifications', units, message }];
  },
};
