import { distance, heading, middle, type Point } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import { COHERENCY } from './coherency.ts';
import { inRanks } from './formation.ts';
import { mend } from './mending.ts';
import { leastBy, sortedBy } from './nearness.ts';
import { Plan } from './plan.ts';

/** Between neighbours in the ranks. */
const GAP = 1;

function ranksOf(models: readonly Model[], centre: Point, facing: number): Point[] {
  return inRanks(models, { centre, facing, gap: GAP, coherency: COHERENCY, fits: () => true });
}

function spreadOf(points: readonly Point[]): number {
  const centre = middle(points);
  return Math.max(...points.map((point) => distance(point, centre)));
}

/** Whether forming ranks would draw it in by enough to be worth offering. */
export function isStrungOut(models: readonly Model[]): boolean {
  if (models.length < 3 || models.some(({ hull }) => hull)) return false;
  return spreadOf(models) > spreadOf(ranksOf(models, middle(models), 0)) + GAP;
}

/** TABLE-10: in ranks about the place where that plan would leave it, as far as each can reach. */
export function reform(marched: Plan, models: readonly Model[]): Plan {
  const [from, centre] = [middle(models), middle(marched.stands)];
  const facing = distance(from, centre) > GAP ? heading(from, centre) : (models[0]?.facing ?? 0);
  const plan = new Plan(marched.course, models);
  let free = ranksOf(models, centre, facing);
  // The furthest choose first, since they have the least reach to spare.
  const posts = sortedBy(plan.stands, (stand) => -distance(stand, centre)).map((stand) => {
    const place = leastBy(free, (each) => distance(each, stand)) ?? centre;
    free = free.filter((each) => each !== place);
    return { stand, place };
  });
  // Twice, since a place may be taken at first by a fellow who has yet to move.
  for (const { stand, place } of [...posts.toReversed(), ...posts])
    plan.advance(stand, place, { facing });
  return mend(plan, facing) ? plan : marched;
}
