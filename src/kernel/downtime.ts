import { z } from 'zod';

/**
 * Why nobody could reach a game `from` some time until now: its club was off or asleep, was restored
 * to a backup made then, or the game was exported then. The host gives it as `make-up-time`.
 */
export const downtimeSchema = z.object({
  why: z.enum(['off', 'restored', 'moved']),
  from: z.int().min(0),
});

export type Downtime = z.infer<typeof downtimeSchema>;

export const DOWNTIME_WORDS: Record<Downtime['why'], string> = {
  off: 'The club was offline',
  restored: 'The club was restored from a backup',
  moved: 'This was moved from another club',
};
