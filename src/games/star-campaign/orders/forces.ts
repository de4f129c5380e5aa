import type { Unit } from '../../../forces/army-list.ts';
import { lacksProfile } from '../../../forces/checks/evidence.ts';
import { fingerprint } from '../../../forces/checks/fingerprint.ts';
import { unitTitle } from '../../../forces/units.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { locationOf } from '../map/chart.ts';
import {
  type Army,
  armiesOf,
  armyOf,
  type Place,
  PRIMARY_ARMY,
  passengerOf,
  planetUnder,
  shipOf,
} from '../realm.ts';
import { commandersOf, familyOf, has, unitOf } from '../troops.ts';
import { type Desk, enact, fixing } from './desk.ts';
import {
  requireCalm,
  requireFreeToMove,
  requireLandingGround,
  requireUnpinned,
} from './movement.ts';
import type { OrderOf } from './order.ts';

const MAX_ARMIES = 60;

function planetOfArmy(desk: Desk, army: Army): string | null {
  return planetUnder(desk.atlas, desk.realm, army);
}

/** STAR-18 and STAR-22. */
export function rejoin(desk: Desk, order: OrderOf<'rejoin'>): void {
  const [army, into] = [armyOf(desk.realm, order.army), armyOf(desk.realm, order.into)];
  const scouts = army.role === 'scouts';
  if (army.role === 'primary')
    refuse('primary', 'Others rejoin the primary army, not it them.', 'STAR-12');
  if (army === into || into.role === 'scouts')
    refuse('not-an-army', `${army.name} must rejoin another army.`, 'STAR-22');
  if (!army.at.location || army.at.location !== into.at.location) {
    if (!scouts)
      refuse('apart', `${army.name} is not at the same place as ${into.name}.`, 'STAR-22');
    if (planetOfArmy(desk, army) !== planetOfArmy(desk, into)) {
      refuse('apart', `${into.name} is not at the scouts' planet.`, 'STAR-18');
    }
    requireFreeToMove(desk);
    requireCalm(desk, army.at.location);
    requireCalm(desk, into.at.location);
  }
  if (army.parent !== into.id) desk.reshuffled.add(into.id);
  enact(desk, {
    type: 'army-rejoined',
    army: army.id,
    name: army.name,
    into: { army: into.id, name: into.name },
    scouts,
  });
}

/** Units that may leave their army, with whatever they were bought with. */
function detachable(desk: Desk, army: Army, ids: readonly string[]): Unit[] {
  const units = [...new Set(ids.flatMap((id) => familyOf(army.units, unitOf(army, id))))];
  if (units.some(({ id }) => id === desk.realm.primaryHq)) {
    refuse('primary-hq', 'Your primary HQ stays with the primary army.', 'STAR-12');
  }
  return units;
}

function raise(
  desk: Desk,
  army: Omit<Army, 'units' | 'answers'>,
  from: Army | undefined,
  units: Unit[],
): void {
  if (army.id in desk.realm.armies)
    refuse('army-exists', `${armyOf(desk.realm, army.id).name} exists already.`);
  if (armiesOf(desk.realm).length >= MAX_ARMIES)
    refuse('too-many-armies', `A player may have ${MAX_ARMIES} armies at most.`);
  const rule = army.role === 'scouts' ? 'STAR-18' : 'STAR-22';
  enact(desk, { type: 'army-raised', army: { ...army, units: [], answers: {} }, rule });
  if (from)
    enact(desk, {
      type: 'units-transferred',
      from: from.id,
      to: army.id,
      units: units.map(({ id }) => id),
    });
}

/** STAR-21. */
function garrisonPost(desk: Desk, from: Army | undefined): Place {
  if (desk.race.devours) refuse('devourers', `${desk.race.name} leave no garrisons.`, 'STAR-53');
  return from?.at.location
    ? from.at
    : refuse('not-landed', 'A garrison stays behind where an army stands.', 'STAR-21');
}

/** STAR-20 and STAR-35. Ruling: there is never more than one army for each ship. */
function berth(desk: Desk, id: string, from: Army | undefined): Place {
  const { realm } = desk;
  const ship = shipOf(realm, id);
  const fielded = armiesOf(realm).filter(({ role }) => role === 'primary' || role === 'secondary');
  if (fielded.length >= Object.keys(realm.ships).length) {
    refuse(
      'no-ship',
      'An army cannot split. A new one needs a ship of its own, from a spaceport.',
      'STAR-18',
    );
  }
  if (passengerOf(realm, id))
    refuse('ship-full', `An army is already aboard ${ship.name}.`, 'STAR-24');
  if (!ship.planet) refuse('under-way', `${ship.name} is on a journey.`, 'STAR-24');
  if (from && planetOfArmy(desk, from) !== ship.planet) {
    refuse('apart', `${from.name} is not at the same planet as ${ship.name}.`, 'STAR-22');
  }
  if (from?.at.location) {
    requireFreeToMove(desk);
    requireUnpinned(desk, from);
    requireCalm(desk, from.at.location);
  }
  return { ship: id };
}

/** STAR-22. */
export function split(desk: Desk, order: OrderOf<'split'>): void {
  const { army: id, name, size: ceiling, ship } = order;
  const from = order.from === undefined ? undefined : armyOf(desk.realm, order.from);
  if (from?.role === 'scouts') refuse('scouts', 'Scouts cannot split.', 'STAR-18');
  if (!from && order.units.length > 0)
    refuse('no-source', 'Say which army those units come from.', 'STAR-22');
  const units = from ? detachable(desk, from, order.units) : [];
  const post = ship
    ? { role: 'secondary' as const, at: berth(desk, ship, from) }
    : { role: 'garrison' as const, at: garrisonPost(desk, from), pinnedIn: from?.pinnedIn };
  raise(desk, { id, name, ceiling, ...post }, from, units);
  desk.reshuffled.add(id);
  if (from && units.length > 0) desk.reshuffled.add(from.id);
}

/** STAR-18. A unit with no profile is taken at its owner's word. */
export function scout(desk: Desk, order: OrderOf<'scout'>): void {
  requireFreeToMove(desk);
  const army = armyOf(desk.realm, order.army);
  const unit = unitOf(army, order.unit);
  const to = locationOf(desk.atlas, order.to);
  const units = detachable(desk, army, [unit.id]);
  if (army.role === 'scouts')
    refuse('scouts', 'They are scouting already. Move them instead.', 'STAR-18');
  if (!has(desk, unit, 'scouts', 'infiltrate') && !lacksProfile(unit)) {
    refuse('not-scouts', `${unitTitle(unit)} has neither Scouts nor Infiltrate.`, 'STAR-18');
  }
  if (units.length === army.units.length)
    refuse('whole-army', `That is all of ${army.name}.`, 'STAR-18');
  if (planetOfArmy(desk, army) !== to.planet)
    refuse('other-planet', `Scouts stay on their army's planet.`, 'STAR-18');
  requireUnpinned(desk, army);
  requireCalm(desk, army.at.location);
  requireCalm(desk, to.id);
  if (army.at.ship) requireLandingGround(desk, to);
  const id = `scouts-${unit.id}`.slice(0, 64);
  raise(
    desk,
    { id, name: unitTitle(unit), role: 'scouts', at: { location: to.id }, parent: army.id },
    army,
    units,
  );
  desk.moved.add(id);
}

function isUnchanged(unit: Unit, fixed: Unit): boolean {
  return (
    unitTitle(unit) === unitTitle(fixed) && fingerprint([unit], []) === fingerprint([fixed], [])
  );
}

/** STAR-13 and STAR-14. */
export function muster(desk: Desk, { army: id, name, units, ...said }: OrderOf<'muster'>): void {
  const army = armyOf(desk.realm, id);
  if (army.role === 'scouts')
    refuse('scouts', 'Scouts must rejoin their army to be changed.', 'STAR-18');
  const fixed = army.units.filter((unit) => unit.id in desk.realm.fixed);
  const free = units.filter((unit) => {
    const kept = fixed.find((other) => other.id === unit.id);
    if (kept && !isUnchanged(unit, kept))
      refuse('fixed', `${unitTitle(kept)} is fixed, so cannot be changed.`, 'STAR-14');
    if (!kept && unit.id in desk.realm.fixed)
      refuse('fixed', `${unitTitle(unit)} is fixed in another army.`, 'STAR-14');
    if (unit.points < 0)
      refuse('negative', `${unitTitle(unit)} cannot cost less than nothing.`, 'STAR-13');
    return !kept;
  });
  const { answers, psyker, technician } = said;
  desk.mustered.add(id);
  enact(desk, {
    type: 'army-mustered',
    army: id,
    name: name ?? army.name,
    units: [...fixed, ...free],
    answers,
    psyker,
    technician,
  });
}

/** Where lists are not checked in full, they need not say which units are HQs. */
export function hqCandidates({ realm, atlas }: Desk): Unit[] {
  const army = armyOf(realm, PRIMARY_ARMY);
  const commanders = commandersOf(army);
  return commanders.length > 0 || atlas.settings.lists === 'full'
    ? commanders
    : army.units.filter(({ partOf }) => !partOf);
}

/** STAR-12 and STAR-17. */
export function nameHq(desk: Desk, order: OrderOf<'name-hq'>): void {
  if (desk.realm.primaryHq)
    refuse('has-hq', 'You have a primary HQ, and it cannot be changed.', 'STAR-12');
  const unit = hqCandidates(desk).find(({ id }) => id === order.unit);
  if (!unit) refuse('not-an-hq', 'Your primary HQ must be an HQ of the primary army.', 'STAR-12');
  enact(desk, { type: 'hq-named', id: unit.id, unit: unitTitle(unit) });
  enact(desk, fixing(armyOf(desk.realm, PRIMARY_ARMY), unit, desk.atlas.turn));
}
