import { type Matchup, playMatchup } from '../bots/battle/matchup.ts';
import { playStaging, type Staging } from '../bots/battle/staging.ts';
import { simulationNamed } from '../bots/simulations.ts';
import { playOut } from '../bots/simulator.ts';
import { type Batch, playBatch, type Tally } from '../bots/tally.ts';

export interface Task extends Batch {
  /** An event by its id, a battle, or a scenario. */
  playing: string | Matchup | Staging;
}

export default function work({ playing, ...batch }: Task): Tally {
  if (typeof playing !== 'string' && 'scenario' in playing)
    return playBatch((seed) => playStaging(playing, seed), batch);
  return typeof playing === 'string'
    ? playBatch((seed) => playOut(simulationNamed(playing), batch.players, seed), batch)
    : playBatch((seed, number) => playMatchup(playing, seed, number), batch);
}
