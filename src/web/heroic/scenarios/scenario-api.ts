import { fitted } from '../../../forces/profiles/words.ts';
import {
  MAX_SCENARIO_FILE,
  scenarioFromYaml,
  scenarioToYaml,
} from '../../../games/heroic/scenario/file/scenario-file.ts';
import type { Scenario } from '../../../games/heroic/scenario/scenario.ts';
import { call } from '../../shared/api.ts';
import { download } from '../../shared/download.ts';

/** In UTF-8. */
const MOST_BYTES_A_CHARACTER = 4;

/** Returns its id. */
export async function addScenario(scenario: Scenario): Promise<string> {
  return (await call<{ id: string }>('POST', '/scenarios', scenario)).id;
}

export function addCopy(scenario: Scenario): Promise<string> {
  return addScenario({ ...scenario, name: `${fitted(scenario.name, 72)} (copy)` });
}

export async function uploadScenario(file: File): Promise<string> {
  // Enough to pass the limit, so that a video is never loaded whole.
  const text = await file.slice(0, MOST_BYTES_A_CHARACTER * MAX_SCENARIO_FILE).text();
  return addScenario(scenarioFromYaml(text));
}

export function downloadScenario(scenario: Scenario): void {
  download(`${scenario.name}.yaml`, scenarioToYaml(scenario));
}
