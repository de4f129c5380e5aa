import { unitTitle } from '../../../forces/units.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { Battle } from '../battles/battle.ts';
import type { LocationId, PlanetId } from '../map/star-map.ts';
import type { Packet } from '../packet.ts';
import { armiesOf, type Place, PRIMARY_ARMY, PRIMARY_SHIP, type Realm } from '../realm.ts';
import { unitsOf } from '../troops.ts';
import type { CampaignView } from '../view.ts';

/** The id of something that a case brings into being. */
export function idOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
}

export function named<Thing extends { name: string }>(
  things: readonly Thing[],
  what: string,
  wanted: string,
): Thing {
  const thing = things.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  return thing ?? refuse('bad-case', `There is no ${what} called "${wanted}".`);
}

export function locationId({ locations }: CampaignView, name: string): LocationId {
  return named(Object.values(locations), 'location', name).id;
}

export function planetId({ planets }: CampaignView, name: string): PlanetId {
  return named(Object.values(planets), 'planet', name).id;
}

export function packetFor({ packets }: CampaignView, seat: SeatId): Packet {
  return packets[seat] ?? refuse('bad-case', 'Nobody has forces until the campaign starts.');
}

/** With no name, the primary army. One that the realm lacks may be raised by the same orders. */
export function armyId(realm: Realm, name: string | undefined): string {
  if (!name) return PRIMARY_ARMY;
  return armiesOf(realm).find((army) => army.name === name)?.id ?? idOf(name);
}

export function unitId(realm: Realm, name: string): string {
  return unitsOf(realm).find((unit) => unitTitle(unit) === name)?.id ?? idOf(name);
}

export function armyWith(realm: Realm, unit: string): string {
  const army = armiesOf(realm).find(({ units }) => units.some((each) => unitTitle(each) === unit));
  return army?.id ?? PRIMARY_ARMY;
}

/** "flagship", which is also what no name means, or "ship 2". */
export function shipId(name: string = PRIMARY_SHIP): string {
  return idOf(name.replace(/^the /i, ''));
}

export function isShip(name: string): boolean {
  return /^(flagship|ship-\d+)$/.test(shipId(name));
}

export function placeNamed(view: CampaignView, name: string): Place {
  return isShip(name) ? { ship: shipId(name) } : { location: locationId(view, name) };
}

/** A battle goes by its location, "the hulk", or the title that an organiser gave it. */
export function battleName({ locations }: CampaignView, { kind, location, title }: Battle): string {
  return kind === 'hulk' ? 'the hulk' : (locations[location ?? '']?.name ?? title);
}

/** "Port" is the latest battle there, and "Port (1)" the first. */
export function battleNamed(view: CampaignView, wanted: string): Battle {
  const [, name = wanted, number = 0] = wanted.match(/^(.+) \((\d+)\)$/) ?? [];
  const battles = Object.values(view.battles).filter((each) => battleName(view, each) === name);
  return (
    battles.at(Number(number) - 1) ?? refuse('bad-case', `There has been no battle at ${wanted}.`)
  );
}
