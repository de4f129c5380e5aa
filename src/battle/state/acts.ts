import { z } from 'zod';
import { key } from '../../kernel/input.ts';
import { pointSchema } from '../terrain/piece.ts';

export const MAX_UNIT_SIZE = 100;
const MAX_TOGETHER = 300;

export const idSchema = z.int().min(0).max(100_000);
const unit = idSchema;
const facing = z.number().min(-360).max(720);
export const posesSchema = z
  .array(pointSchema.extend({ model: idSchema, facing }))
  .min(1)
  .max(2 * MAX_UNIT_SIZE);
export const aimSchema = z.union([
  z.object({ to: pointSchema, facing: facing.optional(), reform: z.boolean().optional() }),
  z.object({ poses: posesSchema }),
]);

/** The answers to a `deploy` prompt. Any of them can be made again until the side is `done`. */
export const deploySchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('deploy'), unit, aim: aimSchema }),
  z.object({
    do: z.literal('reserve'),
    unit,
    arrival: z.enum(['edge', 'outflank', 'deep-strike']),
  }),
  /** Boards a transport or building, or joins a unit, wherever that starts. */
  z.object({ do: z.literal('attach'), unit, host: unit }),
  z.object({ do: z.literal('withdraw'), unit }),
  /** Deploys what is still waiting, to be looked over. */
  z.object({ do: z.literal('arrange') }),
  /** What is still waiting infiltrates, moves on in turn 1 (CORE-104), or is deployed for them. */
  z.object({ do: z.literal('done') }),
]);

const marchSchema = z.discriminatedUnion('do', [
  /** Also how a reserve arrives, and how a joined character leaves. */
  z.object({
    do: z.literal('move'),
    unit,
    aim: aimSchema,
    way: z.enum(['walk', 'turbo-boost']).optional(),
  }),
  z.object({ do: z.literal('run'), unit, aim: aimSchema }),
]);

/** The answers to a `phase` prompt. */
export const actSchema = z.discriminatedUnion('do', [
  ...marchSchema.options,
  /** One after another. One that can no longer be made when its turn comes is left out. */
  z.object({ do: z.literal('together'), acts: z.array(marchSchema).min(1).max(MAX_TOGETHER) }),
  /** Of the latest move in the trail. */
  z.object({ do: z.literal('adjust'), poses: posesSchema }),
  z.object({ do: z.literal('take-back') }),
  z.object({ do: z.literal('embark'), unit, target: unit }),
  z.object({ do: z.literal('disembark'), unit, to: pointSchema.optional() }),
  z.object({ do: z.literal('tank-shock'), unit, to: pointSchema }),
  z.object({
    do: z.literal('shoot'),
    unit,
    target: unit,
    /** By name. A model with none of them holds its fire. If left out, each uses its best. */
    weapons: z.array(z.string().max(200)).max(100).optional(),
    /** The model to centre blasts on. If left out, they go where they cover most. */
    at: idSchema.optional(),
  }),
  z.object({ do: z.literal('assault'), unit, target: unit }),
  /** One of the unit's `offersOf`: an order, an Act of Faith, smoke. */
  z.object({ do: z.literal('special'), unit, id: key, target: unit.optional() }),
  z.object({ do: z.literal('done') }),
]);

export type Deploy = z.infer<typeof deploySchema>;
export type March = z.infer<typeof marchSchema>;
export type Act = z.infer<typeof actSchema>;

/** What a unit can be told to do in a phase. */
export type Deed = 'move' | 'run' | 'embark' | 'disembark' | 'tank-shock' | 'shoot' | 'assault';
