import type { Unit } from '../army-list.ts';
import { unitTitle } from '../units.ts';
import { UNREAD_PROFILE } from './model-groups.ts';
import { isLineRead } from './weapons.ts';

/** What a battle needs of a unit and its source did not give, in words for the player. */
export function gapsIn(unit: Unit): string[] {
  const gaps = unit.models.flatMap((group) => {
    const unread = group.rules.find(({ name }) => name === UNREAD_PROFILE);
    // Later books give most blades a Strength bonus, which the base game has no use for.
    const weapons = group.weapons.filter(
      (weapon) => weapon.kind !== 'melee' && !isLineRead(weapon),
    );
    return [
      ...(group.profile ? [] : [`the file has no profile for ${group.name}`]),
      ...(unread
        ? [`part of the profile of ${group.name} could not be read (${unread.text})`]
        : []),
      ...weapons.map(({ name }) => `part of the line of ${name} could not be read`),
    ];
  });
  return [...new Set(gaps)].map((gap) => `${unitTitle(unit)}: ${gap}.`);
}
