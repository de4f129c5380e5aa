import { refuse } from '../../../kernel/refusal.ts';
import { planetOf } from '../map/chart.ts';
import type { PlanetId } from '../map/star-map.ts';
import { modifierOf } from '../modifiers.ts';
import { type Army, passengerOf, type Ship, shipOf } from '../realm.ts';
import { type Desk, enact, paidAt } from './desk.ts';
import { mover, requireFreeToMove } from './movement.ts';
import type { OrderOf } from './order.ts';

function freshShip(desk: Desk, id: string): Ship & { planet: PlanetId } {
  requireFreeToMove(desk);
  const ship = shipOf(desk.realm, id);
  if (desk.sailed.has(id))
    refuse('moved', `There is already an order for ${ship.name}.`, 'STAR-24');
  return {
    ...ship,
    planet: ship.planet ?? refuse('under-way', `${ship.name} is on a journey.`, 'STAR-24'),
  };
}

function castOff(desk: Desk, ship: Ship): Army | undefined {
  const passenger = passengerOf(desk.realm, ship.id);
  desk.sailed.add(ship.id);
  if (passenger) desk.origins.set(passenger.id, paidAt(desk, passenger));
  return passenger;
}

/** STAR-24, and STAR-63 for the time shifter. */
export function travel(desk: Desk, order: OrderOf<'travel'>): void {
  const ship = freshShip(desk, order.ship);
  const { id, name, planet: from } = ship;
  const to = planetOf(desk.atlas, order.to);
  const length =
    planetOf(desk.atlas, from).routes[to.id] ??
    refuse(
      'no-route',
      `No route leads from ${planetOf(desk.atlas, from).name} to ${to.name}.`,
      'STAR-24',
    );
  const shifted = desk.realm.items.some(
    ({ effect, holder }) => effect === 'shortens-journeys' && holder === id,
  );
  const turns = Math.max(1, length + modifierOf(desk.abilities, 'journeys')) - Number(shifted);
  const passenger = castOff(desk, ship);
  if (turns > 0) {
    enact(desk, {
      type: 'ship-departed',
      ship: id,
      name,
      journey: { from, to: to.id, arrives: desk.atlas.turn + turns - 1 },
    });
  } else {
    enact(desk, { type: 'ship-arrived', ship: id, name, planet: to.id, rule: 'STAR-63' });
    if (passenger) desk.moved.delete(passenger.id);
  }
}

/** STAR-72. */
export function enterWormhole(desk: Desk, { wormhole, ...order }: OrderOf<'wormhole'>): void {
  const ship = freshShip(desk, order.ship);
  const mouth =
    desk.skies[ship.planet]?.wormholes[wormhole] ??
    refuse('no-wormhole', 'No wormhole opens there.', 'STAR-72');
  castOff(desk, ship);
  const journey = { from: ship.planet, to: mouth.exit ?? null, wormhole, arrives: desk.atlas.turn };
  enact(desk, { type: 'ship-departed', ship: ship.id, name: ship.name, journey });
}

/** STAR-65. The ship stands by, so it cannot travel. */
export function boardHulk(desk: Desk, order: OrderOf<'board-hulk'>): void {
  const army = mover(desk, order.army);
  if (desk.race.devours) refuse('devourers', `${desk.race.name} make no discoveries.`, 'STAR-53');
  if (!army.at.ship)
    refuse('not-aboard', 'Only an army aboard a ship can board a hulk.', 'STAR-65');
  const ship = freshShip(desk, army.at.ship);
  if (!desk.skies[ship.planet]?.hulk) refuse('no-hulk', 'No space hulk is there.', 'STAR-65');
  desk.moved.add(army.id);
  desk.sailed.add(ship.id);
  desk.hulkParties.push(army.id);
}
