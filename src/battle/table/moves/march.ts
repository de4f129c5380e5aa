import type { Point } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Aim, Move, Pace } from '../../state/places.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { isOneChain } from './coherency.ts';
import { Course } from './course.ts';
import { enter } from './entry.ts';
import { headFor, pivot } from './following.ts';
import { closeRanks, mend } from './mending.ts';
import { Plan } from './plan.ts';
import { takePoses } from './poses.ts';
import { reform } from './reforming.ts';

/** The shares of its move that a unit tries, until it can keep its chain. */
const STRIDES = [1, 0.7, 0.4, 0.15];

export function march(battle: Battle, unit: Unit, aim: Aim, pace: Pace): Move {
  if (pace.entersBy) return enter(battle, unit, aim, pace, pace.entersBy);
  const fighting = pace.keepOff === 0 && unit.foes.length > 0;
  const course = new Course(battle, unit, pace, fighting ? unit.foes : undefined);
  if ('poses' in aim) return course.moveTo(takePoses(battle, course, unit, aim.poses));
  const plan = marchOn(course, unit.models, aim.to, aim.facing);
  return course.moveTo((aim.reform ? reform(plan, unit.models) : plan).stands);
}

function marchOn(course: Course, models: readonly Model[], to: Point, facing?: number): Plan {
  const planFor = headFor(course, models, to, facing);
  for (const stride of STRIDES) {
    const plan = planFor?.(stride);
    if (plan && mend(plan, facing)) return plan;
  }
  if (!isOneChain(models, course.pace.coherency)) return closeRanks(course, models);
  const plan = new Plan(course, models);
  if (facing !== undefined) for (const stand of plan.stands) pivot(plan, stand, facing);
  return plan;
}
