import type { PutBack } from './season.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

/** "Thu 14 Jan, 19:30", on the club's wall clock. */
export function sayDate(instant: number, zone: string): string {
  const format =
    formats.get(zone) ??
    new Intl.DateTimeFormat('en-GB', {
      timeZone: zone,
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: '2-digit',
      minute: '2-digit',
    });
  formats.set(zone, format);
  return format.format(instant);
}

export function sayPutBack({ why, from, was, to }: PutBack, zone: string): string {
  const [since, missed, next] = [from, was, to].map((instant) => sayDate(instant, zone));
  const cause = why === 'off' ? 'was offline from' : 'was restored to how it stood on';
  return `The club ${cause} ${since}, so the deadline of ${missed} is put back to ${next}.`;
}
