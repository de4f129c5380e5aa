import { allOf, mapped, only } from '../../../kernel/arrays.ts';
import { must } from '../../../kernel/refusal.ts';
import { gapBetween, isInRange } from '../../geometry/footprint.ts';
import { distance, middle } from '../../geometry/point.ts';
import { type Battle, presenceOf, unitOf } from '../../state/battle.ts';
import { homesOf, type Model, type Unit, type UnitId } from '../../state/unit.ts';
import type { Fighter } from '../ground.ts';
import { COHERENCY, chainsOf, isLinked, SQUADRON_COHERENCY } from './coherency.ts';
import { sortedBy } from './nearness.ts';

/** CORE-43. */
export const SUPPORT = 2;

export function modelsOf(battle: Battle, units: readonly UnitId[]): Model[] {
  let all: Model[] = [];
  for (const id of units) {
    const { where, models } = unitOf(battle, id);
    if (where === 'table') all = all.length === 0 ? models : [...all, ...models];
  }
  return all;
}

export function touching(battle: Battle, unit: Unit): readonly UnitId[] {
  return only(unit.foes, (foe) => {
    const { where, models } = unitOf(battle, foe);
    return where === 'table' && models.some((enemy) => isLinked(enemy, unit.models, 0));
  });
}

export function isAllInContact(battle: Battle, unit: Unit): boolean {
  const enemies = modelsOf(battle, unit.foes);
  return unit.models.every((model) => isLinked(model, enemies, 0));
}

/** CORE-43 and CORE-57. */
export function fighters(battle: Battle, unit: Unit): Fighter[] {
  const enemies = modelsOf(battle, unit.foes);
  const all = mapped(unit.models, (model) => {
    const touched = only(enemies, (enemy) => isInRange(model, enemy, 0));
    return { model, targets: homesOf(touched) };
  });
  if (all.every(({ targets }) => targets.length > 0)) return all;
  const front = all.filter(({ model, targets }) => targets.length > 0 && model.home === unit.id);
  return mapped(all, ({ model, targets }) => {
    if (targets.length > 0 || model.home !== unit.id) return { model, targets };
    const backed = front.filter((ahead) => isInRange(model, ahead.model, SUPPORT));
    return { model, targets: [...new Set(allOf(backed, (ahead) => ahead.targets))] };
  }).filter(({ targets }) => targets.length > 0);
}

export function spare(
  battle: Battle,
  unit: Unit,
  among: readonly Model[],
  threat: Unit | undefined,
): Model {
  if (among.length < 2) return must(among[0], 'model to remove');
  const enemies = modelsOf(battle, unit.foes);
  const feared = threat ? presenceOf(battle, threat) : [];
  const centre = middle(unit.models);
  const furthestFirst = sortedBy(among, (model) =>
    feared.length > 0 ? -gapBetween([model], feared) : -distance(model, centre),
  );
  const free = furthestFirst.filter((model) => !isLinked(model, enemies, 0));
  const choice = free.length > 0 ? free : furthestFirst;
  const vehicles = among.some((model) => model.hull || battle.kits[model.kit]?.type === 'walker');
  const coherency = vehicles ? SQUADRON_COHERENCY : COHERENCY;
  if (choice.length < 2) return must(choice[0], 'model to remove');
  const chains = chainsOf(unit.models, coherency).length;
  const isNeedless = (model: Model): boolean =>
    chainsOf(
      unit.models.filter(({ id }) => id !== model.id),
      coherency,
    ).length <= chains;
  return must(choice.find(isNeedless) ?? choice[0], 'model to remove');
}
