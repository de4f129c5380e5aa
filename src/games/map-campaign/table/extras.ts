import type { Registry } from '../../../battle/rulebook.ts';
import { takeTheSector } from './mission.ts';
import { deepSnow } from './terrain.ts';

/** Adds the map campaign's mission, and what its briefings can bring to a table. */
export function withMapCampaign(registry: Registry): Registry {
  return {
    ...registry,
    missions: { ...registry.missions, [takeTheSector.id]: takeTheSector },
    extras: {
      ...registry.extras,
      'MAP-2': ({ parameters }) => (parameters?.terrain === 'arctic' ? [deepSnow] : []),
      // The mission reads its margin.
      'MAP-17': () => [],
    },
  };
}
