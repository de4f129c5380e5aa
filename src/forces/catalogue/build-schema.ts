import { z } from 'zod';
import { line } from '../../kernel/input.ts';
import { allPicks, BUILD_LIMITS, BUILD_VERSION, type Build, type Picked } from './build.ts';

const id = z.int().min(1).max(1e9);
const pickShape = {
  id,
  option: z.string().max(2000),
  name: line(200),
  count: z.int().min(1).max(BUILD_LIMITS.count),
};

/** Nested a fixed number of times, so that a deeper build is refused without being walked. */
function picksSchema(levels: number): z.ZodType<Picked[]> {
  if (levels === 0) return z.array(z.never('is nested too deeply'));
  return z
    .array(z.object({ ...pickShape, picks: picksSchema(levels - 1) }))
    .max(BUILD_LIMITS.picks);
}

const unitSchema = z.object({
  ...pickShape,
  count: z.literal(1),
  picks: picksSchema(BUILD_LIMITS.depth - 1),
  promoted: z.object({ slot: line(200), rules: z.array(line(200)).max(10) }).optional(),
});

export const buildSchema: z.ZodType<Build> = z
  .object({
    version: z.literal(BUILD_VERSION),
    catalogueId: line(200),
    nextId: id,
    units: z.array(unitSchema).max(BUILD_LIMITS.units),
  })
  .superRefine(({ units, nextId }, context) => {
    const ids = allPicks(units).map((pick) => pick.id);
    if (ids.length > BUILD_LIMITS.picks) {
      context.addIssue(`A list can hold at most ${BUILD_LIMITS.picks} picks`);
    } else if (new Set(ids).size < ids.length || ids.some((each) => each >= nextId)) {
      context.addIssue('Every pick needs an id of its own, below nextId');
    }
  });
