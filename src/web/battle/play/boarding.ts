import { whyNot } from '../../../battle/deeds.ts';
import type { Field } from '../../../battle/field.ts';
import { gapBetween } from '../../../battle/geometry/footprint.ts';
import { compulsion } from '../../../battle/movement/move.ts';
import { paceOf } from '../../../battle/movement/pace.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { gather } from '../../../battle/table/moves/transports.ts';
import { whyNoRoom } from '../../../battle/vehicles/transports.ts';
import { type Errand, planOf } from './errand.ts';
import { marching } from './errands.ts';

/**
 * CORE-69: a move to each transport nearby that leaves every model by an access point. A unit that
 * is dragged there keeps its ranks, which are too wide for that.
 */
export function boardings(field: Field, unit: Unit): { transport: Unit; errand: Errand }[] {
  const { battle, ground } = field;
  if (battle.phase !== 'movement' || unit.where !== 'table') return [];
  if (whyNot(field, unit, 'embark') || compulsion(field, unit, 'move')) return [];
  const pace = paceOf(field, unit, 'move');
  const isWorthGoingTo = (other: Unit): boolean =>
    other.where === 'table' &&
    !whyNoRoom(battle, unit, other) &&
    gapBetween(unit.models, other.models) <= 2 * pace.reach &&
    !ground.canBoard(battle, unit, other);
  return battle.units.filter(isWorthGoingTo).flatMap((transport) => {
    const march = marching(field, unit, 'move');
    const poses = transport.models
      .map((hull) => gather(battle, unit, hull, pace))
      .find((each) => each && !planOf(march, { poses: each }).refusal);
    const hint = `${unit.name} gathers at ${transport.name}. Tap Move, and then Embark.`;
    return poses ? [{ transport, errand: { ...march, hint, usual: { poses } } }] : [];
  });
}
