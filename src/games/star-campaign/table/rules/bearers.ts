import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Referee } from '../../../../battle/field.ts';
import { type Battle, bodyOf, kitOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Kit } from '../../../../battle/state/kit.ts';
import type { Model, Unit } from '../../../../battle/state/unit.ts';
import { ownModels } from '../../../../battle/units.ts';
import type { SeatId } from '../../../../kernel/audience.ts';

/** One unit of one player's list. It is stored in frames. */
export interface Holder {
  seat?: SeatId;
  unit: string;
}

export function holderIn({ seat, parameters }: ExtraRule): Holder {
  return { seat, unit: `${parameters?.unit}` };
}

export function isLedBy({ seats }: Battle, unit: Unit, seat: SeatId | undefined): boolean {
  if (unit.seat !== undefined) return unit.seat === seat;
  return seats.some(({ id, side }) => id === seat && side === unit.side);
}

export function isHolder(battle: Battle, unit: Unit, holder: Holder): boolean {
  return unit.bought?.listed === holder.unit && isLedBy(battle, unit, holder.seat);
}

/** Several, where the mission makes each model a unit. */
export function unitsOfHolder(battle: Battle, holder: Holder): Unit[] {
  return battle.units.filter((unit) => isHolder(battle, unit, holder));
}

export function modelsOfHolder(battle: Battle, holder: Holder): Model[] {
  return unitsOfHolder(battle, holder).flatMap((unit) => ownModels(battle, unit));
}

/** STAR-62: the unit's commander, or else its leader, or else its first model, while they live. */
export function characterOf(battle: Battle, holder: Holder): Model | undefined {
  const rank = (model: Model): number => {
    const { commander, leader } = kitOf(battle, model);
    return commander ? 0 : leader ? 1 : 2;
  };
  const [first] = unitsOfHolder(battle, holder)
    .flatMap((unit) => [...ownModels(battle, unit), ...unit.fallen])
    .sort((one, other) => rank(one) - rank(other) || one.id - other.id);
  return first && first.wounds > 0 ? first : undefined;
}

/** Whether that model is the holder's character. It is quick to say no. */
export function isCharacterOf(battle: Battle, model: Model, holder: Holder): boolean {
  if (!isHolder(battle, unitOf(battle, model.home), holder)) return false;
  return characterOf(battle, holder)?.id === model.id;
}

/** The unit that a model stands with. */
export function companyOf(battle: Battle, model: Model): Unit {
  return bodyOf(battle, unitOf(battle, model.home));
}

/** Models that shared a kit share the new one, so they still take wounds together (CORE-24). */
export function refit(referee: Referee, models: Model[], change: (kit: Kit) => Kit): void {
  const { battle } = referee;
  const issued = new Map<number, number>();
  for (const model of models) {
    const was = model.kit;
    const kit = issued.get(was) ?? change(kitOf(battle, model));
    referee.announce({ type: 'refitted', unit: companyOf(battle, model).id, model: model.id, kit });
    issued.set(was, model.kit);
  }
}
