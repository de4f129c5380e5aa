import type { ListTerms } from '../../battle/lobby/list-checks.ts';
import type { ArmyList, ModelRef, Unit } from '../../forces/army-list.ts';
import { checkList, type Finding } from '../../forces/checks/verdict.ts';
import { counted } from '../../forces/checks/wording.ts';
import type { SampleArmy } from '../../forces/samples/muster.ts';
import { modelCount, totalPoints } from '../../forces/units.ts';
import { must, refuse } from '../../kernel/refusal.ts';

/** A unit, and then its transport if it has one. */
type Choice = Unit[];

const LARGEST_SQUAD = 20;
const NEARLY_FULL = 0.97;

/** What is wrong with it but for its size, since a sweep may go past the sizes that the rules allow. */
function faultsOf(list: ArmyList, { rules, points }: ListTerms): Finding[] {
  const ofSize = checkList(list, rules, { points, depth: 'points' }).violations;
  return checkList(list, rules, { points }).violations.filter(
    ({ key }) => !ofSize.some((fault) => fault.key === key),
  );
}

function choicesOf({ units }: ArmyList): Choice[] {
  return units
    .filter(({ partOf }) => !partOf)
    .map((unit) => [unit, ...units.filter(({ partOf }) => partOf?.unit === unit.id)]);
}

function withId(choice: Choice, id: string): Choice {
  return choice.map(({ partOf, ...unit }) =>
    partOf ? { ...unit, id: `${id}-transport`, partOf: { ...partOf, unit: id } } : { ...unit, id },
  );
}

/** With more or fewer of its commonest model. A lone model has no other size. */
function resized({ costs }: SampleArmy, unit: Unit, by: number): Unit | undefined {
  const ranks = unit.models.reduce((most, group) => (group.count > most.count ? group : most));
  if (ranks.count < 2 || ranks.count + by < ranks.count / 2) return undefined;
  return {
    ...unit,
    points: unit.points + by * must(costs[ranks.name], 'cost'),
    models: unit.models.map((group) =>
      group === ranks ? { ...group, count: group.count + by } : group,
    ),
  };
}

function withUnits(pattern: ArmyList, units: Unit[]): ArmyList {
  const isThere = ({ unit }: ModelRef): boolean => units.some(({ id }) => id === unit);
  const sergeants = units.map(({ id, models }) => ({
    unit: id,
    group: models.findIndex(({ leader }) => leader),
  }));
  const { leader, specialists } = pattern;
  return {
    ...pattern,
    units,
    specialists: specialists.filter(isThere),
    leader: leader && (isThere(leader) ? leader : sergeants.find(({ group }) => group >= 0)),
  };
}

/** From whole to as small as it may be. */
function sizesOf(army: SampleArmy, whole: Unit): Unit[] {
  const sizes = [whole];
  for (let less = resized(army, whole, -1); less; less = resized(army, whole, -sizes.length))
    sizes.push(less);
  return sizes;
}

/** The units of `pattern` in order, then more from the whole army, then single models. */
function recruit(army: SampleArmy, pattern: ArmyList, terms: ListTerms, lean: boolean): ArmyList {
  let list = withUnits(pattern, []);
  let faults = faultsOf(list, terms).length;
  function adopt(units: Unit[]): boolean {
    if (totalPoints({ units }) > terms.points) return false;
    const tried = withUnits(pattern, units);
    const found = faultsOf(tried, terms);
    if (found.length > faults || found.some(({ unit }) => unit)) return false;
    [list, faults] = [tried, found.length];
    return true;
  }
  function enlist([whole, ...transport]: Choice): boolean {
    const sizes = sizesOf(army, must(whole, 'unit'));
    return (lean ? sizes.reverse() : sizes).some((unit) =>
      adopt([...list.units, unit, ...transport]),
    );
  }
  function reinforce(unit: Unit): boolean {
    const rides = list.units.some(({ partOf }) => partOf?.unit === unit.id);
    const larger = rides || modelCount(unit) >= LARGEST_SQUAD ? undefined : resized(army, unit, 1);
    return !!larger && adopt(list.units.map((each) => (each === unit ? larger : each)));
  }

  choicesOf(pattern).forEach(enlist);
  let more = [...choicesOf(army.lists[1500]), ...choicesOf(pattern)];
  while (more.length > 0)
    more = more.filter((choice) => enlist(withId(choice, `more-${list.units.length}`)));
  while (list.units.filter(reinforce).length > 0);
  return list;
}

/** A force of any size that a rule set allows. Neighbouring sizes have most of their units in common. */
export function sampleAt(army: SampleArmy, usual: ArmyList, terms: ListTerms): ArmyList {
  const { points, rules } = terms;
  const shipped = Object.values(army.lists).find(({ pointsLimit }) => pointsLimit === points);
  if (shipped && faultsOf(shipped, terms).length === 0) return shipped;

  const pattern = { ...usual, pointsLimit: points };
  let list = recruit(army, pattern, terms, false);
  if (totalPoints(list) < NEARLY_FULL * points) {
    // Smaller squads may leave room for one more.
    const lean = recruit(army, pattern, terms, true);
    if (totalPoints(lean) > totalPoints(list)) list = lean;
  }
  const [fault] = faultsOf(list, terms);
  if (fault || list.units.length === 0) {
    const size = `${counted(points, 'point')} under the rules of ${rules.name}`;
    refuse('no-sample', `${army.name} cannot field ${size}. ${fault?.message ?? ''}`, fault?.rule);
  }
  return list;
}
