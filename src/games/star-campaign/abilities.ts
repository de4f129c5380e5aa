import { z } from 'zod';
import { SPECIAL_RULE_IDS } from '../../forces/vocabulary.ts';
import { key, line, paragraph } from '../../kernel/input.ts';

const percent = z.int().min(-100).max(1000).optional();
const modifier = z.int().min(-6).max(6).optional();

/** STAR-6. Its name is its id. */
export const abilitySchema = z.strictObject({
  name: line(60),
  text: paragraph(2000).default(''),
  holder: z.union([z.strictObject({ seat: key }), z.strictObject({ race: key })]),
  /** SP a turn. */
  supply: z.int().min(-100_000).max(100_000).optional(),
  armyCost: percent,
  buildingCost: percent,
  bombardmentCost: percent,
  laserCost: percent,
  /** Turns added to a journey, which still takes at least one. */
  journeys: modifier,
  landsAnywhere: z.boolean().optional(),
  /** Added to the holder's rolls to find scouts. */
  detection: modifier,
  /** Taken from others' rolls to find the holder's scouts. */
  concealment: modifier,
  ignoresLasers: z.boolean().optional(),
  /** A special rule that all the holder's units have in battle. */
  grants: z.enum(SPECIAL_RULE_IDS).optional(),
});

export type SecretAbility = z.infer<typeof abilitySchema>;
