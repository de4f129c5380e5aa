import { z } from 'zod';
import type { Deadline } from '../kernel/prompt.ts';
import { refuse } from '../kernel/refusal.ts';
import {
  addDays,
  HOUR,
  instantOf,
  LEAST_NOTICE,
  nextSlot,
  scheduleSchema,
  wallTimeSchema,
  zoneSchema,
} from './calendar.ts';
import { type SeasonPlay, seasonCommand } from './events.ts';
import type { Clock, Season } from './season.ts';

type Step = NonNullable<Clock['step']>;

function stepDue({ schedule, zone }: Clock, kind: Step['for'], now: number): number | null {
  if (!schedule) return null;
  if (kind === 'pick') return now + schedule.pickHours * HOUR;
  return nextSlot(schedule.orders, now + LEAST_NOTICE, zone);
}

/** The schedule's first end of a turn that leaves time for battles after `from`. */
function turnDue({ schedule, zone }: Clock, from: number): number | null {
  return schedule && nextSlot(schedule.battles, from + LEAST_NOTICE, zone, schedule.weeks - 1);
}

/** The turn's end, put back if need be so that there is time for battles after `from`. */
function turnAfter(clock: Clock, from: number): Deadline | null {
  const { turn } = clock;
  if (!turn?.at || turn.at > from + LEAST_NOTICE) return turn;
  return { id: turn.id, at: turnDue(clock, from) };
}

/** Both deadlines, once the one that falls next has been moved. */
export function movedTo(clock: Clock, at: number): Pick<Clock, 'step' | 'turn'> {
  const { step, turn } = clock;
  if (step) return { step: { ...step, at }, turn: turnAfter(clock, at) };
  return { step, turn: turn && { id: turn.id, at } };
}

/** The deadline that falls next. None does during a pause. */
export function nextDeadline({ clock }: Pick<Season, 'clock'>): Deadline | null {
  return clock.pausedAt === null ? (clock.step ?? clock.turn) : null;
}

/** A deadline as a prompt shows it: without its time during a pause. */
export function promptDeadline({ clock }: Season, which: 'step' | 'turn'): Deadline | null {
  const deadline = clock[which];
  return deadline && { id: deadline.id, at: clock.pausedAt === null ? deadline.at : null };
}

interface TurnPlan {
  id: string;
  /** The id of the deadline for orders, if the turn has any. */
  orders?: string;
  /** Postponed battles get a whole further turn, even when the last one ended early. */
  carriesBattles: boolean;
}

export function planTurn(play: SeasonPlay, { id, orders, carriesBattles }: TurnPlan): void {
  const { clock } = play.state;
  const step = orders
    ? { id: orders, for: 'orders' as const, at: stepDue(clock, 'orders', play.now) }
    : null;
  const from = Math.max(step?.at ?? play.now, (carriesBattles && clock.turn?.at) || 0);
  play.announce({ type: 'deadlines-set', step, turn: { id, at: turnDue(clock, from) } });
}

/** Starts one player's time to choose. */
export function planPick(play: SeasonPlay, id: string): void {
  const { clock } = play.state;
  const at = stepDue(clock, 'pick', play.now);
  play.announce({
    type: 'deadlines-set',
    step: { id, for: 'pick', at },
    turn: turnAfter(clock, at ?? play.now),
  });
}

/** Leaves only the turn's end. */
export function planBattles(play: SeasonPlay): void {
  play.announce({ type: 'deadlines-set', step: null, turn: turnAfter(play.state.clock, play.now) });
}

/** CLUB-4. */
export const deadlineCommands = {
  'set-schedule': seasonCommand({
    by: 'organiser',
    args: z.object({ zone: zoneSchema, schedule: scheduleSchema.nullable() }),
    run(play, { zone, schedule }) {
      play.announce({ type: 'schedule-set', zone, schedule });
      const { clock } = play.state;
      const step = clock.step && { ...clock.step, at: stepDue(clock, clock.step.for, play.now) };
      const turn = clock.turn && { ...clock.turn, at: turnDue(clock, step?.at ?? play.now) };
      play.announce({ type: 'deadlines-set', step, turn });
    },
  }),

  /** To a stated time, not by an amount, so that doing it twice is doing it once. */
  extend: seasonCommand({
    by: 'organiser',
    args: z.object({ deadline: z.string().max(200), to: wallTimeSchema }),
    run(play, args) {
      const { clock } = play.state;
      if (clock.pausedAt !== null) refuse('paused', 'Resume play first.', 'CLUB-4');
      const current = nextDeadline(play.state);
      if (current?.id !== args.deadline) refuse('stale', 'That deadline has already passed.');
      const to = instantOf(args.to, clock.zone);
      if (to <= play.now)
        refuse('in-the-past', 'That time has passed. Choose one to come.', 'CLUB-4');
      if (to === current.at) return;
      play.announce({ type: 'deadline-moved', to, ...movedTo(clock, to) });
    },
  }),

  pause: seasonCommand({
    by: 'organiser',
    args: z.object({}),
    run(play) {
      if (play.state.status !== 'running') refuse('not-running', 'Nothing is running to pause.');
      if (play.state.clock.pausedAt === null) play.announce({ type: 'paused', at: play.now });
    },
  }),

  resume: seasonCommand({
    by: 'organiser',
    args: z.object({}),
    run(play) {
      const { pausedAt, step, turn, zone } = play.state.clock;
      if (pausedAt === null) return;
      // Whole days, so that deadlines keep their hour. A short pause moves only one that it overran.
      const days = Math.round((play.now - pausedAt) / (24 * HOUR));
      const first = (step ?? turn)?.at;
      const overrun = first && addDays(first, days, zone) <= play.now ? 1 : 0;
      const later = (at: number | null): number | null => at && addDays(at, days + overrun, zone);
      play.announce({
        type: 'resumed',
        step: step && { ...step, at: later(step.at) },
        turn: turn && { ...turn, at: later(turn.at) },
      });
    },
  }),
};
