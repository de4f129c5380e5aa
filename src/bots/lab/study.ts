import { z } from 'zod';
import { variantSchema } from '../../battle/state/variant.ts';
import { armyListSchema } from '../../forces/army-list.ts';
import { scenarioSchema } from '../../games/heroic/scenario/scenario.ts';
import { key, line } from '../../kernel/input.ts';
import { MAX_DESIGNS, MAX_FORCES, MAX_GAMES } from './limits.ts';

const designSchema = z.object({
  /** A mission, an event or a shipped scenario. With a `scenario`, it is only a name for that. */
  subject: key,
  scenario: scenarioSchema.optional(),
  variant: variantSchema.optional(),
  /** Lists, or the ids of sample armies. Samples fill any gap. */
  forces: z
    .array(z.union([key, armyListSchema]))
    .max(MAX_FORCES)
    .optional(),
  /** All at one table, the first against itself, or each against every other in turn. */
  pairing: z.enum(['together', 'mirror', 'round-robin']).optional(),
  /** One for all, or one for each. */
  bots: z.array(key).max(MAX_FORCES).optional(),
  /** By the names of the subject's dials. */
  settings: z.record(key, z.union([z.number(), z.boolean(), line(64)])).optional(),
});

/** What the lab is asked: several designs are played with the same seeds, and compared. */
export const studySchema = z.object({
  designs: z.array(designSchema).min(1).max(MAX_DESIGNS),
  games: z.int().min(1).max(MAX_GAMES),
  seed: line(100).default('1'),
});

export type Design = z.infer<typeof designSchema>;
export type Study = z.infer<typeof studySchema>;
