import { z } from 'zod';
import { ORGANISER } from '../../../kernel/audience.ts';
import { downtimeSchema } from '../../../kernel/downtime.ts';
import type { Deadline, Question } from '../../../kernel/prompt.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { MINUTE } from './apply.ts';
import { type LeagueEvent, type LeaguePlay, leagueCommand } from './events.ts';
import type { League, RoundClock } from './league.ts';
import { roundInPlay } from './schedule.ts';
import { MAX_ROUND_MINUTES } from './settings.ts';

/** KT-5. */
export function timeDeadline(league: League): Deadline | null {
  const round = roundInPlay(league);
  if (round?.clock.is !== 'running') return null;
  return { id: `time:${round.number}`, at: round.clock.endsAt };
}

function setClock({ state, now, announce }: LeaguePlay, clock: RoundClock): void {
  announce({ type: 'clock-set', round: state.turn, clock, at: now });
}

function clockAfter(
  clock: RoundClock,
  now: number,
  to: 'start' | 'stop' | 'call' | number,
): RoundClock | undefined {
  if (typeof to === 'number') {
    const left = to * MINUTE;
    return 'left' in clock ? { is: clock.is, left } : { is: 'running', endsAt: now + left };
  }
  if (to === 'call') return clock.is === 'up' ? undefined : { is: 'up' };
  if (to === 'start')
    return 'left' in clock ? { is: 'running', endsAt: now + clock.left } : undefined;
  if (clock.is !== 'running') return undefined;
  return { is: 'stopped', left: Math.max(0, clock.endsAt - now) };
}

/** A number is the minutes to leave on it, not to add, so that doing it twice is doing it once. */
export const clockCommand = leagueCommand({
  by: 'organiser',
  args: z.object({
    round: z.int().min(1),
    to: z.union([z.enum(['start', 'stop', 'call']), z.int().min(1).max(MAX_ROUND_MINUTES)]),
  }),
  run(play, args) {
    const round = roundInPlay(play.state);
    if (round?.number !== args.round) refuse('stale', `Round ${args.round} is over.`);
    const clock = clockAfter(round.clock, play.now, args.to);
    if (clock) setClock(play, clock);
  },
});

/** CLUB-34: the tables may have played on meanwhile, and only the organiser can tell. */
export const makeUpTime = leagueCommand({
  by: 'host',
  args: downtimeSchema,
  run(play, { why, from }) {
    const endsAt = timeDeadline(play.state)?.at;
    if (!endsAt || endsAt <= from || (why === 'off' && endsAt > play.now)) return;
    setClock(play, { is: 'stopped', left: endsAt - from, why });
  },
});

const callTime = (play: LeaguePlay): void => setClock(play, { is: 'up' });

export const timeQuestion: Question<League, LeagueEvent> = {
  public: true,
  answer: z.unknown(),
  open(league) {
    const deadline = timeDeadline(league);
    if (!deadline) return [];
    const title = `Round ${league.turn} is on the clock`;
    return [{ id: deadline.id, seats: [ORGANISER], title, action: 'Open the desk', deadline }];
  },
  resolve: callTime,
  byDefault: callTime,
};
