import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { recogniseArmy } from '../../../forces/checks/armies.ts';
import { leavesOut } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { counted, figure, titles } from '../../../forces/checks/wording.ts';
import { chartSlot, isVehicle, modelCount, totalPoints } from '../../../forces/units.ts';
import type { CampaignFacts } from './campaign-facts.ts';

/** STAR-8. */
export const SHIP_SUPPLY = 500;

export function heavyUnits(facts: CampaignFacts): ListRule {
  return {
    id: 'STAR-9',
    list(list, limit) {
      const heavy = list.units.filter(isHeavy);
      return [
        ...beyondBudget(heavy, limit, facts),
        ...withoutManufactorum(heavy, list, facts),
        ...unknownVehicles(list, limit, facts),
      ];
    },
  };
}

export function isHeavy(unit: Unit): boolean {
  return (
    chartSlot(unit.slot) === 'Heavy Support' ||
    unit.partOf?.as === 'transport' ||
    unit.models.some(isVehicle)
  );
}

/** With no budget given, the army's own limit is the least that it can be. */
function allowance(limit: number, { budget = limit, heavyElsewhere = 0 }: CampaignFacts): number {
  return Math.max(0, budget - SHIP_SUPPLY - heavyElsewhere);
}

function beyondBudget(units: Unit[], limit: number, facts: CampaignFacts): Objection[] {
  const cost = totalPoints({ units });
  const allowed = allowance(limit, facts);
  if (cost <= allowed) return [];
  const needed = figure(cost + SHIP_SUPPLY + (facts.heavyElsewhere ?? 0));
  const objection = {
    topic: 'budget',
    units,
    facts: [allowed],
    message: `Vehicles and Heavy Support (${titles(units)}) cost ${counted(cost, 'point')}, and the ship's ${SHIP_SUPPLY} SP cannot pay for them. Drop ${counted(cost - allowed, 'point')} of them, or reach a budget of ${needed} SP.`,
  };
  // Ruling: an army of exactly the ship's supply, with no budget given, is a starting army.
  if (facts.budget !== undefined || limit === SHIP_SUPPLY) return [objection];
  const question = `Is your whole budget this turn at least ${needed} SP, as ${titles(units)} would need?`;
  return [{ ...objection, ask: { question, legalIf: true } }];
}

function needsManufactorum(list: ArmyList, facts: CampaignFacts): boolean {
  return !facts.manufactorum && !(facts.tyranids ?? recogniseArmy(list.army) === 'Tyranids');
}

function withoutManufactorum(heavy: Unit[], list: ArmyList, facts: CampaignFacts): Objection[] {
  const units = heavy.filter(({ id }) => !facts.fixedUnits?.includes(id));
  if (units.length === 0 || !needsManufactorum(list, facts)) return [];
  const objection = {
    topic: 'manufactorum',
    units,
    message: `You need a manufactorum to field ${titles(units)}. Build or take one first.`,
  };
  if (facts.manufactorum === false) return [objection];
  const question = `Do you hold a manufactorum, to field ${titles(units)}?`;
  return [{ ...objection, ask: { question, legalIf: true } }];
}

/** Vehicles come three to a unit at most, so a larger unit of no stated type is not asked about. */
function unknownVehicles(list: ArmyList, limit: number, facts: CampaignFacts): Objection[] {
  const units = list.units.filter(
    (unit) =>
      !isHeavy(unit) &&
      modelCount(unit) <= 3 &&
      leavesOut(unit, (group) => !group.type && !group.profile),
  );
  const spare = allowance(limit, facts) - totalPoints({ units: list.units.filter(isHeavy) });
  const canField = !needsManufactorum(list, facts);
  if (units.length === 0 || (canField && totalPoints({ units }) <= spare)) return [];
  const names = titles(units, 'or');
  const question =
    spare > 0 && facts.manufactorum !== false
      ? `Are there vehicles in ${names} that you have no manufactorum or budget for?`
      : `Is there a vehicle in ${names}?`;
  const message = `There is a vehicle in ${names}, which needs a manufactorum and a budget beyond the ship's ${SHIP_SUPPLY} SP. Drop it.`;
  return [{ topic: 'untyped', units, facts: [spare], ask: { question, legalIf: false }, message }];
}
