import { z } from 'zod';
import {
  MAX_PIECES,
  MAX_SEATS_A_SIDE,
  MAX_SIDES,
  MIN_TABLE,
  themeSchema,
} from '../../../battle/lobby/setup.ts';
import { MAX_TABLE, pieceSchema, pointSchema } from '../../../battle/terrain/piece.ts';
import { modelGroupSchema, weaponSchema } from '../../../forces/army-list.ts';
import { key, line, paragraph } from '../../../kernel/input.ts';
import { giftSchema, objectiveSchema } from './parts.ts';

const side = z.number().min(MIN_TABLE).max(MAX_TABLE);
const postSchema = pointSchema.extend({ facing: z.number().min(0).max(360).default(0) });

/** HERO-19: any profile, and no points. */
export const castSchema = modelGroupSchema.extend({
  /** HERO-15: its player picks one of these, which it carries as well as its `weapons`. */
  choices: z.array(weaponSchema).max(20).default([]),
  /** HERO-14: every model of the group has them, so a hero is a group of one. */
  gifts: z.array(giftSchema).max(10).default([]),
});

export const bandSchema = z.object({
  /** Unique in the scenario. */
  id: key,
  name: line(80),
  models: z.array(castSchema).min(1).max(50),
  /** HERO-11. */
  heroic: z.boolean().default(false),
  /** HERO-1: its models are sentries, one at each post. */
  posts: z.array(postSchema).max(50).default([]),
  /** Where it starts. With neither this nor posts, its player deploys it in the side's zone. */
  at: postSchema.optional(),
});

const roleSchema = z.object({
  name: line(40),
  /** For this player alone. */
  briefing: paragraph(8000).optional(),
  units: z.array(bandSchema).max(50),
  objectives: z.array(objectiveSchema).max(10).default([]),
});

const partySchema = z.object({
  name: line(40),
  edge: z.enum(['top', 'right', 'bottom', 'left']),
  /** How far in from its edge it may deploy. */
  zone: z.number().min(1).max(MAX_TABLE).default(12),
  /** HERO-16. */
  players: z.array(roleSchema).min(1).max(MAX_SEATS_A_SIDE),
});

/** A heroic game as its game master wrote it. The sides play in the order given. */
export const scenarioSchema = z.object({
  name: line(80),
  /** For everyone. */
  story: paragraph(8000).optional(),
  /** For the game master alone. */
  notes: paragraph(8000).optional(),
  table: z.object({
    width: side,
    depth: side,
    theme: themeSchema,
    terrain: z.array(pieceSchema).max(MAX_PIECES).default([]),
  }),
  /** HERO-17. */
  sequence: z.enum(['ordinary', 'semi-simultaneous']).default('ordinary'),
  turns: z.int().min(1).max(30).default(8),
  /** CORE-75. */
  night: z.boolean().default(false),
  /** HERO-6: inches added to every sentry's spotting distance. */
  visibility: z.number().min(-48).max(48).default(0),
  sides: z.array(partySchema).min(2).max(MAX_SIDES),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type Party = z.infer<typeof partySchema>;
export type Role = z.infer<typeof roleSchema>;
export type Band = z.infer<typeof bandSchema>;
export type Cast = z.infer<typeof castSchema>;
