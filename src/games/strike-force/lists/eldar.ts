import type { Unit } from '../../../forces/army-list.ts';
import type { ListRule } from '../../../forces/checks/verdict.ts';
import { chartSlot, modelCount, unitTitle } from '../../../forces/units.ts';

function isWarlocks(unit: Unit): boolean {
  const names = unit.models.length > 0 ? unit.models.map((group) => group.name) : [unit.name];
  return !unit.partOf && names.every((name) => /\bwarlocks?\b/i.test(name));
}

/** SF-51. The book gives Warlocks no slot of their own, so a list may file one anywhere. */
export function withWarlockAsHq(unit: Unit): Unit {
  return isWarlocks(unit) && modelCount(unit) === 1 ? { ...unit, slot: 'HQ' } : unit;
}

export const warlockHq: ListRule = {
  id: 'SF-51',
  unit(unit, list) {
    if (!isWarlocks(unit) || modelCount(unit) <= 1) return [];
    const commanders = list.units.filter((other) => chartSlot(other.slot) === 'HQ');
    if (commanders.length !== 1 || commanders[0] !== unit) return [];
    const message = `${unitTitle(unit)}: only a single Warlock may be the HQ, not ${modelCount(unit)}. Keep one.`;
    return [{ topic: 'warlocks', units: [unit], message }];
  },
};
