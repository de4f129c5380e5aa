import { type Matchup, playMatchup } from '../bots/battle/matchup.ts';
import { simulationNamed } from '../bots/simulations.ts';
import { playOut } from '../bots/simulator.ts';
import { type Batch, playBatch, type Tally } from '../bots/tally.ts';

export interface Task extends Batch {
  /** An event by its id, or a battle. */
  playing: string | Matchup;
}

export default function work({ playing, ...batch }: Task): Tally {
  return typeof playing === 'string'
    ? playBatch((seed) => playOut(simulationNamed(playing), batch.players, seed), batch)
    : playBatch((seed, number) => playMatchup(playing, seed, number), batch);
}
