import { z } from 'zod';
import type { SeatId } from '../kernel/audience.ts';
import { line } from '../kernel/input.ts';

/** How a unit ended a battle. `half` is exactly half strength, or a damaged vehicle. */
export const FATES = ['intact', 'half', 'under-half', 'fled', 'destroyed'] as const;
export type Fate = (typeof FATES)[number];

export const unitReportSchema = z.object({
  name: line(210),
  /** The list's unit, where this is one of its models that fought alone. */
  squad: line(210).optional(),
  fate: z.enum(FATES),
  vehicle: z.boolean().optional(),
  /** Enemy units that it broke or destroyed in assault. */
  assaults: z.int().min(0).max(50).optional(),
  /** It achieved an objective. */
  objective: z.boolean().optional(),
  /** Its owner's pick for extra experience (CORE-112) or a veteran ability (CORE-114). */
  commended: z.boolean().optional(),
  /** The column of CORE-115 that it rolls on from now. */
  column: z.enum(['fieldcraft', 'melee', 'gunnery', 'vehicle']).optional(),
});

export type UnitReport = z.infer<typeof unitReportSchema>;

export const unitReportsSchema = z
  .array(unitReportSchema)
  .max(500)
  .refine(
    (units) => new Set(units.map((unit) => unit.name.toLowerCase())).size === units.length,
    'names a unit twice',
  );

/** What comes out of a battle, however it was fought. */
export interface Report {
  /** Nobody, in a draw. */
  winner: SeatId | null;
  /** Battle victory points. */
  score: Record<SeatId, number>;
  units: Record<SeatId, UnitReport[]>;
}

/** What is left of one unit of a list, by its id there. */
const remnantSchema = z.object({
  unit: z.string(),
  /** Models, and the Wounds that they have lost between them. */
  left: z.int(),
  wounds: z.int(),
  fled: z.boolean().optional(),
});

export type Remnant = z.infer<typeof remnantSchema>;

/** What a battle on a table tells the season that it belongs to, under the season's seats. */
export const tableReportSchema = z.object({
  winner: z.string().nullable(),
  score: z.record(z.string(), z.number()),
  units: z.record(z.string(), z.array(unitReportSchema)),
  /** In the mission's own terms, such as objectives held, if they were counted. */
  missionScore: z.record(z.string(), z.number()).optional(),
  remnants: z.record(z.string(), z.array(remnantSchema)).optional(),
  /** What the season's own rules kept count of. */
  tallies: z.record(z.string(), z.number()).optional(),
  because: z.string(),
  rule: z.templateLiteral([z.string(), '-', z.number()]),
  /** Each side had its own player, or a bot, on the virtual table, so there is nothing to confirm. */
  refereed: z.boolean(),
});

export type TableReport = z.infer<typeof tableReportSchema>;
