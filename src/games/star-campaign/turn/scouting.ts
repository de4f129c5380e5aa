import { totalPoints, unitTitle } from '../../../forces/units.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { d6 } from '../../../kernel/dice.ts';
import { abilitiesFor, areFriends, NEUTRAL, siteOf, troopsOf } from '../campaign.ts';
import { armiesByLocation, type Posted } from '../deployment.ts';
import { type CampaignPlay, diceOf, tell } from '../events.ts';
import { standing } from '../facilities.ts';
import type { LocationId } from '../map/star-map.ts';
import { modifierOf } from '../modifiers.ts';
import { armiesOf } from '../realm.ts';
import type { Sighting } from '../tidings.ts';
import { isMarked } from '../troops.ts';

/** STAR-19. */
const FOUND_ON = 4;

/** STAR-18. */
function report(
  play: CampaignPlay,
  { seat, army }: Posted,
  location: LocationId,
  present: Posted[],
): void {
  const { neutral, facilities } = siteOf(play.state, location);
  const forces: Sighting[] = present
    .filter((other) => other.seat !== seat)
    .map(({ seat: owner, army: { name, units } }) => ({
      seat: owner,
      name,
      points: totalPoints({ units }),
      units: units.map(unitTitle),
    }));
  if (neutral)
    forces.push({ seat: NEUTRAL, name: neutral.name, points: neutral.points, units: [] });
  const seen = standing(play.state.settings, facilities).map(
    ({ facility, count }) => `${count} × ${facility.name.toLowerCase()}`,
  );
  tell(play, seat, {
    type: 'scouts-reported',
    name: army.name,
    location,
    forces,
    facilities: seen,
  });
}

/** STAR-19. A roll that fails leaves no trace. */
function detect(
  play: CampaignPlay,
  owner: SeatId,
  location: LocationId,
  { seat, army }: Posted,
): void {
  const { state } = play;
  const troops = troopsOf(state, seat);
  if (
    areFriends(state, seat, owner) ||
    troops.realm.quarry.some((found) => found.owner === owner && found.location === location)
  )
    return;
  const bonus =
    modifierOf(abilitiesFor(state, seat), 'detection') -
    modifierOf(abilitiesFor(state, owner), 'concealment');
  const dice = army.units
    .filter((unit) => isMarked(troops, unit, state.settings.detectors))
    .map(() => d6(diceOf(play, seat), 'detection'));
  if (dice.some((die) => die + bonus >= FOUND_ON))
    tell(play, seat, { type: 'scouts-found', army: army.id, location, owner, dice });
}

export function reportScouting(play: CampaignPlay): void {
  const posted = armiesByLocation(play.state);
  for (const realm of Object.values(play.state.realms)) {
    for (const army of armiesOf(realm)) {
      const { location } = army.at;
      if (army.role !== 'scouts' || !location) continue;
      const present = posted.get(location) ?? [];
      report(play, { seat: realm.seat, army }, location, present);
      for (const watcher of present) detect(play, realm.seat, location, watcher);
    }
  }
}
