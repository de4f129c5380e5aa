import { foundHeroic, HEROIC } from '../../games/heroic/battle/founding.ts';
import type { Scenario } from '../../games/heroic/scenario/scenario.ts';
import { BOT_ORGANISER, type Outcome } from '../simulator.ts';
import { Bout } from './bout.ts';

/** A scenario, with the bot that plays each side. It is plain data, for another thread. */
export interface Staging {
  scenario: Scenario;
  bots: string[];
}

/** With no game master, so an objective that only one could judge is not met. */
export function stage({ scenario, bots }: Staging, seed: string): Bout {
  const seats = scenario.sides.flatMap(({ players }, side) =>
    players.map(() => ({ bot: bots[side] })),
  );
  const setup = { mission: HEROIC, scenario, gameMaster: false, seats };
  return new Bout(foundHeroic(setup, BOT_ORGANISER), seed);
}

export function playStaging(staging: Staging, seed: string): Outcome {
  const bout = stage(staging, seed);
  const { result, sides } = bout.playOut();
  const { decisions } = bout;
  if (!result) return { decisions };
  return {
    decisions,
    winners: result.winner === null ? sides.map(({ id }) => id) : [result.winner],
  };
}
