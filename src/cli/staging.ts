import type { Staging } from '../bots/battle/staging.ts';
import { stage } from '../bots/battle/staging.ts';
import { scenarioFromYaml } from '../games/heroic/scenario/file/scenario-file.ts';
import type { Scenario } from '../games/heroic/scenario/scenario.ts';
import { SHIPPED_SCENARIOS } from '../games/heroic/scenario/shipped/shipped.ts';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { readInput } from './input.ts';
import { BATTLE_FLAGS, type BattleFlags, botsNamed } from './matchup.ts';

export const SCENARIO_METHOD = `A bot plays each of a side's players, and knows only what that player would.
There is no game master, so nobody tries a feat, and an objective that must be judged is not met.`;

/** A shipped one by its id, or a file by its ending. Nothing, if it is neither. */
export async function scenarioNamed(name: string): Promise<Scenario | undefined> {
  if (!/\.ya?ml$/i.test(name))
    return Object.entries(SHIPPED_SCENARIOS).find(([id]) => id === name.toLowerCase())?.[1];
  const text = new TextDecoder().decode(await readInput(name));
  try {
    return scenarioFromYaml(text);
  } catch (error) {
    if (error instanceof Refusal) refuse('bad-scenario', `${name}: ${error.message}`);
    throw error;
  }
}

/** `sneak` plays as `rush` does where there are no sentries to avoid, so it suits every side. */
export function stagingOf(scenario: Scenario, flags: BattleFlags & { players?: string }): Staging {
  const stray = (['players', ...BATTLE_FLAGS] as const).find(
    (flag) => flag !== 'bots' && flags[flag] !== undefined,
  );
  if (stray) refuse('bad-flag', `--${stray} is not for scenarios, which settle that themselves.`);
  const named = botsNamed(flags.bots ?? 'sneak');
  const { length: sides } = scenario.sides;
  if (named.length > 1 && named.length !== sides)
    refuse('bad-flag', `--bots must name one bot, or one for each of the ${sides} sides.`);
  const bots = named.length > 1 ? named : scenario.sides.flatMap(() => named);
  // One that cannot be played is refused now, instead of being an error in every game.
  stage({ scenario, bots }, '');
  return { scenario, bots };
}
