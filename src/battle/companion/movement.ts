import type { Field } from '../field.ts';
import { paceOf } from '../movement/pace.ts';
import { gunnersOf } from '../shooting/gunners.ts';
import { isMarked, type Unit } from '../state/unit.ts';
import { anyHas, typeOf } from '../units.ts';
import { transportOf } from '../vehicles/transports.ts';

/** The players have said that it did not move. */
export const STOOD = '_stood';

/** CORE-59. */
const SPEEDS = [6, 12, 24];

function isUntold(unit: Unit): boolean {
  return unit.where === 'table' && !isMarked(unit, 'moved') && !isMarked(unit, STOOD);
}

function firesDifferentlyOnTheMove(field: Field, unit: Unit, target: Unit): boolean {
  const gunners = gunnersOf(field, unit, target, {});
  return gunners.some(({ braced, moving, arm }) => (braced && !moving) || arm.kind === 'ordnance');
}

/**
 * Nobody enters every move at a real table. This is a unit whose last move is not known, and would
 * change an attack, with the distances that it may have gone.
 */
export function untoldMove(
  field: Field,
  deed: 'shoot' | 'assault',
  unit: Unit,
  target: Unit,
): { unit: Unit; inches: number[] } | undefined {
  const { battle } = field;
  const drives = (each: Unit): boolean =>
    typeOf(battle, each) === 'vehicle' && !isMarked(each, 'immobilised');
  const firer = transportOf(battle, unit) ?? unit;
  const matters = [
    deed === 'shoot' && (drives(firer) || firesDifferentlyOnTheMove(field, unit, target)) && firer,
    drives(target) && (deed === 'assault' || anyHas(battle, target, 'skimmer')) && target,
  ];
  const mover = matters.find((each) => each && isUntold(each));
  if (!mover) return undefined;
  const { reach } = paceOf(field, mover, 'move');
  const speeds = SPEEDS.filter((inches) => inches < reach && drives(mover));
  return { unit: mover, inches: [...speeds, reach] };
}
