import { type RuleId, refuse } from '../../../kernel/refusal.ts';
import { isStormy } from '../campaign.ts';
import { locationOf, locationsOn, planetOf } from '../map/chart.ts';
import type { Location, LocationId } from '../map/star-map.ts';
import {
  type Army,
  armyOf,
  type Place,
  passengerOf,
  placeName,
  planetUnder,
  type Realm,
  shipOf,
} from '../realm.ts';
import { type Desk, enact, paidAt } from './desk.ts';
import type { OrderOf } from './order.ts';

export function requireFreeToMove({ realm, atlas }: Desk): void {
  if (realm.groundedIn === atlas.turn) {
    refuse('grounded', 'Your primary HQ was lost, so nothing of yours moves this turn.', 'STAR-17');
  }
}

export function requireCalm(desk: Desk, id: LocationId | undefined): void {
  if (id && isStormy(desk.atlas, desk.sites[id])) {
    refuse(
      'storm',
      `A storm has closed ${locationOf(desk.atlas, id).name} for this turn.`,
      'STAR-71',
    );
  }
}

/** An army that has its turn still to spend. */
export function freshArmy(desk: Desk, id: string): Army {
  const army = armyOf(desk.realm, id);
  if (desk.moved.has(id))
    refuse('moved', `${army.name} already has an order for this turn.`, 'STAR-23');
  if (army.units.length === 0)
    refuse('no-units', `${army.name} has no units. Write its list first.`, 'STAR-13');
  return army;
}

export function requireUnpinned(desk: Desk, army: Army): void {
  if (army.pinnedIn === desk.atlas.turn) {
    refuse(
      'pinned',
      `${army.name} fell back on a neutral army, and must fight it first.`,
      'STAR-34',
    );
  }
}

/** An army that may leave where it is. */
export function mover(desk: Desk, id: string): Army {
  requireFreeToMove(desk);
  const army = freshArmy(desk, id);
  requireUnpinned(desk, army);
  requireCalm(desk, army.at.location);
  return army;
}

function relocate(
  desk: Desk,
  army: Army,
  to: Place,
  rule: RuleId,
  arrival: Army['arrival'] = 'march',
): void {
  desk.origins.set(army.id, paidAt(desk, army));
  desk.moved.add(army.id);
  const where = placeName(desk.atlas, desk.realm, to);
  enact(desk, { type: 'army-moved', army: army.id, name: army.name, to, where, rule, arrival });
}

/** STAR-25. */
export function requireLandingGround(desk: Desk, to: Location): void {
  const isOption = (other: Location): boolean =>
    other.ground !== 'rural' && !isStormy(desk.atlas, desk.sites[other.id]);
  const better = locationsOn(desk.atlas, to.planet).find(isOption);
  if (
    to.ground === 'rural' &&
    better &&
    !desk.abilities.some(({ landsAnywhere }) => landsAnywhere)
  ) {
    refuse(
      'rural',
      `${to.name} is rural, so no ship can land there. Land at ${better.name} and march.`,
      'STAR-25',
    );
  }
}

export function hasKey(realm: Realm, army: Army): boolean {
  return realm.items.some(
    ({ effect, holder }) => effect === 'opens-gates' && army.units.some(({ id }) => id === holder),
  );
}

/** STAR-23, and STAR-63 for gates. */
export function move(desk: Desk, order: OrderOf<'move'>): void {
  const army = mover(desk, order.army);
  const to = locationOf(desk.atlas, order.to);
  const from = locationOf(
    desk.atlas,
    army.at.location ?? refuse('aboard', `${army.name} is aboard ship, so must land.`, 'STAR-23'),
  );
  if (to === from) refuse('there', `${army.name} is at ${to.name} already.`, 'STAR-23');
  const offWorld = to.planet !== from.planet;
  if (offWorld && army.role === 'garrison')
    refuse('garrison', 'A garrison moves only on its planet.', 'STAR-21');
  if (offWorld && army.role === 'scouts')
    refuse('scouts', 'Scouts stay on their planet.', 'STAR-18');
  if (offWorld && !(from.gate && to.gate && hasKey(desk.realm, army))) {
    refuse(
      'other-planet',
      `${to.name} is on another planet. Board a ship to get there.`,
      'STAR-23',
    );
  }
  requireCalm(desk, to.id);
  desk.marches.set(army.id, from.id);
  relocate(desk, army, { location: to.id }, offWorld ? 'STAR-63' : 'STAR-23');
}

/** STAR-23 and STAR-30. */
export function land(desk: Desk, order: OrderOf<'land'>): void {
  const army = mover(desk, order.army);
  const to = locationOf(desk.atlas, order.to);
  if (!army.at.ship) refuse('not-aboard', `${army.name} is not aboard a ship.`, 'STAR-23');
  if (planetUnder(desk.atlas, desk.realm, army) !== to.planet) {
    refuse(
      'other-planet',
      `The ship of ${army.name} is not at ${planetOf(desk.atlas, to.planet).name}.`,
      'STAR-24',
    );
  }
  requireCalm(desk, to.id);
  requireLandingGround(desk, to);
  relocate(
    desk,
    army,
    { location: to.id },
    'STAR-30',
    order.planetstrike ? 'planetstrike' : 'march',
  );
}

/** STAR-24. */
export function board(desk: Desk, order: OrderOf<'board'>): void {
  const army = mover(desk, order.army);
  const ship = shipOf(desk.realm, order.ship);
  if (army.role === 'garrison') refuse('garrison', 'A garrison stays on its planet.', 'STAR-21');
  if (army.role === 'scouts')
    refuse('scouts', 'Scouts must rejoin their army to leave.', 'STAR-18');
  if (!ship.planet || ship.planet !== planetUnder(desk.atlas, desk.realm, army)) {
    refuse('other-planet', `${army.name} is not at the same planet as ${ship.name}.`, 'STAR-24');
  }
  const passenger = passengerOf(desk.realm, ship.id);
  if (passenger)
    refuse('ship-full', `A ship carries one army, and ${passenger.name} is aboard.`, 'STAR-24');
  relocate(desk, army, { ship: ship.id }, 'STAR-24');
}
