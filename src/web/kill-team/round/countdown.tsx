import { type ReactElement, useEffect, useState } from 'react';
import type { RoundClock } from '../../../games/kill-team/league/league.ts';
import { DOWNTIME_WORDS } from '../../../kernel/downtime.ts';
import { clubTime } from '../../shared/time.ts';

const LAST_MINUTES = 5 * 60_000;

/** The club's time, every so many milliseconds. */
export function useNow(every: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return clubTime();
}

export function timeLeft(clock: RoundClock, now: number): number {
  if (clock.is === 'up') return 0;
  return clock.is === 'running' ? Math.max(0, clock.endsAt - now) : clock.left;
}

function digits(left: number): string {
  const seconds = Math.ceil(left / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const CAPTIONS = {
  waiting: 'Not started',
  stopped: 'Paused',
  running: 'left',
  up: 'Finish the game turn',
};

export function Countdown({ clock }: { clock: RoundClock }): ReactElement {
  const left = timeLeft(clock, useNow(500));
  const why = 'why' in clock && clock.why && `. ${DOWNTIME_WORDS[clock.why]}`;
  return (
    <p className={`countdown ${left < LAST_MINUTES ? 'bad' : ''}`} role="timer">
      <b>{left === 0 ? 'Time' : digits(left)}</b>{' '}
      <span className="faint">
        {CAPTIONS[left === 0 ? 'up' : clock.is]}
        {why}
      </span>
    </p>
  );
}
