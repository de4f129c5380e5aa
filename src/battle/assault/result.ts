import { series } from '../../forces/checks/wording.ts';
import { type Battle, bodyOf, sideOf, unitOf } from '../state/battle.ts';
import { homesOf, markOf, type SideId, type Unit, type UnitId } from '../state/unit.ts';
import { canLock, foesOf, isVehicle, ownModels } from '../units.ts';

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
  return ownModels(battle, unit).reduce((total, { wounds }) => total + wounds, 0);
}

export function combatantsIn(battle: Battle, body: Unit): Combatant[] {
  const aside = !canLock(battle, body) || !foesOf(battle, body).some((foe) => canLock(battle, foe));
  return homesOf(body.models).map((unit) => ({
    unit,
    wounds: woundsOf(battle, unitOf(battle, unit)),
    aside,
  }));
}

/** The units that they now stand in. */
export function standing(battle: Battle, combatants: readonly Combatant[]): Unit[] {
  const bodies = combatants.map(({ unit }) => bodyOf(battle, unitOf(battle, unit)));
  return bodies.filter((body, at) => body.where === 'table' && bodies.indexOf(body) === at);
}

/** CORE-47 and CORE-67. */
function woundsLost(battle: Battle, { unit: id, wounds }: Combatant): number {
  const unit = unitOf(battle, id);
  if (isVehicle(battle, unit)) return markOf(unit, 'battered')?.value ?? 0;
  return wounds - woundsOf(battle, unit);
}

/** CORE-47. Ruling: among three or more sides, those that lost least win. A walker is never beaten. */
export function resultOf(battle: Battle, combatants: readonly Combatant[]): Result {
  const losses = combatants.map((each) => woundsLost(battle, each));
  const lost = (side: SideId | null): number =>
    combatants.reduce(
      (total, { unit }, at) => total + (unitOf(battle, unit).side === side ? (losses[at] ?? 0) : 0),
      0,
    );
  const units = standing(battle, combatants);
  const sides = units.map(({ side }) => side).filter((side, at, all) => all.indexOf(side) === at);
  const least = Math.min(...sides.map(lost));
  const winners = sides.filter((side) => lost(side) === least);
  const losers = sides.filter((side) => lost(side) > least);
  if (sides.length !== 1 && losers.length === 0)
    return { winners: [], defeats: [], text: 'The combat was a tie' };
  const defeats = units
    .filter((unit) => losers.includes(unit.side) && !isVehicle(battle, unit))
    .map(({ id, side }) => ({ unit: id, margin: lost(side) - least }));
  const names = winners.map((side) => (side === null ? 'Nobody' : sideOf(battle, side).name));
  const how = losers.length === 0 ? 'outright' : `by ${Math.min(...losers.map(lost)) - least}`;
  return { winners, defeats, text: `${series(names)} won the combat ${how}` };
}
