import type { Frame } from './frame.ts';
import { memo } from './memo.ts';
import type { GameEvent, Play } from './play.ts';
import { must } from './refusal.ts';

/**
 * What follows a step. One that waits is run again after every command, so it must only look.
 * A `call` runs to its end before this procedure goes on at `go`.
 */
export type Next<Locals> = 'wait' | 'done' | { go: string; locals?: Locals; call?: Frame };

export type Procedure<State, Event extends GameEvent, Locals = unknown> = Record<
  string,
  { step(play: Play<State, Event>, locals: Locals): Next<Locals> }['step']
>;

/** Far more than any command needs; it turns a rule that loops into an error instead of a hang. */
const MAX_STEPS = 1_000_000;

/** Maps are several times quicker to look in than objects with so many keys. */
const stepsOf = memo(
  (procedures: Record<string, Procedure<unknown, GameEvent>>) =>
    new Map(Object.entries(procedures).map(([id, steps]) => [id, new Map(Object.entries(steps))])),
);

/** Runs the top frame until one waits. Frames are replaced, never changed, so copies stay true. */
export function advance(
  procedures: Record<string, Procedure<unknown, GameEvent>>,
  frames: Frame[],
  play: Play<unknown, GameEvent>,
): void {
  const known = stepsOf(procedures);
  let procedure: string | undefined;
  let own: ReturnType<typeof known.get>;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const depth = frames.length - 1;
    const frame = frames[depth];
    if (!frame) return;
    if (frame.procedure !== procedure) own = known.get(frame.procedure);
    procedure = frame.procedure;
    const step = must(own?.get(frame.step), frame.step);
    const next = step(play, frame.locals);
    if (next === 'wait') {
      if (frames.length - 1 === depth) return;
    } else if (next === 'done') {
      // By hand, as `splice` is slow and makes an array.
      for (let at = depth + 1; at < frames.length; at++) frames[at - 1] = frames[at] as Frame;
      frames.pop();
    } else {
      const { locals = frame.locals } = next;
      frames[depth] = { procedure: frame.procedure, step: next.go, locals };
      if (!next.call) continue;
      if (frames.length === depth + 1) frames.push(next.call);
      else frames.splice(depth + 1, 0, next.call);
    }
  }
  throw new Error(`Procedure ${frames.at(-1)?.procedure} never waits`);
}
