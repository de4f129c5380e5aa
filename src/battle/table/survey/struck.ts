import type { Point } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Model, Unit, UnitId } from '../../state/unit.ts';
import type { Struck } from '../ground.ts';
import { facingToward } from './facing.ts';
import { isArmoured } from './standing.ts';

/** Anything that falls on an area. */
export interface Burst {
  /** What vehicles' facings are judged toward. */
  from: Point;
  touches(model: Model): boolean;
  /** CORE-61: only a blast can strike a vehicle at less than its full Strength. */
  isCentredOn?(model: Model): boolean;
}

/** A character is struck with the unit that it has joined, unless it is the `target` (CORE-57). */
export function struckBy(battle: Battle, burst: Burst, target?: Unit): Struck[] {
  const struck = new Map<UnitId, Struck>();
  for (const { id, where, models } of battle.units) {
    if (where !== 'table') continue;
    for (const model of models) {
      if (!burst.touches(model)) continue;
      const unit = model.home === target?.id ? target.id : id;
      const entry = struck.get(unit) ?? { unit, models: 0 };
      struck.set(unit, entry);
      entry.models++;
      if (!isArmoured(battle, model)) continue;
      entry.hulls ??= [];
      entry.hulls.push({
        facing: facingToward(model, burst.from),
        centred: burst.isCentredOn?.(model) ?? true,
      });
    }
  }
  return [...struck.values()];
}

/** The models of the unit's side, its own among them, that are on the table and pass the test. */
export function friendsOf(battle: Battle, unit: Unit, matters: (model: Model) => boolean): Model[] {
  const friends: Model[] = [];
  for (const { side, where, models } of battle.units) {
    if (side !== unit.side || where !== 'table') continue;
    for (const model of models) if (matters(model)) friends.push(model);
  }
  return friends;
}
