import type { Combatant } from '../assault/result.ts';
import type { Referee } from '../field.ts';
import { mark } from '../marks.ts';
import { type Battle, bodyOf, unitOf } from '../state/battle.ts';
import { markOf, type Unit } from '../state/unit.ts';
import { foesOf, isBlank, isVehicle } from '../units.ts';

/** The Wounds that a unit, with its characters, has lost in a combat that the players rolled. */
const BY_HAND = '_by-hand';

/** Its foes are marked too, in case it does not live to the end of the phase. */
export function noteBlows(referee: Referee, unit: Unit, wounds: number): void {
  const { battle } = referee;
  const body = bodyOf(battle, unit);
  const add = (to: Unit, id: string, more: number): void =>
    mark(referee, to, id, 'phase-end', { value: (markOf(to, id)?.value ?? 0) + more });
  // CORE-67 counts a walker's damage, not its Wounds.
  if (isVehicle(battle, body)) add(body, 'battered', wounds);
  add(body, BY_HAND, wounds);
  for (const foe of foesOf(battle, body)) add(foe, BY_HAND, 0);
}

/**
 * CLUB-13: if the players rolled a combat themselves, who was in it as it began, for its result to
 * be judged. Where a unit has no profile that is theirs to judge too, and so nobody is named.
 */
export function foughtByHand(battle: Battle, sides: readonly Combatant[]): Combatant[] | undefined {
  if (!battle.table.real) return undefined;
  const units = sides.map(({ unit }) => unitOf(battle, unit));
  if (units.some((unit) => isBlank(battle, unit))) return [];
  if (!units.some((unit) => markOf(unit, BY_HAND))) return undefined;
  return sides.map((each) => ({
    ...each,
    wounds: each.wounds + (markOf(unitOf(battle, each.unit), BY_HAND)?.value ?? 0),
  }));
}
