import type { ArmyList, ModelRef } from '../../../forces/army-list.ts';
import { namedModels } from '../../../forces/checks/evidence.ts';
import { modelCount, unitTitle } from '../../../forces/units.ts';

export interface ModelOption {
  ref: ModelRef;
  value: string;
  label: string;
  /** How many such models there are to name. */
  count: number;
}

export function optionValue(ref: ModelRef | undefined): string {
  return ref ? `${ref.unit}/${ref.group}` : '';
}

/** Every kind of model in the list. Units with the same title are numbered. */
export function modelOptions({ units }: ArmyList): ModelOption[] {
  return units.flatMap((unit) => {
    const namesakes = units.filter((other) => unitTitle(other) === unitTitle(unit));
    const number = namesakes.length > 1 ? ` ${namesakes.indexOf(unit) + 1}` : '';
    const title = `${unitTitle(unit)}${number}`;
    return namedModels(unit).map(({ name, count }, group) => {
      const ref = { unit: unit.id, group };
      const model = name === unit.name ? `One of ${title}` : `${name} (${title})`;
      return {
        ref,
        value: optionValue(ref),
        label: modelCount(unit) === 1 ? title : model,
        count: unit.models.length > 0 ? count : Number.POSITIVE_INFINITY,
      };
    });
  });
}
