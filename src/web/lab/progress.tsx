import type { ReactElement } from 'react';
import { counted, figure } from '../../forces/checks/wording.ts';
import type { RunStatus, RunSummary } from '../../store/lab.ts';

const WORDS: Record<RunStatus, string> = {
  running: 'Playing:',
  done: 'Finished:',
  cancelled: 'Cancelled after',
  failed: 'Stopped by a fault after',
};

export function sayProgress({ status, played, games }: RunSummary): string {
  const of = status === 'done' ? '' : `${figure(played)} of `;
  return `${WORDS[status]} ${of}${counted(games, 'game')}`;
}

export function Progress({ run }: { run: RunSummary }): ReactElement | false {
  return (
    run.status === 'running' && (
      <progress
        className="lab-progress"
        aria-label="Games played"
        value={run.played}
        max={run.games}
      />
    )
  );
}
