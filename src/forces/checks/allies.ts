import type { ArmyList, Unit } from '../army-list.ts';
import { ALLIES_MATRIX, allianceOf } from './allies-matrix.ts';
import { recogniseArmy } from './armies.ts';
import { breachesOf, type ForceChart } from './force-chart.ts';
import type { ListRule, Objection } from './verdict.ts';
import { series, titles } from './wording.ts';

const ALLIED_CHART: ForceChart = {
  of: 'The allied detachment',
  slots: {
    HQ: [1, 1],
    Troops: [1, 2],
    Elites: [0, 1],
    'Fast Attack': [0, 1],
    'Heavy Support': [0, 1],
  },
};

export function ownUnits(list: ArmyList): Unit[] {
  return list.units.filter((unit) => !unit.alliedFrom);
}

/** Two spellings of one army's name give the same name. */
export function armyName(spelling: string): string {
  return recogniseArmy(spelling) ?? spelling;
}

/** The list's allied units, by the army that they come from. */
export function alliedUnits(list: ArmyList): [army: string, units: Unit[]][] {
  const armies = new Map<string, Unit[]>();
  for (const unit of list.units) {
    if (!unit.alliedFrom) continue;
    const army = armyName(unit.alliedFrom);
    armies.set(army, [...(armies.get(army) ?? []), unit]);
  }
  return [...armies];
}

export const alliedDetachment: ListRule = {
  id: 'CORE-116',
  list(list) {
    const allies = alliedUnits(list);
    const units = allies.flatMap(([, detachment]) => detachment);
    const armies = allies.map(([army]) => army);
    if (allies.length === 0) return [];
    if (allies.length === 1) return breachesOf(ALLIED_CHART, units);
    const message = `The army has allies from ${series(armies)}, and may have one allied detachment. Keep one of them.`;
    return [{ topic: 'detachments', units, message }];
  },
};

export function permittedAllies(matrix = ALLIES_MATRIX): ListRule {
  return {
    id: 'CORE-117',
    list: (list) =>
      alliedUnits(list).flatMap(([name, units]): Objection[] => {
        const own = recogniseArmy(list.army);
        const ally = recogniseArmy(name);
        if (own && ally && allianceOf(own, ally, matrix)) return [];
        const army = own ?? list.army ?? 'this army';
        const objection = {
          topic: 'matrix',
          units,
          facts: [army, name],
          message: `${name} cannot be allies of ${army}. Drop ${titles(units)}.`,
        };
        if ((own && ally) || own === 'Tyranids' || ally === 'Tyranids') return [objection];
        const question = `The allies matrix does not cover ${army} with ${name}. Does your club let them ally?`;
        return [{ ...objection, ask: { question, legalIf: true } }];
      }),
  };
}
