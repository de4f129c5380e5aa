import { countOf } from '../../games/star-campaign/facilities.ts';
import { locationOf } from '../../games/star-campaign/map/chart.ts';
import type { LocationId } from '../../games/star-campaign/map/star-map.ts';
import { lasersOn } from '../../games/star-campaign/orders/account.ts';
import { hasManufactorum } from '../../games/star-campaign/orders/limits.ts';
import type { Facility } from '../../games/star-campaign/tables/facilities.ts';
import { pick } from '../../kernel/dice.ts';
import type { Draft } from './draft.ts';

const BUILDING_TRIES = 5;
const LEAST_DEPOSIT = 20;

function dumpsOf({ view, desk }: Draft): LocationId[] {
  return desk.realm.held.filter(
    (id) => countOf(view.settings, desk.sites[id]?.facilities ?? {}, 'stores') > 0,
  );
}

/** A manufactorum first, then a second ship, and then what pays, with now and then anything at all. */
function wanted(draft: Draft): Facility[] {
  const { desk, view, plan } = draft;
  const affordable = view.settings.facilities.filter(({ cost }) => cost <= plan.account.left);
  const needs = affordable.filter(
    ({ duties }) =>
      (duties.includes('builds-vehicles') && !hasManufactorum(desk)) ||
      (duties.includes('launches-ships') && Object.keys(desk.realm.ships).length < 2),
  );
  if (needs.length > 0 && desk.purchases.length === 0) return needs;
  const paying = affordable.filter(({ output, duties }) => output > 0 || duties.includes('stores'));
  return draft.oneIn(3) ? affordable : paying;
}

function build(draft: Draft): void {
  const { dice, desk } = draft;
  if (desk.race.devours || desk.realm.held.length === 0) return;
  for (let tries = 0; tries < BUILDING_TRIES; tries++) {
    const facilities = wanted(draft);
    if (facilities.length === 0) continue;
    draft.add({
      type: 'build',
      location: pick(dice, 'site', desk.realm.held),
      facility: pick(dice, 'facility', facilities).id,
    });
  }
}

/** A laser is worth its upkeep only with a rival's ship overhead. */
function restLasers(draft: Draft): void {
  for (const { location } of lasersOn(draft.desk)) {
    const { planet } = locationOf(draft.view, location);
    if (!draft.packet.sightings.ships.some((ship) => ship.planet === planet))
      draft.add({ type: 'switch-off', location });
  }
}

/** Builds, restocks and stores what is left, unless it has drawn on a dump this turn. */
export function spend(draft: Draft): void {
  restLasers(draft);
  const dumps = dumpsOf(draft);
  for (const location of dumps) {
    const amount = draft.desk.sites[location]?.stored ?? 0;
    if (amount > 0 && draft.oneIn(5)) draft.add({ type: 'draw', location, amount });
  }
  build(draft);
  if (draft.oneIn(2)) draft.add({ type: 'buy-bombardment' });
  for (const location of draft.desk.draws.length > 0 ? [] : dumps) {
    const amount = Math.min(draft.plan.account.left, locationOf(draft.view, location).value);
    if (amount >= LEAST_DEPOSIT) draft.add({ type: 'store', location, amount });
  }
}
