import { whyNot } from '../../battle/deeds.ts';
import type { Field } from '../../battle/field.ts';
import type { Point } from '../../battle/geometry/point.ts';
import type { Phase, Table } from '../../battle/state/battle.ts';
import { hasAnyMark, type Unit } from '../../battle/state/unit.ts';
import { transportOf } from '../../battle/vehicles/transports.ts';
import { mapped } from '../../kernel/arrays.ts';
import type { Dice } from '../../kernel/dice.ts';
import type { Prompt } from '../../kernel/prompt.ts';

/** A bot remembers nothing, so it can take over any seat at any moment. */
export interface Bot {
  name: string;
  about: string;
  /** For the prompt's first seat. With no answer, the prompt's default is applied. */
  answer(field: Field, prompt: Prompt, whims: Dice): unknown;
}

/** The units that the prompt's first seat may give orders to. */
export function commandOf({ battle }: Field, { seats: [seat] }: Prompt): Unit[] {
  return battle.units.filter(
    (unit) =>
      unit.side === battle.active && unit.where !== 'destroyed' && (unit.seat ?? seat) === seat,
  );
}

const HAS_ACTED: Record<Phase, string[]> = {
  movement: ['moved'],
  shooting: ['shot', 'ran'],
  assault: ['charged'],
};

/** Starting after the last that has acted, so that those passed over are not weighed every time. */
export function inTurn(units: Unit[], phase: Phase): Unit[] {
  const acted = HAS_ACTED[phase];
  let next = units.length;
  while (next > 0 && !hasAnyMark(units[next - 1] as Unit, acted)) next--;
  return next % units.length > 0
    ? mapped(units, (_, at) => units[(next + at) % units.length] as Unit)
    : units;
}

export function onTable({ width, depth }: Table, { x, y }: Point): Point {
  return { x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), depth) };
}

/** The rules allow it, and there is room for all of them. */
export function canAlight(field: Field, unit: Unit, to: Point): boolean {
  const { battle, ground } = field;
  const hull = transportOf(battle, unit)?.models[0];
  if (!hull || whyNot(field, unit, 'disembark')) return false;
  return battle.table.real || ground.alight(battle, unit, hull, { to }).stranded.length === 0;
}
