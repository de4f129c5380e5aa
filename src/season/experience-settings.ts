import { z } from 'zod';
import { line } from '../kernel/input.ts';

const amount = z.int().min(0).max(10_000);
const column = (...abilities: string[]): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(line(60)).length(6, 'needs one ability for each face of a D6').default(abilities);

/** CORE-112 to CORE-115 are unconfirmed defaults, so every number in them is a setting. */
export const experienceSettingsSchema = z.strictObject({
  /** `points` is CORE-112 and CORE-113; `abilities` is CORE-114. */
  system: z.enum(['off', 'points', 'abilities']).default('points'),
  tookPart: amount.default(100),
  won: amount.default(100),
  perAssault: amount.default(100),
  objective: amount.default(100),
  /** Times a D3, for one unit of the owner's choice. */
  commended: amount.default(50),
  /** Times a D3, lost at half strength or less. */
  mauled: amount.default(100),
  destroyed: amount.default(100),
  perHonour: amount.min(1).default(1000),
  honourCostPercent: z.int().min(0).max(100).default(10),
  /** CORE-114. Otherwise the newest ability is lost. */
  ownerPicksLoss: z.boolean().default(true),
  /** CORE-115. */
  table: z
    .strictObject({
      fieldcraft: column(
        'Infiltrate',
        'Move Through Cover or Skilled Rider',
        'Stealth',
        'Scouts',
        'Fleet',
        'Fearless',
      ),
      melee: column(
        'Feel No Pain',
        'Furious Charge',
        'Counter-attack',
        'Hit & Run',
        'Preferred Enemy',
        'Fearless',
      ),
      gunnery: column(
        'Night Vision',
        'Relentless',
        'Relentless',
        'Tank Hunters',
        'Tank Hunters',
        'Fearless',
      ),
      vehicle: column(
        '+1 BS',
        'Re-rolls terrain tests',
        'Re-rolls terrain tests',
        'Ignores Shaken',
        'Ignores Shaken',
        '+1 to every AV (max 14)',
      ),
    })
    .prefault({}),
});

export type ExperienceSettings = z.infer<typeof experienceSettingsSchema>;
export type Column = keyof ExperienceSettings['table'];
