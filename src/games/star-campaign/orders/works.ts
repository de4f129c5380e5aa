import { Refusal, refuse } from '../../../kernel/refusal.ts';
import type { KnownSite } from '../dossier.ts';
import { countOf, laserCost, whyNotBuild } from '../facilities.ts';
import { locationOf } from '../map/chart.ts';
import type { LocationId } from '../map/star-map.ts';
import { priced } from '../modifiers.ts';
import { total } from '../realm.ts';
import type { Facility } from '../tables/facilities.ts';
import { type Desk, enact, facilitiesToBe, ownSite } from './desk.ts';
import { freshArmy } from './movement.ts';
import type { OrderOf } from './order.ts';

function requireBuilder({ race }: Desk, doing: string): void {
  if (race.devours) refuse('devourers', `${race.name} do not ${doing}.`, 'STAR-53');
}

/** Work at a location that is being razed would only be lost. */
function requireSpared(desk: Desk, location: LocationId): void {
  if (desk.realm.works.some((work) => work.type === 'raze' && work.location === location)) {
    refuse('razing', `${locationOf(desk.atlas, location).name} is being razed.`, 'STAR-28');
  }
}

/** STAR-28. */
export function raze(desk: Desk, order: OrderOf<'raze'>): void {
  requireBuilder(desk, 'raze');
  const { id, name, role, at } = freshArmy(desk, order.army);
  if (role === 'scouts') refuse('scouts', 'Scouts cannot raze.', 'STAR-18');
  if (!at.location || desk.sites[at.location]?.holder !== desk.realm.seat) {
    refuse('not-yours', `${name} does not stand at a location that you hold.`, 'STAR-28');
  }
  requireSpared(desk, at.location);
  desk.moved.add(id);
  enact(desk, { type: 'work-begun', work: { type: 'raze', location: at.location, army: id } });
}

export function priceOf(desk: Desk, id: LocationId, facility: Facility): number {
  if (!facility.duties.includes('guards-the-sky'))
    return priced(desk.abilities, 'buildingCost', facility.cost);
  // A spaceport that is still being built is not yet beside it.
  const cost = laserCost(
    desk.atlas.settings,
    locationOf(desk.atlas, id),
    desk.sites[id]?.facilities ?? {},
    facility,
  );
  return priced(desk.abilities, 'laserCost', cost);
}

/** STAR-44 to STAR-48. */
export function build(desk: Desk, order: OrderOf<'build'>): void {
  const { settings } = desk.atlas;
  const location = locationOf(desk.atlas, order.location);
  const facility =
    settings.facilities.find(({ id }) => id === order.facility) ??
    refuse('no-such-facility', `There is no facility "${order.facility}".`, 'STAR-44');
  requireBuilder(desk, 'build');
  ownSite(desk, location.id);
  requireSpared(desk, location.id);
  const reason = whyNotBuild(settings, location, facilitiesToBe(desk, location.id), facility);
  if (reason) throw new Refusal(reason);
  desk.purchases.push({
    label: `${facility.name} at ${location.name}`,
    amount: -priceOf(desk, location.id, facility),
    rule: 'STAR-44',
    planet: location.planet,
  });
  enact(desk, {
    type: 'work-begun',
    work: { type: 'build', location: location.id, facility: facility.id },
  });
}

/** STAR-48. */
export function switchOff(desk: Desk, { location }: OrderOf<'switch-off'>): void {
  if (
    countOf(desk.atlas.settings, ownSite(desk, location).facilities ?? {}, 'guards-the-sky') === 0
  ) {
    refuse('no-laser', `${locationOf(desk.atlas, location).name} has no defence laser.`, 'STAR-48');
  }
  desk.lasersOff.add(location);
}

/** STAR-54 and STAR-57. */
export function buyBombardment(desk: Desk): void {
  const { bombardmentCost, bombardmentStock } = desk.atlas.settings;
  const { bombardments, foundBombardments: found } = desk.realm;
  if (!desk.race.bombardment)
    refuse('no-bombardments', `${desk.race.name} have no bombardments.`, 'STAR-57');
  if (bombardments + found >= bombardmentStock) {
    refuse(
      'stock-full',
      `Your ship's stock is full, at ${bombardmentStock} bombardments.`,
      'STAR-54',
    );
  }
  desk.purchases.push({
    label: 'Bombardment',
    amount: -priced(desk.abilities, 'bombardmentCost', bombardmentCost),
    rule: 'STAR-54',
  });
  enact(desk, {
    type: 'munitions-changed',
    bombardments: bombardments + 1,
    found,
    why: 'A bombardment is bought',
    rule: 'STAR-54',
  });
}

function dumpAt(desk: Desk, location: LocationId): KnownSite {
  requireBuilder(desk, 'use supply dumps');
  const site = ownSite(desk, location);
  if (countOf(desk.atlas.settings, site.facilities ?? {}, 'stores') > 0) return site;
  return refuse(
    'no-dump',
    `${locationOf(desk.atlas, location).name} has no supply dump.`,
    'STAR-58',
  );
}

/** STAR-59. */
export function draw(desk: Desk, { location, amount }: OrderOf<'draw'>): void {
  const { stored = 0 } = dumpAt(desk, location);
  const left = stored - total(desk.draws.filter((earlier) => earlier.location === location));
  if (amount > left)
    refuse(
      'dump-short',
      `The dump at ${locationOf(desk.atlas, location).name} holds ${left} SP.`,
      'STAR-59',
    );
  desk.draws.push({ location, amount });
}

/** STAR-58. Its limit depends on the player's other deposits, so the account checks that. */
export function store(desk: Desk, { location, amount }: OrderOf<'store'>): void {
  dumpAt(desk, location);
  requireSpared(desk, location);
  enact(desk, { type: 'work-begun', work: { type: 'store', location, amount } });
}

/** STAR-5. */
export function message(desk: Desk, { to, text }: OrderOf<'message'>): void {
  if (to === desk.realm.seat || !(to in desk.atlas.seats))
    refuse('no-such-seat', 'A message goes to another player.', 'STAR-5');
  desk.messages.push({ to, text });
}
