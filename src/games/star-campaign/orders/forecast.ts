import { grown, razed } from '../facilities.ts';
import { locationOf } from '../map/chart.ts';
import { type AccountLine, armiesOf } from '../realm.ts';
import { type Estate, supplyLines } from '../supply.ts';
import { type Desk, facilitiesToBe } from './desk.ts';

/** Next turn's supply if all goes well: the player keeps what they hold, and takes what they enter. */
export function forecastOf(desk: Desk): AccountLine[] {
  const { atlas, realm, sites } = desk;
  const entered = armiesOf(realm).flatMap(({ role, at: { location } }) =>
    location && role !== 'scouts' && !realm.allies.includes(sites[location]?.holder ?? '')
      ? location
      : [],
  );
  const estates = [...new Set([...realm.held, ...entered])].map((id): Estate => {
    const location = locationOf(atlas, id);
    if (realm.works.some((work) => work.type === 'raze' && work.location === id)) {
      return { location: razed(location), facilities: {} };
    }
    const facilities = facilitiesToBe(desk, id);
    return { location: grown(atlas.settings, location, facilities) ?? location, facilities };
  });
  return [...supplyLines(atlas, realm.seat, estates, desk.abilities), ...realm.windfalls];
}
