import { getPriority, setPriority } from 'node:os';
import type { Findings } from '../../bots/lab/findings.ts';
import { play, type Task } from '../../bots/lab/play.ts';
import { replay, type Showing } from '../../bots/lab/replay.ts';

export interface Job<Input> {
  input: Input;
  priority: number;
}

/** A process may give way more than it does, but never less. */
function giveWay(priority: number): void {
  setPriority(Math.max(priority, getPriority()));
}

export function batch({ input, priority }: Job<Task>): Findings {
  giveWay(priority);
  return play(input);
}

/** As JSON, which the server passes on unread. */
export function show({ input, priority }: Job<Showing>): string {
  giveWay(priority);
  return JSON.stringify(replay(input));
}
