import type { SeatId } from '../../kernel/audience.ts';
import type { SecretAbility } from './abilities.ts';
import { type Atlas, raceOf } from './campaign.ts';
import { outputOf } from './facilities.ts';
import { SHIP_SUPPLY } from './lists/heavy-units.ts';
import { planetOf } from './map/chart.ts';
import type { Facilities, Location } from './map/star-map.ts';
import type { AccountLine } from './realm.ts';

export interface Estate {
  location: Location;
  facilities: Facilities;
}

/** STAR-8 and STAR-39: the part of a player's supply that anyone can add up from the map. */
export function territoryLines(atlas: Atlas, held: readonly Location[]): AccountLine[] {
  const ids = new Set(held.map(({ id }) => id));
  const whole = [...new Set(held.map(({ planet }) => planetOf(atlas, planet)))].filter(
    ({ bonus, locations }) => bonus > 0 && locations.every((id) => ids.has(id)),
  );
  return [
    { label: 'Primary ship', amount: SHIP_SUPPLY, rule: 'STAR-8' },
    ...held.map(
      ({ name, value, planet }): AccountLine => ({
        label: name,
        amount: value,
        rule: 'STAR-39',
        planet,
      }),
    ),
    ...whole.map(
      ({ id, name, bonus }): AccountLine => ({
        label: `All of ${name}`,
        amount: bonus,
        rule: 'STAR-39',
        planet: id,
      }),
    ),
  ];
}

/** STAR-40. */
export function supplyLines(
  atlas: Atlas,
  seat: SeatId,
  estates: readonly Estate[],
  abilities: readonly SecretAbility[],
): AccountLine[] {
  const working = raceOf(atlas, seat).devours ? [] : estates;
  const more: AccountLine[] = [
    ...working.map(
      ({ location: { name, planet }, facilities }): AccountLine => ({
        label: `Facilities at ${name}`,
        amount: outputOf(atlas.settings, facilities),
        rule: 'STAR-44',
        planet,
      }),
    ),
    ...abilities.map(
      ({ name, supply = 0 }): AccountLine => ({ label: name, amount: supply, rule: 'STAR-6' }),
    ),
  ];
  return [
    ...territoryLines(
      atlas,
      estates.map(({ location }) => location),
    ),
    ...more.filter(({ amount }) => amount !== 0),
  ];
}
