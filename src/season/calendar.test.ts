import { expect, test } from 'vitest';
import { addDays, instantOf, nextSlot } from './calendar.ts';

const LONDON = 'Europe/London';
const utc = (instant) => new Date(instant).toISOString().slice(0, 16);
const sunday = (time) => ({ weekday: 7, time });

// British clocks go forward at 01:00 UTC on 28 March 2027, and back at 01:00 UTC on 31 October.
test.each([
  ['2027-03-20T00:00Z', '20:00', '2027-03-21T20:00'],
  ['2027-03-21T20:00Z', '20:00', '2027-03-28T19:00'],
  ['2027-10-24T19:00Z', '20:00', '2027-10-31T20:00'],
  ['2027-03-27T00:00Z', '01:30', '2027-03-28T01:30'],
  ['2027-10-30T00:00Z', '01:30', '2027-10-31T00:30'],
])('CLUB-4: after %s, Sunday %s in London is %s UTC', (after, time, expected) => {
  expect(utc(nextSlot(sunday(time), Date.parse(after), LONDON))).toBe(expected);
});

test("CLUB-4: the day of the week is the club's, not Greenwich's", () => {
  const saturdayEvening = Date.parse('2027-01-09T20:00Z');
  expect(utc(nextSlot(sunday('08:00'), saturdayEvening, 'Pacific/Auckland'))).toBe(
    '2027-01-16T19:00',
  );
});

test('CLUB-4: a day later is the same hour, even when that is 23 hours on', () => {
  expect(utc(addDays(instantOf('2027-03-27T20:00', LONDON), 1, LONDON))).toBe('2027-03-28T19:00');
});
