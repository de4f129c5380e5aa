import type { Findings } from '../bots/lab/findings.ts';
import { play, type Task } from '../bots/lab/play.ts';

const COMMAND = process.ppid;

/** If the command is killed, nobody wants the rest of the batch. */
function endIfOrphaned(): void {
  if (process.ppid !== COMMAND) process.exit();
}

export default function playTask(task: Task): Findings {
  return play(task, endIfOrphaned);
}
