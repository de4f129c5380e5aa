import { z } from 'zod';
import { armyListSchema } from '../../forces/army-list.ts';
import { key, line, paragraph } from '../../kernel/input.ts';
import { settingsSchema } from '../state/settings.ts';
import { variantSchema } from '../state/variant.ts';
import { MAX_TABLE, pieceSchema } from '../terrain/piece.ts';
import { MAX_COVERAGE, THEMES } from '../terrain/themes.ts';
import { blanksSchema } from './blanks.ts';

export const MAX_SIDES = 8;
export const MAX_SEATS_A_SIDE = 6;
export const MAX_PIECES = 200;
export const MAX_BUILDINGS = 8;
export const MIN_TABLE = 24;

const name = line(40);
const inches = z.number().min(MIN_TABLE).max(MAX_TABLE);

export const themeSchema = z.enum(Object.keys(THEMES));
/** The share of the table that terrain covers. */
export const coverageSchema = z.number().min(0).max(MAX_COVERAGE);
export const seedSchema = z.union([line(100), z.int()]);

/** Neither the founder's nor a bot's, it is left open. */
const seatSchema = z
  .object({
    name: name.optional(),
    founder: z.boolean().optional(),
    bot: key.optional(),
    /** Units that only this seat commands. */
    list: armyListSchema.optional(),
  })
  .refine(({ founder, bot }) => !(founder && bot), "cannot be both the founder's and a bot's");

const sideSchema = z.object({
  /** If left out, it goes by the name of its first seat. */
  name: name.optional(),
  /** Units that its seats share. */
  list: armyListSchema.optional(),
  /** At a real table, in place of a list. */
  blanks: blanksSchema.optional(),
  seats: z.array(seatSchema).min(1).max(MAX_SEATS_A_SIDE),
});

/** What is left out of its size and coverage is as the mission has it. */
const tableSchema = z.object({
  width: inches.optional(),
  depth: inches.optional(),
  real: z.boolean().default(false),
  theme: themeSchema.optional(),
  coverage: coverageSchema.optional(),
  seed: seedSchema.optional(),
  /** In place of generated terrain. */
  terrain: z
    .array(pieceSchema)
    .max(MAX_PIECES)
    .refine(
      (pieces) => new Set(pieces.map(({ id }) => id)).size === pieces.length,
      'must give each piece an id of its own',
    )
    .optional(),
  /** That nobody owns, and anybody can occupy (CORE-74). */
  buildings: z.int().min(0).max(MAX_BUILDINGS).default(0),
});

const extraRuleSchema = z.object({
  rule: z.templateLiteral([z.string().regex(/^[A-Z]{1,12}$/), '-', z.int()]),
  seat: key.optional(),
  parameters: z.record(key, z.union([line(200), z.number()])).optional(),
  title: line(200),
  text: paragraph(4000),
});

export const battleSetupSchema = z.object({
  title: line(80).optional(),
  mission: key.default('standard'),
  deployment: key.optional(),
  settings: settingsSchema.prefault({}),
  pointsLimit: z.int().min(1).max(100_000).optional(),
  variant: variantSchema.optional(),
  /** Against the mission's list rules. A seat whose list breaks one waits for a waiver. */
  checkLists: z.boolean().default(false),
  /** Units keep their ids in their lists, so that a campaign can be told what became of each. */
  tracked: z.boolean().optional(),
  extraRules: z.array(extraRuleSchema).max(500).default([]),
  table: tableSchema.prefault({}),
  sides: z.array(sideSchema).min(2).max(MAX_SIDES),
});

/** As it is sent. */
export type BattleSetup = z.input<typeof battleSetupSchema>;
/** With every default filled in. */
export type ParsedSetup = z.output<typeof battleSetupSchema>;
