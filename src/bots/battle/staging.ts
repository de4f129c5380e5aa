import type { Founding } from '../../battle/lobby/founding.ts';
import { foundHeroic, HEROIC } from '../../games/heroic/battle/founding.ts';
import type { Scenario } from '../../games/heroic/scenario/scenario.ts';
import { BOT_ORGANISER } from '../simulator.ts';
import { Bout } from './bout.ts';

/** A scenario, with the bot that plays each side. It is plain data, for another thread. */
export interface Staging {
  scenario: Scenario;
  bots: string[];
}

/** With no game master, so an objective that only one could judge is not met. */
export function stagedFounding({ scenario, bots }: Staging): Founding {
  const seats = scenario.sides.flatMap(({ players }, side) =>
    players.map(() => ({ bot: bots[side] })),
  );
  return foundHeroic({ mission: HEROIC, scenario, gameMaster: false, seats }, BOT_ORGANISER);
}

export function stage(staging: Staging, seed: string): Bout {
  return new Bout(stagedFounding(staging), seed);
}
