import { must } from '../../kernel/refusal.ts';
import type { ArmyList, Unit } from '../army-list.ts';
import { choicesIn } from '../checks/force-chart.ts';
import { STANDARD_CHART } from '../checks/standard-lists.ts';
import { chartSlot, isVehicle, modelCount, totalPoints } from '../units.ts';
import type { SampleArmy } from './muster.ts';
import { SAMPLE_ARMIES } from './sample-armies.ts';

/** Any count names one. */
export function sampleArmy(count: number): SampleArmy {
  return must(SAMPLE_ARMIES[count % SAMPLE_ARMIES.length], 'army');
}

/** Enough to fill the force chart. Each is told apart by its name, which experience goes by. */
const COPIES = ['', ' II', ' III', ' IV'];

const LARGEST_SQUAD = 30;

/** Each unit of the whole army with its transport, and then its copies. */
function choicesOf({ lists }: SampleArmy): Unit[][] {
  const { units } = lists[1500];
  return COPIES.flatMap((numeral, copy) => {
    const idOf = (id: string): string => (copy === 0 ? id : `${id}-${copy + 1}`);
    const copied = (unit: Unit): Unit => ({
      ...unit,
      id: idOf(unit.id),
      name: `${unit.name}${numeral}`,
      ...(unit.partOf && { partOf: { ...unit.partOf, unit: idOf(unit.partOf.unit) } }),
    });
    return units
      .filter(({ partOf }) => !partOf)
      .map((unit) => [unit, ...units.filter(({ partOf }) => partOf?.unit === unit.id)].map(copied));
  });
}

/** One more of its commonest model, at the unit's average cost. */
function reinforced(unit: Unit): Unit {
  const ranks = unit.models.reduce((most, group) => (group.count > most.count ? group : most));
  return {
    ...unit,
    points: unit.points + Math.round(unit.points / modelCount(unit)),
    models: unit.models.map((group) =>
      group === ranks ? { ...group, count: group.count + 1 } : group,
    ),
  };
}

/** Spends what is left on the squads that have no transport to fit into, a model for each in turn. */
function filledOut(units: readonly Unit[], points: number): Unit[] {
  const mayGrow = (unit: Unit): boolean =>
    modelCount(unit) > 1 &&
    modelCount(unit) < LARGEST_SQUAD &&
    !unit.models.some(isVehicle) &&
    !units.some(({ partOf }) => partOf?.unit === unit.id);
  let left = points - totalPoints({ units: [...units] });
  const larger = units.map((unit) => {
    const grown = mayGrow(unit) ? reinforced(unit) : unit;
    if (grown.points - unit.points > left) return unit;
    left -= grown.points - unit.points;
    return grown;
  });
  return larger.some((unit, at) => unit !== units[at]) ? filledOut(larger, points) : larger;
}

/**
 * A sample army for the standard game, as near to the points as its units and the force chart allow.
 * An HQ and two Troops come first, and where even its cheapest Troops are too dear it has just those.
 */
export function sampleOfSize(army: SampleArmy, points: number): ArmyList {
  const choices = choicesOf(army);
  const onFoot = choices.flatMap(([unit]) => unit ?? []).sort((a, b) => a.points - b.points);
  const units = choicesIn('Troops', onFoot).slice(0, 1);
  const fits = (more: Unit[]): boolean => totalPoints({ units: [...units, ...more] }) <= points;
  for (const slot of ['HQ', 'Troops'] as const) {
    const cheapest = choicesIn(slot, onFoot).find((unit) => !units.includes(unit));
    if (cheapest && fits([cheapest])) units.push(cheapest);
  }
  for (const choice of choices) {
    const slot = must(chartSlot(choice[0]?.slot), 'slot');
    const isFull = choicesIn(slot, units).length >= STANDARD_CHART.slots[slot][1];
    if (isFull || choice.some((unit) => units.includes(unit))) continue;
    units.push(...([choice, choice.slice(0, 1)].find(fits) ?? []));
  }
  const list = army.lists[1500];
  return {
    ...list,
    pointsLimit: points,
    units: filledOut(
      choices.flat().filter((unit) => units.includes(unit)),
      points,
    ),
  };
}
