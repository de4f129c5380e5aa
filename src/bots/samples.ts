import { cutDown } from '../battle/lobby/samples.ts';
import type { ArmyList } from '../forces/army-list.ts';
import type { SampleArmy } from '../forces/samples/muster.ts';
import { sampleOfSize } from '../forces/samples/sample-force.ts';

/** By the id of the list rules that they keep to. */
const SKIRMISHERS: Record<string, 200 | 400> = { 'kill-team': 200, 'strike-force': 400 };

/** A sample army's list for a game under those list rules. */
export function sampleList(army: SampleArmy, points: number, lists = ''): ArmyList {
  const size = SKIRMISHERS[lists];
  if (!size) return sampleOfSize(army, points);
  return { ...cutDown(army.lists[size], points), pointsLimit: points };
}
