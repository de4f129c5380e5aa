import { z } from 'zod';
import type { Stage } from '../../kernel/cases/dialect.ts';
import { accept } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { instantOf, wallTimeSchema, zoneSchema } from '../calendar.ts';
import type { SeasonView } from '../view.ts';

const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** "2027-01-14 19:30". */
export const wallTime = z
  .string('needs a date and time such as 2027-01-14 19:30')
  .transform((text) => text.replace(' ', 'T'))
  .pipe(wallTimeSchema);

/** "Wednesday 20:00". */
const slot = z
  .string()
  .regex(/^(mon|tue|wed|thu|fri|sat|sun)\w* \S+$/i, 'needs a day and time such as Sunday 20:00')
  .transform((text) => ({
    weekday: WEEKDAYS.indexOf(text.slice(0, 3).toLowerCase()) + 1,
    time: text.split(' ')[1],
  }));

export const writtenSchedule = z.strictObject({
  orders: slot,
  battles: slot,
  weeks: z.number().default(1),
  pickHours: z.number().default(24),
});

/** What the position of any campaign or league may say. */
export const seasonPosition = z.strictObject({
  turn: z.int().min(0).max(100).default(1),
  settings: z.unknown().optional(),
  zone: zoneSchema.default('UTC'),
  now: wallTime.prefault('2027-01-04 12:00'),
  schedule: writtenSchedule.nullable().default(null),
});

export function instantIn({ clock }: SeasonView, written: unknown): number {
  return instantOf(accept(wallTime, written), clock.zone);
}

export function passTurns(stage: Stage<SeasonView>, turn: number): void {
  while (stage.view().turn < turn) {
    if (stage.view().status === 'finished') refuse('bad-case', `It ends before turn ${turn}.`);
    stage.hurry();
  }
}

/** Seats the players, and lets deadlines pass until the turn begins. Turn 0 is the sign-up. */
export function playUpTo(stage: Stage<SeasonView>, players: string[], turn: number): void {
  for (const player of players) stage.run({ type: 'join' }, player);
  if (turn > 0) stage.run({ type: 'start' });
  passTurns(stage, turn);
}
