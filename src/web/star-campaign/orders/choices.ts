import type { Location, PlanetId } from '../../../games/star-campaign/map/star-map.ts';
import { hasKey } from '../../../games/star-campaign/orders/movement.ts';
import type { Order } from '../../../games/star-campaign/orders/order.ts';
import {
  type Army,
  armiesOf,
  passengerOf,
  planetUnder,
  type Realm,
  type Ship,
} from '../../../games/star-campaign/realm.ts';
import { capitalised } from '../../../season/words.ts';
import type { Draft } from './draft.tsx';

/** Something that a player might order, whether or not it turns out to be legal. */
export interface Choice {
  label: string;
  orders: Order[];
}

/** Each army as it stands before its own move, with the realm that it then stands in. */
export function armiesUnmoved(draft: Draft): { army: Army; realm: Realm }[] {
  return armiesOf(draft.plan.desk.realm).flatMap(({ id }) => {
    const { realm } = draft.planWithout({ type: 'raze', army: id }).desk;
    const army = realm.armies[id];
    return army ? { army, realm } : [];
  });
}

function shipsUnmoved(draft: Draft): { ship: Ship; realm: Realm }[] {
  return Object.keys(draft.packet.realm.ships).flatMap((id) => {
    const { realm } = draft.planWithout({ type: 'wormhole', ship: id, wormhole: 0 }).desk;
    const ship = realm.ships[id];
    return ship ? { ship, realm } : [];
  });
}

/** STAR-63: armies that board, arrive by time shifter, and so may land again. */
function armiesShifted(draft: Draft): { army: Army; realm: Realm }[] {
  return draft.orders.flatMap((order) => {
    if (order.type !== 'board') return [];
    const { realm, sailed } = draft.planWithout({ type: 'land', army: order.army, to: '' }).desk;
    const army = realm.armies[order.army];
    return army?.at.ship && sailed.has(army.at.ship) ? { army, realm } : [];
  });
}

function sayMarch({ name, role }: Army, hostile: boolean): string {
  if (role === 'scouts') return `Scout it with ${name}`;
  return hostile ? `Attack with ${name}` : `Move ${name} here`;
}

/** The ways for armies to get to a location. */
export function waysTo(draft: Draft, to: Location, armies = armiesUnmoved(draft)): Choice[] {
  const { atlas, sites } = draft.plan.desk;
  const holder = sites[to.id]?.holder;
  const hostile =
    holder && holder !== draft.packet.realm.seat && !draft.packet.realm.allies.includes(holder);
  return [...armies, ...armiesShifted(draft)].flatMap(({ army, realm }): Choice[] => {
    const { id, name, at } = army;
    const byGate = to.gate && atlas.locations[at.location ?? '']?.gate && hasKey(realm, army);
    if (at.location === to.id || !(byGate || planetUnder(atlas, realm, army) === to.planet))
      return [];
    if (at.location)
      return [
        {
          label: sayMarch(army, Boolean(hostile)),
          orders: [{ type: 'move', army: id, to: to.id }],
        },
      ];
    const landing = { type: 'land', army: id, to: to.id } as const;
    return [
      { label: `Land ${name} ${hostile ? 'and march in' : 'here'}`, orders: [landing] },
      ...(hostile
        ? [{ label: `Planetstrike with ${name}`, orders: [{ ...landing, planetstrike: true }] }]
        : []),
    ];
  });
}

/** The ways for ships to get to a planet, empty or with an army that boards first. */
export function voyagesTo(draft: Draft, to: PlanetId, ships = shipsUnmoved(draft)): Choice[] {
  const { atlas } = draft.plan.desk;
  return ships.flatMap(({ ship, realm }): Choice[] => {
    if (!ship.planet || !atlas.planets[ship.planet]?.routes[to]) return [];
    const travel: Order = { type: 'travel', ship: ship.id, to };
    const passenger = passengerOf(realm, ship.id);
    if (passenger)
      return [{ label: `Send ${ship.name} here, with ${passenger.name}`, orders: [travel] }];
    const boarders = armiesOf(draft.packet.realm).filter(
      (army) =>
        army.at.location &&
        ['primary', 'secondary'].includes(army.role) &&
        planetUnder(atlas, realm, army) === ship.planet,
    );
    return [
      ...boarders.map(
        ({ id, name }): Choice => ({
          label: `Send ${ship.name} here, with ${name}`,
          orders: [{ type: 'board', army: id, ship: ship.id }, travel],
        }),
      ),
      { label: `Send ${ship.name} here, empty`, orders: [travel] },
    ];
  });
}

/** The planets to which some ship could be sent. */
export function destinations(draft: Draft): PlanetId[] {
  const ships = shipsUnmoved(draft);
  const near = ships.flatMap(({ ship }) =>
    Object.keys(draft.plan.desk.atlas.planets[ship.planet ?? '']?.routes ?? {}),
  );
  return [...new Set(near)].filter((planet) =>
    voyagesTo(draft, planet, ships).some(({ orders }) => !draft.whyNot(...orders)),
  );
}

/** What ships at a planet can do without a route. */
export function venturesAt(draft: Draft, planet: PlanetId): Choice[] {
  const { atlas, skies } = draft.plan.desk;
  const { hulk = false, wormholes = [] } = skies[planet] ?? {};
  return shipsUnmoved(draft)
    .filter(({ ship }) => ship.planet === planet)
    .flatMap(({ ship }) => {
      const passenger = passengerOf(draft.packet.realm, ship.id);
      const dives = wormholes.map(
        ({ seems, exit }, wormhole): Choice => ({
          label: `${capitalised(ship.name)} takes the wormhole ${exit ? 'to' : 'that seems to lead to'} ${atlas.planets[exit ?? seems]?.name}`,
          orders: [{ type: 'wormhole', ship: ship.id, wormhole }],
        }),
      );
      return hulk && passenger
        ? [
            {
              label: `Board the hulk with ${passenger.name}`,
              orders: [{ type: 'board-hulk', army: passenger.id }],
            },
            ...dives,
          ]
        : dives;
    });
}

/** What an army can do where it stands. */
export function dutiesOf(draft: Draft, { army, realm }: { army: Army; realm: Realm }): Choice[] {
  const { atlas, sites, race } = draft.plan.desk;
  const { id, name, role, at } = army;
  const planet = planetUnder(atlas, realm, army);
  const ships = ['primary', 'secondary'].includes(role) ? Object.values(realm.ships) : [];
  const near = (other: Army): boolean =>
    role === 'scouts'
      ? planetUnder(atlas, realm, other) === planet
      : other.at.location === at.location;
  const hosts =
    role === 'primary'
      ? []
      : armiesOf(draft.packet.realm).filter(
          (other) => other.id !== id && other.role !== 'scouts' && near(other),
        );
  const mayRaze =
    role !== 'scouts' && !race.devours && sites[at.location ?? '']?.holder === realm.seat;
  return [
    ...ships
      .filter((ship) => ship.planet === planet && !passengerOf(realm, ship.id))
      .map(
        (ship): Choice => ({
          label: `${name} boards ${ship.name}`,
          orders: [{ type: 'board', army: id, ship: ship.id }],
        }),
      ),
    ...hosts.map(
      (host): Choice => ({
        label: `${name} ${role === 'scouts' ? 'rejoin' : 'rejoins'} ${host.name}`,
        orders: [{ type: 'rejoin', army: id, into: host.id }],
      }),
    ),
    ...(mayRaze
      ? [{ label: `Raze it with ${name}`, orders: [{ type: 'raze' as const, army: id }] }]
      : []),
  ];
}

/** STAR-20: the empty ships aboard which a new army could be raised. */
export function spareShips({ plan }: Draft): Ship[] {
  const { before, realm } = plan.desk;
  const fielded = armiesOf(realm).filter(({ role }) => role === 'primary' || role === 'secondary');
  const ships = Object.values(before.ships);
  const isEmpty = ({ id }: Ship): boolean => !passengerOf(before, id) && !passengerOf(realm, id);
  return fielded.length < ships.length ? ships.filter((ship) => ship.planet && isEmpty(ship)) : [];
}
