import { series } from '../../forces/checks/wording.ts';
import { mapped, only } from '../../kernel/arrays.ts';
import { type Battle, bodyOf, sideOf, unitOf } from '../state/battle.ts';
import { homesOf, markOf, type SideId, type Unit, type UnitId } from '../state/unit.ts';
import { canLock, isVehicle } from '../units.ts';

/** A unit or a joined character, as the round began. */
export interface Combatant {
  unit: UnitId;
  wounds: number;
  /** It is a hull, or is fighting only hulls, so it has no part in the result (CORE-65). */
  aside?: boolean;
}

export interface Defeat {
  unit: UnitId;
  margin: number;
}

export interface Result {
  /** None, after a tie. */
  winners: (SideId | null)[];
  defeats: Defeat[];
  text: string;
}

function woundsOf(battle: Battle, unit: Unit): number {
  let total = 0;
  for (const { home, wounds } of bodyOf(battle, unit).models) if (home === unit.id) total += wounds;
  return total;
}

export function combatantsIn(battle: Battle, body: Unit): Combatant[] {
  const aside =
    !canLock(battle, body) || !body.foes.some((foe) => canLock(battle, unitOf(battle, foe)));
  return mapped(homesOf(body.models), (unit) => ({
    unit,
    wounds: woundsOf(battle, unitOf(battle, unit)),
    aside,
  }));
}

/** The units that they now stand in. */
export function standing(battle: Battle, combatants: readonly Combatant[]): readonly Unit[] {
  const bodies = mapped(combatants, ({ unit }) => bodyOf(battle, unitOf(battle, unit)));
  return only(bodies, (body, at) => body.where === 'table' && bodies.indexOf(body) === at);
}

/** CORE-47 and CORE-67. */
function woundsLost(battle: Battle, { unit: id, wounds }: Combatant): number {
  const unit = unitOf(battle, id);
  if (isVehicle(battle, unit)) return markOf(unit, 'battered')?.value ?? 0;
  return wounds - woundsOf(battle, unit);
}

/** CORE-47. Ruling: among three or more sides, those that lost least win. A walker is never beaten. */
export function resultOf(battle: Battle, combatants: readonly Combatant[]): Result {
  const lost = (side: SideId | null): number => {
    let total = 0;
    for (const each of combatants) {
      if (unitOf(battle, each.unit).side === side) total += woundsLost(battle, each);
    }
    return total;
  };
  const units = standing(battle, combatants);
  const losses = mapped(units, ({ side }) => lost(side));
  const least = losses.reduce((fewest, each) => Math.min(fewest, each), Infinity);
  const winners: Result['winners'] = [];
  const defeats: Defeat[] = [];
  let narrowest = Infinity;
  units.forEach((unit, at) => {
    const margin = (losses[at] ?? 0) - least;
    if (margin === 0 && !winners.includes(unit.side)) winners.push(unit.side);
    if (margin > 0) narrowest = Math.min(narrowest, margin);
    if (margin > 0 && !isVehicle(battle, unit)) defeats.push({ unit: unit.id, margin });
  });
  const unopposed = narrowest === Infinity;
  if (unopposed && winners.length !== 1)
    return { winners: [], defeats, text: 'The combat was a tie' };
  const names = winners.map((side) => (side === null ? 'Nobody' : sideOf(battle, side).name));
  const how = unopposed ? 'outright' : `by ${narrowest}`;
  return { winners, defeats, text: `${series(names)} won the combat ${how}` };
}
