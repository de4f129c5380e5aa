import { type Downtime, downtimeSchema } from '../kernel/downtime.ts';
import { addDays, HOUR, LEAST_NOTICE } from './calendar.ts';
import { movedTo, nextDeadline } from './deadlines.ts';
import { seasonCommand } from './events.ts';
import type { Clock } from './season.ts';

const QUARTER_HOUR = HOUR / 4;

/** Whole days, so that it keeps its hour. */
function withNotice(at: number, now: number, zone: string): number {
  let days = Math.max(1, Math.floor((now - at) / (24 * HOUR)));
  while (addDays(at, days, zone) < now + LEAST_NOTICE) days++;
  return addDays(at, days, zone);
}

/** CLUB-33. A deadline that players had a fair chance to meet stays where it is. */
function fairTime(clock: Clock, at: number, { why, from }: Downtime, now: number): number {
  if (at <= from) return at;
  // Or a club that is switched off every night would never reach a deadline that falls at night.
  if (why === 'off' && clock.putBack)
    return at > now ? at : Math.ceil((now + at - from) / QUARTER_HOUR) * QUARTER_HOUR;
  // What was sent after the backup has to be sent again.
  const tooSoon = why === 'restored' ? LEAST_NOTICE : Math.min(HOUR, now - from);
  return at > now + tooSoon ? at : withNotice(at, now, clock.zone);
}

export const makeUpTime = seasonCommand({
  by: 'host',
  args: downtimeSchema,
  run({ state, now, announce }, downtime) {
    const { clock, status } = state;
    if (downtime.why === 'moved') {
      // CLUB-35: nobody has a seat yet.
      if (status === 'running' && clock.pausedAt === null)
        announce({ type: 'paused', at: downtime.from });
      return;
    }
    const due = nextDeadline(state);
    if (!due?.at) return;
    const to = fairTime(clock, due.at, downtime, now);
    if (to === due.at) return;
    const putBack = { ...downtime, was: due.at, to };
    announce({ type: 'deadline-put-back', putBack, ...movedTo(clock, to) });
  },
});
