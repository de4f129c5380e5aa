import type { Combatant } from '../assault/result.ts';
import type { Referee } from '../field.ts';
import { mark } from '../marks.ts';
import { type Battle, bodyOf, unitOf } from '../state/battle.ts';
import { markOf, type Unit } from '../state/unit.ts';
import { canLock, foesOf, isBlank, isVehicle } from '../units.ts';

/** It is in a combat that the players rolled. */
const BY_HAND = '_by-hand';

/** The Wounds that it has lost there, with its characters. By id, since they inherit its marks. */
const lostBy = ({ id }: Unit): string => `_lost:${id}`;

/** A unit that is wiped out is no longer engaged, so its foes remember it. */
const facing = ({ id }: Unit): string => `_faced:${id}`;

/** Its foes are marked too, in case it does not live to the end of the phase. */
export function noteBlows(referee: Referee, unit: Unit, wounds: number): void {
  const { battle } = referee;
  const body = bodyOf(battle, unit);
  const add = (to: Unit, id: string, more: number): void =>
    mark(referee, to, id, 'phase-end', { value: (markOf(to, id)?.value ?? 0) + more });
  // CORE-67 counts a walker's damage, not its Wounds.
  if (isVehicle(battle, body)) add(body, 'battered', wounds);
  add(body, BY_HAND, 0);
  add(body, lostBy(body), wounds);
  for (const foe of foesOf(battle, body)) {
    add(foe, BY_HAND, 0);
    add(foe, facing(body), 0);
  }
}

/** Those that were wiped out in this phase, in the combat that `units` are still in. */
function fallenAmong(battle: Battle, units: readonly Unit[]): Unit[] {
  const dead = battle.units.filter(({ where }) => where === 'destroyed');
  const fought = new Set(units);
  for (const unit of fought) {
    for (const foe of dead) if (markOf(unit, facing(foe))) fought.add(foe);
  }
  return dead.filter((unit) => fought.has(unit));
}

/**
 * CLUB-13: if the players rolled a combat themselves, who was in it as it began, for its result to
 * be judged. Where a unit has no profile that is theirs to judge too, and so nobody is named.
 */
export function foughtByHand(battle: Battle, sides: readonly Combatant[]): Combatant[] | undefined {
  if (!battle.table.real) return undefined;
  const units = sides.map(({ unit }) => unitOf(battle, unit));
  const fallen = fallenAmong(battle, units);
  if ([...units, ...fallen].some((unit) => isBlank(battle, unit))) return [];
  if (!units.some((unit) => markOf(unit, BY_HAND))) return undefined;
  const gone = fallen.map((unit) => ({ unit: unit.id, wounds: 0, aside: !canLock(battle, unit) }));
  return [...sides, ...gone].map((each) => {
    const unit = unitOf(battle, each.unit);
    return { ...each, wounds: each.wounds + (markOf(unit, lostBy(unit))?.value ?? 0) };
  });
}
