import type { SeatId } from '../../kernel/audience.ts';
import { byInitiative, type Campaign } from './campaign.ts';
import type { LocationId } from './map/star-map.ts';
import { type Army, armiesOf } from './realm.ts';

export interface Posted {
  seat: SeatId;
  army: Army;
}

/** The armies on the ground, in order of initiative. Scouts control and block nothing, so are left out (STAR-18). */
export function armiesByLocation(campaign: Campaign): Map<LocationId, Posted[]> {
  const posted = new Map<LocationId, Posted[]>();
  for (const realm of byInitiative(campaign, Object.values(campaign.realms))) {
    for (const army of armiesOf(realm)) {
      const { location } = army.at;
      if (!location || army.role === 'scouts') continue;
      posted.set(location, [...(posted.get(location) ?? []), { seat: realm.seat, army }]);
    }
  }
  return posted;
}
