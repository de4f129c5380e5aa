import { type Battle, kitOf } from '../../../battle/state/battle.ts';
import type { Model, ModelId, Unit } from '../../../battle/state/unit.ts';

/** Models pass from unit to unit, so whatever is theirs goes by their ids. */

export interface Standing {
  unit: Unit;
  model: Model;
}

/** Those of them that are alive, each with the unit that it stands with. */
export function standing({ units }: Battle, ids: readonly ModelId[]): Standing[] {
  return units.flatMap((unit) =>
    unit.models.flatMap((model) => (ids.includes(model.id) ? { unit, model } : [])),
  );
}

/** "Sergeant of First Squad", unless the unit's name says it all. */
export function nameOf(battle: Battle, { unit, model }: Standing): string {
  const { name } = kitOf(battle, model);
  return unit.models.length > 1 && name !== unit.name ? `${name} of ${unit.name}` : unit.name;
}

/** Standing or fallen, of the units that pass. */
export function modelsOf({ units }: Battle, passes: (home: Unit) => boolean): ModelId[] {
  const homes = new Set(units.filter(passes).map(({ id }) => id));
  const models = units.flatMap((unit) => [...unit.models, ...unit.fallen]);
  return models.flatMap(({ id, home }) => (homes.has(home) ? id : []));
}
