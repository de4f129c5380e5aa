import type { Mission } from '../../../../battle/field.ts';
import { captureTheMutant } from './capture-the-mutant.ts';
import { fogOfWar } from './fog-of-war.ts';
import { killTeam } from './kill-team.ts';
import { secureResources } from './secure-resources.ts';

/** In the order of the league's weeks. */
export const KILL_TEAM_MISSIONS: Mission[] = [
  killTeam,
  fogOfWar,
  secureResources,
  captureTheMutant,
];
