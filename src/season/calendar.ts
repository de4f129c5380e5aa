import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';

export const HOUR = 3_600_000;

/** A deadline never falls sooner than this after it is set, so that nobody sleeps through it. */
export const LEAST_NOTICE = 12 * HOUR;

const slotSchema = z.object({
  /** 1 is Monday. */
  weekday: z.int().min(1).max(7),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 20:00'),
});

export const scheduleSchema = z.object({
  orders: slotSchema,
  battles: slotSchema,
  /** The length of a turn. */
  weeks: z.int().min(1).max(8),
  /** Each player's time when they choose one after another. */
  pickHours: z.int().min(1).max(336),
});

export type WeeklySlot = z.infer<typeof slotSchema>;
export type Schedule = z.infer<typeof scheduleSchema>;

function isZone(zone: string): boolean {
  try {
    // Browsers draw the dates, and not all of them take an offset for a zone.
    return /^[a-z]/i.test(inZone(0, zone).timeZoneId) && !zone.includes(':');
  } catch {
    return false;
  }
}

export const zoneSchema = z
  .string()
  .max(64)
  .refine(isZone, 'must be a time zone such as Europe/London');

/** A date and time on the club's wall clock: `2027-01-14T19:30`. */
export const wallTimeSchema = z.iso
  .datetime({
    local: true,
    precision: -1,
    error: 'must be a date and time such as 2027-01-14T19:30',
  })
  .refine((text) => !text.endsWith('Z'), "must be in the club's own time, without a Z");

function inZone(instant: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
}

export function instantOf(wallTime: string, zone: string): number {
  return Temporal.PlainDateTime.from(wallTime).toZonedDateTime(zone).epochMilliseconds;
}

export function wallTimeOf(instant: number, zone: string): string {
  return inZone(instant, zone).toPlainDateTime().toString({ smallestUnit: 'minute' });
}

/** By the calendar, so that the hour stays the same across a clock change. */
export function addDays(instant: number, days: number, zone: string): number {
  return inZone(instant, zone).add({ days }).epochMilliseconds;
}

/** The first time that the slot comes round after an instant, or `weeksLater` weeks after that. */
export function nextSlot(slot: WeeklySlot, after: number, zone: string, weeksLater = 0): number {
  const today = inZone(after, zone).toPlainDate();
  const at = (days: number): number =>
    today.add({ days }).toZonedDateTime({ timeZone: zone, plainTime: slot.time }).epochMilliseconds;
  const days = (slot.weekday - today.dayOfWeek + 7) % 7;
  return at(days + (at(days) > after ? 0 : 7) + 7 * weeksLater);
}
