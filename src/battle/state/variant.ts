import { z } from 'zod';
import { key, line, paragraph } from '../../kernel/input.ts';

export const MAX_ORDERS = 12;
export const MAX_TEXT = 4000;

export const VARIANT_FORMAT = { format: 'warclerk-variant', version: 1 } as const;

const ownRule = z.object({ name: line(60), text: paragraph(MAX_TEXT).min(1, 'cannot be empty') });

/** A club's own version of a rule set. A battle or a list keeps a copy, which later edits leave alone. */
export const variantSchema = z.object({
  format: z.literal(VARIANT_FORMAT.format),
  version: z.literal(VARIANT_FORMAT.version, {
    error: ({ input }) =>
      typeof input === 'number' && input > VARIANT_FORMAT.version
        ? 'is from a newer Warclerk. Update to open it'
        : undefined,
  }),
  /** The id of the rule set's list rules, which its missions name too. */
  of: key,
  name: line(60),
  /** In place of the usual list limits. */
  limits: z.record(key, z.union([z.int(), z.boolean()])).default({}),
  /** In place of the missions' usual ones. */
  figures: z.record(key, z.int()).default({}),
  /** For the players to judge. */
  mission: ownRule.optional(),
  orders: z.array(ownRule).max(MAX_ORDERS).default([]),
});

export type Variant = z.infer<typeof variantSchema>;
