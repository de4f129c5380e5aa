import { z } from 'zod';
import { key, line } from '../../kernel/input.ts';

/** No table is larger, in inches. */
export const MAX_TABLE = 240;

const inches = z
  .number()
  .min(-MAX_TABLE)
  .max(2 * MAX_TABLE);
export const pointSchema = z.object({ x: inches, y: inches });

export const pieceSchema = z.object({
  id: key,
  name: line(60),
  /** How it is drawn. No rule reads it. */
  look: z.enum([
    'wood',
    'ruin',
    'crater',
    'wall',
    'hedge',
    'wire',
    'grass',
    'hill',
    'rock',
    'block',
    'water',
    'lava',
    'fortification',
    'wreck',
  ]),
  outline: z.array(pointSchema).min(3).max(40),
  /**
   * `flat` hides nothing. `low` is seen over, and covers what is behind it. `tall` is seen into and
   * out of, but not through. `solid` blocks sight.
   */
  height: z.enum(['flat', 'low', 'tall', 'solid']),
  /** CORE-21. */
  cover: z.int().min(2).max(6).optional(),
  /** Dangerous terrain is difficult too. */
  going: z.enum(['open', 'difficult', 'dangerous', 'impassable']),
  /** CORE-118 and CORE-119: what it does for those by it. */
  feature: z
    .enum([
      'defence-line',
      'shielded-pad',
      'unfurled-pad',
      'comms-relay',
      'ammunition-dump',
      'statue',
    ])
    .optional(),
  /** The side that built it. */
  builder: z.int().min(0).max(100).optional(),
});

export type Piece = z.infer<typeof pieceSchema>;
