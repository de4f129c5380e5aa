import { z } from 'zod';
import { key, line, paragraph } from '../../../kernel/input.ts';

export const MAX_SECTORS = 5000;

const coordinate = z.number().min(-100_000).max(100_000);
const pointSchema = z.tuple([coordinate, coordinate]);

/** What the organiser may change about a sector at any time (MAP-2, MAP-3). */
export const sectorDetailsSchema = z.object({
  name: line(40),
  /** The id of one of the settings' terrain types. */
  terrain: key,
  localRule: paragraph(1000).optional(),
  /** The local rule is a benefit of whoever holds the sector, in their battles anywhere. */
  benefitsHolder: z.boolean().optional(),
  bonusVp: z.int().min(-20).max(20).optional(),
  /** The id of one of the settings' specials, or `unknown` to roll for it (MAP-24). */
  special: key.optional(),
});

const sectorSchema = sectorDetailsSchema.extend({
  id: key,
  neighbours: z.array(key).max(30),
  edge: z.boolean().optional(),
  /** One of a hive city's four sectors (MAP-22). */
  hive: z.boolean().optional(),
  centre: pointSchema,
  outline: z.array(pointSchema).min(3).max(200),
});

/** MAP-1. Drawn in a box from 0,0 to width,height, in which a sector is about 100 across. */
export const campaignMapSchema = z.object({
  width: z.number().positive().max(100_000),
  height: z.number().positive().max(100_000),
  sectors: z.array(sectorSchema).min(2).max(MAX_SECTORS),
});

export type SectorId = string;
export type Point = z.infer<typeof pointSchema>;
export type SectorDetails = z.infer<typeof sectorDetailsSchema>;
export type Sector = z.infer<typeof sectorSchema>;
export type CampaignMap = z.infer<typeof campaignMapSchema>;
