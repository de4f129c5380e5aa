import { simulationNamed } from '../bots/simulations.ts';
import { type Batch, playBatch, type Tally } from '../bots/tally.ts';

export interface Task extends Batch {
  what: string;
}

export default function work({ what, ...batch }: Task): Tally {
  return playBatch(simulationNamed(what), batch);
}
