import { z } from 'zod';
import { line } from '../../kernel/input.ts';
import { experienceSettingsSchema } from '../../season/experience-settings.ts';
import { sizesSchema } from '../../season/sizes/sizes.ts';
import { supplyPoints } from './map/star-map.ts';
import { BOMBARDMENTS, bombardmentSchema } from './tables/bombardments.ts';
import { FACILITIES, facilitySchema } from './tables/facilities.ts';
import { FINDS, findSchema } from './tables/finds.ts';
import { RACES, raceSchema } from './tables/races.ts';
import { RANDOM_EVENTS, randomEventSchema } from './tables/random-events.ts';

function table<Row extends { id: string }>(
  row: z.ZodType<Row>,
  rows: Row[],
  least = 1,
): z.ZodDefault<z.ZodType<Row[]>> {
  return z
    .array(row)
    .min(least)
    .max(100)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'has an id twice')
    .default(rows);
}

const words = (...usual: string[]): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(line(40)).max(100).default(usual);

/** Every default is the rulebook's. */
export const settingsSchema = z
  .strictObject({
    /** STAR-7. */
    turns: z.int().min(1).max(100).default(12),
    /** STAR-3. */
    fog: z.enum(['none', 'usual', 'full']).default('usual'),
    /** Each turn waits for an organiser to look it over before it is released. */
    review: z.boolean().default(false),
    /** STAR-40: the percentage of the gap to the leader's territory that is made up in supply. */
    catchUp: z.int().min(0).max(100).default(0),
    /** How far army lists are checked. With none, an army is just its points. */
    lists: z.enum(['none', 'points', 'full']).default('full'),
    /** CLUB-28. */
    sizes: sizesSchema.optional(),
    /** STAR-45. */
    limitFacilities: z.boolean().default(true),
    /** STAR-42: the club has an 8' x 8' table. */
    largeTable: z.boolean().default(true),
    /** STAR-48. */
    laserBesideSpaceport: supplyPoints.default(200),
    /** STAR-54. */
    bombardmentCost: supplyPoints.default(100),
    bombardmentStock: z.int().min(0).max(20).default(3),
    /** STAR-65: the size of the neutral army aboard. */
    hulkPoints: supplyPoints.min(1).default(500),
    /** Words that mark a unit, a model, a rule or wargear as such (STAR-19, STAR-61). */
    detectors: words('Acute Senses', 'Night Vision', 'Auspex', 'Scanner', 'Detector'),
    technicians: words(
      'Technician',
      'Techmarine',
      'Techpriest',
      'Enginseer',
      'Iron Priest',
      'Mek',
      'Mekboy',
      'Cryptek',
      'Tomb Spyder',
    ),
    experience: experienceSettingsSchema
      .extend({ system: z.enum(['off', 'abilities']).default('abilities') })
      .prefault({}),
    facilities: table(facilitySchema, FACILITIES),
    events: table(randomEventSchema, RANDOM_EVENTS, 0),
    finds: table(findSchema, FINDS),
    bombardments: table(bombardmentSchema, BOMBARDMENTS),
    races: table(raceSchema, RACES),
  })
  .superRefine(({ races, bombardments }, context) => {
    for (const [place, { name, bombardment, allies }] of races.entries()) {
      const stranger = Object.keys(allies).find((ally) => !races.some(({ id }) => id === ally));
      const fault = (message: string): void =>
        context.addIssue({ code: 'custom', path: ['races', place], message });
      if (stranger) fault(`${name} has the ally "${stranger}", which is no race`);
      if (bombardment && !bombardments.some(({ id }) => id === bombardment))
        fault(`${name} fires "${bombardment}", which is no bombardment`);
    }
  });

export type Settings = z.infer<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return structuredClone(settingsSchema.parse({}));
}
