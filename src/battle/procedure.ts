import type { Frame } from '../kernel/frame.ts';
import { must } from '../kernel/refusal.ts';
import type { Moments, NamedSteps, Referee, Steps } from './field.ts';
import type { Gait } from './state/events.ts';
import type { Unit, UnitId } from './state/unit.ts';

/** Call it for a frame that starts it. */
export type BattleProcedure<Locals> = NamedSteps & ((locals: Locals) => Frame<Locals>);

/** It starts at its first step. Its id, its steps' names and its locals are stored format. */
export function procedure<Locals = void>(
  id: string,
  steps: Steps<Locals>,
): BattleProcedure<Locals> {
  const step = must(Object.keys(steps)[0], 'step');
  return Object.assign((locals: Locals) => ({ procedure: id, step, locals }), { id, steps });
}

/** A procedure of one step. */
export function task<Locals = void>(
  id: string,
  act: (referee: Referee, locals: Locals) => void,
): BattleProcedure<Locals> {
  return procedure<Locals>(id, {
    act(referee, locals) {
      act(referee, locals);
      return 'done';
    },
  });
}

/** Queues whatever the rules want to happen now that a unit's move is over. */
export function endMove(referee: Referee, unit: Unit, gait: Gait): void {
  for (const rule of referee.rules.on.moved) {
    const frames = rule.moved(referee, unit, gait);
    if (frames?.length) referee.queue(...frames);
  }
}

/** Queues whatever the rules want to happen now that a round of combat has been decided. */
export function endRound(referee: Referee, combatants: readonly { unit: UnitId }[]): void {
  for (const rule of referee.rules.on.fought) {
    const units = combatants.map(({ unit }) => unit);
    referee.queue(...(rule.fought(referee, units) ?? []));
  }
}

/** Queues whatever the rules want to happen at this moment. */
export function reach(referee: Referee, moment: keyof Moments): void {
  for (const rule of referee.rules.on[moment]) {
    const frames = rule[moment]?.(referee);
    if (frames?.length) referee.queue(...frames);
  }
}
