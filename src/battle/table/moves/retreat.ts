import { along, middle, TOLERANCE } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Edge, Move, Pace } from '../../state/places.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { onEdge } from '../edges.ts';
import { isLinked, isOneChain } from './coherency.ts';
import { Course } from './course.ts';
import { crossings, INWARD } from './crossing.ts';
import { headFor } from './following.ts';
import { modelsOf } from './melee.ts';
import { mend } from './mending.ts';
import { girthOf } from './nearness.ts';
import { KEEP_OFF } from './obstacles.ts';
import type { Plan } from './plan.ts';

/** If the way to its edge is shut, it tries these turns from it. */
const VEERS = [30, -30, 60, -60, 90, -90];

/** The shares of its move that it tries, until it can keep its chain. */
const STRIDES = [1, 0.7];

/** With any part of its base. */
function canReachEdge(course: Course, edge: Edge, model: Model): boolean {
  const { table, pace } = course;
  return crossings(table, edge, model, girthOf(model), pace.reach + TOLERANCE).some(
    (exit) => course.waysFor(model).isOpen(exit) && course.pathOf(model, exit) !== undefined,
  );
}

/** CORE-53 and TABLE-16. */
export function retreat(
  battle: Battle,
  unit: Unit,
  edge: Edge,
  pace: Pace,
): Move | 'off-table' | 'trapped' {
  const { models } = unit;
  const course = new Course(battle, unit, pace);
  if (models.some((model) => canReachEdge(course, edge, model))) return 'off-table';
  const foes = modelsOf(battle, unit.foes);
  const centre = middle(models);
  const aims = [
    onEdge(battle.table, edge, centre),
    ...VEERS.map((veer) => along(centre, INWARD[edge] + 180 + veer, pace.reach)),
  ];
  const whole = isOneChain(models, pace.coherency);
  const getsAway = ({ stands }: Plan): boolean =>
    stands.reduce((sum, { path }) => sum + (path?.length ?? 0), 0) >=
      (stands.length * pace.reach) / 2 && !stands.some((stand) => isLinked(stand, foes, KEEP_OFF));
  for (const aim of aims) {
    const planFor = headFor(course, models, aim);
    for (const stride of STRIDES) {
      const plan = planFor?.(stride);
      if (!plan || !getsAway(plan)) break;
      if (!whole || (mend(plan) && getsAway(plan))) return course.moveTo(plan.stands);
    }
  }
  return pace.reach > 0 ? 'trapped' : course.moveTo([]);
}
