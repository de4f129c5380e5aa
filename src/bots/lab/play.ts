import { must } from '../../kernel/refusal.ts';
import { seatingOf } from '../battle/matchup.ts';
import { type Batch, playBatch } from '../tally.ts';
import { noteBattle } from './battle-notes.ts';
import { noteEvent } from './event-notes.ts';
import { count, type Findings, type Notes } from './findings.ts';
import type { Plan, Playing } from './trial.ts';

/** Some of one trial's games. It is plain data, for another thread or process. */
export interface Task extends Batch {
  playing: Playing;
}

/** How many batches of `size` games a plan makes. */
export function batchesIn({ games, trials }: Plan, size: number): number {
  return Math.ceil(games / size) * trials.length;
}

/** The trials take turns, so that a run that is stopped has played about as much of each. */
export function taskOf(plan: Plan, size: number, batch: number): Task & { trial: number } {
  const trial = batch % plan.trials.length;
  const { playing, bill } = must(plan.trials[trial], 'trial');
  const first = Math.floor(batch / plan.trials.length) * size;
  const games = Math.min(size, plan.games - first);
  return { trial, playing, players: bill.contestants.length, seed: plan.seed, first, games };
}

export function play({ playing, ...batch }: Task, beforeEach?: () => void): Findings {
  const notes: Notes = { counts: {}, examples: {} };
  const everyone = Array.from({ length: batch.players }, (_, at) => at);
  const tally = playBatch((seed, number) => {
    beforeEach?.();
    const outcome =
      'event' in playing
        ? noteEvent(notes, playing, seed)
        : noteBattle(notes, playing, seed, number);
    for (const contestant of 'mission' in playing ? seatingOf(playing, number) : everyone) {
      count(notes, 'played', contestant);
      if (outcome.winners?.length === 1) count(notes, 'decided', contestant);
    }
    return outcome;
  }, batch);
  return { ...tally, ...notes };
}
