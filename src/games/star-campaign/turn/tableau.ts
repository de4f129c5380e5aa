import type { Campaign, Tableau } from '../campaign.ts';
import { armiesOf, PRIMARY_SHIP, passengerOf, total } from '../realm.ts';
import { territories } from './new-supply.ts';

/** Where everything stands now. */
export function tableauOf(campaign: Campaign): Tableau {
  const realms = Object.values(campaign.realms);
  return {
    turn: campaign.turn,
    territory: territories(campaign),
    supply: Object.fromEntries(realms.map(({ seat, supply }) => [seat, total(supply)])),
    armies: realms.flatMap((realm) =>
      armiesOf(realm).flatMap(({ name, role, at: { location } }) =>
        location ? { seat: realm.seat, name, location, scouts: role === 'scouts' } : [],
      ),
    ),
    ships: realms.flatMap((realm) =>
      Object.values(realm.ships).flatMap(({ id, name, planet }) =>
        planet
          ? {
              seat: realm.seat,
              name,
              planet,
              primary: id === PRIMARY_SHIP,
              laden: passengerOf(realm, id) !== undefined,
            }
          : [],
      ),
    ),
  };
}
