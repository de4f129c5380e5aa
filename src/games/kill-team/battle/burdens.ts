import { askWhichUnit } from '../../../battle/asking.ts';
import type { Field, Referee, Rule } from '../../../battle/field.ts';
import { against } from '../../../battle/forbidding.ts';
import { type Battle, type Marker, unitOf } from '../../../battle/state/battle.ts';
import type { SideId, Unit } from '../../../battle/state/unit.ts';
import type { Stride, Way } from '../../../battle/terms.ts';
import { isVehicle, typeOf, unitsOf } from '../../../battle/units.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import { modelOf } from './singles.ts';

/** What carrying a counter and holding the mutant have in common. */

export function burdenOf({ markers }: Battle, { id }: Unit): Marker | undefined {
  return markers.find(({ heldBy }) => heldBy === id);
}

export function bearerOf(battle: Battle, { heldBy }: Marker): Unit | undefined {
  return heldBy === undefined ? undefined : unitOf(battle, heldBy);
}

/** Those on the table with their hands free. */
export function porters(battle: Battle, side: SideId): Unit[] {
  return unitsOf(battle, side).filter(
    (unit) => unit.where === 'table' && !isVehicle(battle, unit) && !burdenOf(battle, unit),
  );
}

export function takeUp(referee: Referee, unit: Unit, marker: Marker): void {
  const side = unit.side ?? undefined;
  referee.announce({ type: 'marker-set', marker: { ...marker, heldBy: unit.id, side } });
}

/** As it would be, let go of where its bearer stands or fell. A real table's diagram cannot tell where. */
export function loosed(battle: Battle, marker: Marker): Marker {
  const { heldBy: _, side: __, ...loose } = marker;
  const bearer = bearerOf(battle, marker);
  if (!bearer || battle.table.real) return loose;
  const { x, y } = modelOf(bearer);
  return { ...loose, x, y };
}

/** At a real table, once a side is said to have done something. */
export function askWho(
  battle: Battle,
  side: SideId,
  title: string,
  rule: RuleId,
  among = porters(battle, side),
): Unit | undefined {
  return askWhichUnit(battle, { side, title, rule }, among);
}

function hasPack(battle: Battle, unit: Unit): boolean {
  const type = typeOf(battle, unit);
  return type === 'jump-infantry' || type === 'jet-pack';
}

function onFoot(way: Way, { reach }: Stride): Partial<Stride> | undefined {
  if (way === 'fall-back') return { flies: false, terrain: 'ignored', dice: 2 };
  return way === 'move' ? { flies: false, terrain: 'slows', reach: Math.min(6, reach) } : undefined;
}

/** No jump pack, turbo-boost or transport. Ruling: a jet pack is a jump pack. */
export function weighedDown(id: RuleId, name: string): Rule {
  const whyNot = ({ battle }: Field, unit: Unit): string | undefined => {
    const burden = burdenOf(battle, unit);
    return burden && `it has ${burden.name.replace(/^The/, 'the')}`;
  };
  return {
    id,
    name,
    pace: ({ battle }, unit, way, stride) =>
      burdenOf(battle, unit) && hasPack(battle, unit) ? onFoot(way, stride) : undefined,
    forbids: {
      ...against(['embark', 'turbo-boost'], whyNot),
      move: (field, unit) => (field.battle.phase === 'assault' ? whyNot(field, unit) : undefined),
    },
  };
}
