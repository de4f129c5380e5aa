import type { RuleId } from '../../kernel/refusal.ts';
import type { Field } from '../field.ts';
import { isWithin } from '../geometry/point.ts';
import { toPolygon } from '../geometry/polygon.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { type Battle, presenceOf, unitOf } from '../state/battle.ts';
import { isMarked, type Model, type Unit, type UnitId } from '../state/unit.ts';
import type { Fact } from '../terms.ts';
import type { Piece } from '../terrain/piece.ts';
import { typeOf } from '../units.ts';

/** Being by some pieces of terrain. At a real table the players say who is, and that is a mark. */
export interface Vicinity {
  /** The mark's id, and so its words. */
  id: string;
  name: string;
  rule: RuleId;
  /** From its outline. At 0, a model's middle must be over it. */
  inches: number;
  takesIn(piece: Piece): boolean;
}

/** The mark of a unit that gains nothing from being by any of them. */
export const SPURNS_WORKS = '_spurns-works';

export function piecesOf({ table }: Battle, { takesIn }: Vicinity): Piece[] {
  return table.terrain.filter(takesIn);
}

/** Those of the unit's models that are by one of them. Riders are not. */
export function modelsBy(
  battle: Battle,
  unit: Unit,
  vicinity: Vicinity,
  pieces = piecesOf(battle, vicinity),
): Model[] {
  const { id, inches } = vicinity;
  if (pieces.length === 0 || unit.where !== 'table' || isMarked(unit, SPURNS_WORKS)) return [];
  if (battle.table.real) return isMarked(unit, id) ? unit.models : [];
  return presenceOf(battle, unit).filter((model) =>
    pieces.some(({ outline }) =>
      isWithin(toPolygon(model, outline) - (inches && model.radius), inches),
    ),
  );
}

export const noteNearness = task<{ unit: UnitId; id: string; near: boolean }>(
  'note-nearness',
  (referee, { unit, id, near }) => {
    if (near) mark(referee, unitOf(referee.battle, unit), id, 'battle-end');
    else referee.announce({ type: 'unmarked', unit, id });
  },
);

/** For each unit on a real table, a way to say that it has come or gone. */
export function nearnessFacts({ battle }: Field, vicinity: Vicinity): Fact[] {
  const { id, name, inches } = vicinity;
  if (piecesOf(battle, vicinity).length === 0) return [];
  return battle.units
    .filter((unit) => unit.where === 'table' && typeOf(battle, unit) !== 'building')
    .flatMap((unit) =>
      [true, false].map((near) => ({
        id: `${id}:${unit.id}:${near}`,
        group: name,
        label: near ? (inches > 0 ? `Within ${inches}"` : 'On it') : 'Away',
        unit: unit.id,
        current: isMarked(unit, id) === near,
        begin: () => noteNearness({ unit: unit.id, id, near }),
      })),
    );
}
