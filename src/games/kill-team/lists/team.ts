import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { askOnce } from '../../../forces/checks/evidence.ts';
import { breachesOf, type ForceChart } from '../../../forces/checks/force-chart.ts';
import { overLimit } from '../../../forces/checks/points-limit.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { chartSlot, isFielded, isVehicle, modelCount, totalPoints } from '../../../forces/units.ts';

export const TEAM_POINTS = 200;

const CHART: ForceChart = {
  of: 'The team',
  slots: {
    HQ: [0, 0],
    Troops: [0, 2],
    Elites: [0, 1],
    'Fast Attack': [0, 1],
    'Heavy Support': [0, 0],
  },
};

export const team: ListRule = {
  id: 'CORE-108',
  points: (list, limit) => [...overLimit(list, limit), ...raisedLimit(list, limit)],
  list: (list) => [
    ...breachesOf(CHART, list.units),
    ...askOnce(list.units.filter(looksUndersized), {
      topic: 'undersized',
      question: (units) => `Are there fewer models in ${units} than the army book requires?`,
      message: (units) => `There are too few models in ${units}. Buy the army book's minimum.`,
    }),
  ],
};

/** A list may bring its limit from a file or from another rule set, without anyone having agreed it. */
function raisedLimit(list: ArmyList, limit: number): Objection[] {
  const total = totalPoints(list);
  if (total <= TEAM_POINTS || total > limit) return [];
  const question = `A Kill Team is ${TEAM_POINTS} points. Have you agreed to play at ${counted(limit, 'point')}?`;
  return overLimit(list, TEAM_POINTS).map((objection) => ({
    ...objection,
    topic: 'raised-limit',
    facts: [limit],
    ask: { question, legalIf: true },
  }));
}

/** Only the army book knows a unit's legal sizes, so only a size that few books allow is queried. */
function looksUndersized(unit: Unit): boolean {
  const slot = chartSlot(unit.slot);
  if (unit.partOf || !isFielded(unit) || slot === 'HQ' || slot === 'Heavy Support') return false;
  if (unit.models.some((group) => isVehicle(group) || group.type === 'monstrous-creature')) {
    return false;
  }
  const isRankAndFile = unit.models.every(({ profile }) => (profile?.w ?? 1) === 1);
  return modelCount(unit) < (slot === 'Troops' && isRankAndFile ? 5 : 3);
}
