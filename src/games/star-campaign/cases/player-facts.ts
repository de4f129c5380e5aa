import type { Unit } from '../../../forces/army-list.ts';
import { totalPoints, unitTitle } from '../../../forces/units.ts';
import type { Facts } from '../../../kernel/cases/facts.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { nameOf, type Seat } from '../../../season/season.ts';
import { locationOf, planetOf } from '../map/chart.ts';
import type { Packet } from '../packet.ts';
import {
  type AccountLine,
  type Army,
  armiesOf,
  armyOf,
  PRIMARY_ARMY,
  type Ship,
  total,
} from '../realm.ts';
import { fullStrength, honoursOf, unitsOf } from '../troops.ts';
import type { CampaignView } from '../view.ts';

function shipName(id: string): string {
  return id.replace('-', ' ');
}

function armyFacts(view: CampaignView, { at, units, ceiling }: Army): Facts {
  return {
    at: at.ship ? shipName(at.ship) : locationOf(view, at.location ?? '').name,
    points: totalPoints({ units }),
    list: units.map(unitTitle),
    ceiling,
  };
}

function whereabouts(view: CampaignView, { planet, journey }: Ship): string {
  if (planet) return planetOf(view, planet).name;
  return journey?.to ? `bound for ${planetOf(view, journey.to).name}` : 'in the wormhole';
}

function unitFacts(packet: Packet, unit: Unit): Facts {
  const { casualties = 0, wounds = 0 } = packet.realm.fixed[unit.id] ?? {};
  return {
    points: unit.points,
    models: fullStrength(unit),
    lost: casualties,
    wounds,
    'front armour': unit.models[0]?.profile?.armour?.front,
    honours: honoursOf(packet, unit),
    finds: packet.realm.items.flatMap(({ holder, name }) => (holder === unit.id ? name : [])),
    history: packet.histories[unit.id]?.map(({ text }) => text),
  };
}

function ledger(lines: readonly AccountLine[]): string[] {
  return lines.map(({ label, amount }) => `${label} ${Math.abs(amount)}`);
}

function packetFacts(view: CampaignView, packet: Packet): Facts {
  const { realm } = packet;
  const units = unitsOf(realm);
  const titles = (fits: (id: string) => boolean): string[] =>
    units.filter(({ id }) => fits(id)).map(unitTitle);
  const ships = Object.values(realm.ships);
  return {
    ...armyFacts(view, armyOf(realm, PRIMARY_ARMY)),
    ...Object.fromEntries(armiesOf(realm).map((army) => [army.name, armyFacts(view, army)])),
    ...Object.fromEntries(ships.map((ship) => [shipName(ship.id), whereabouts(view, ship)])),
    armies: armiesOf(realm)
      .map(({ name }) => name)
      .sort(),
    ships: ships.length,
    holds: realm.held.map((id) => locationOf(view, id).name).sort(),
    supply: total(realm.supply),
    income: ledger(realm.supply),
    spent: ledger(realm.spent),
    bombardments: realm.bombardments + realm.foundBombardments,
    allies: realm.allies.map((ally) => nameOf(view, ally)),
    abilities: packet.abilities.map(({ name }) => name),
    hq: titles((id) => id === realm.primaryHq),
    fixed: titles((id) => id in realm.fixed),
    finds: realm.items.map(({ name }) => name),
    units: Object.fromEntries(units.map((unit) => [unitTitle(unit), unitFacts(packet, unit)])),
    orders: packet.dispatch?.orders.length,
    news: packet.news.map(({ rule, text }) => `${rule} ${text}`),
  };
}

/** A decision goes by its topic, which is the fourth part of its prompt's id. */
function askedOf(prompts: Prompt[], seat: string): string[] {
  return prompts
    .filter(({ seats, answered }) => seats.includes(seat) && !answered)
    .map(({ kind, id }) => (kind === 'decision' ? (id.split(':')[3] ?? kind) : kind));
}

export function campaignerFacts(view: CampaignView, prompts: Prompt[], { id }: Seat): Facts {
  const packet = view.packets[id];
  return {
    asked: askedOf(prompts, id),
    packet: packet ? 'shown' : 'hidden',
    ...(packet && packetFacts(view, packet)),
  };
}
