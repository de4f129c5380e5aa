import type { Footprint } from '../../geometry/footprint.ts';
import { isInRange } from '../../geometry/footprint.ts';
import { along, distance, heading, middle, type Point, rounded } from '../../geometry/point.ts';
import { type Battle, kitOf } from '../../state/battle.ts';
import type { Pace } from '../../state/places.ts';
import { areEnemies, isLocked, standingAt, type Unit } from '../../state/unit.ts';
import type { TankShock } from '../ground.ts';
import { COHERENCY, isOneChain } from './coherency.ts';
import { Course } from './course.ts';
import { mend } from './mending.ts';
import { overlap, SNUG } from './nearness.ts';
import { fouls, isOnTable, KEEP_OFF, type Obstacle, obstacleAt } from './obstacles.ts';
import { straightPath } from './path.ts';
import { Plan } from './plan.ts';
import { type Stand, setDown, stepOf } from './stand.ts';

/** How far a model may be pushed, and how far a tank backs off each time that it cannot stop. */
const SHOVE = 8;
const BACK_OFF = 0.5;

function givesWay(battle: Battle, tank: Unit, other: Unit): boolean {
  const isVehicle = other.models.some(
    (model) => model.hull || kitOf(battle, model).type === 'walker',
  );
  return other.where === 'table' && areEnemies(tank, other) && !isLocked(other) && !isVehicle;
}

/** The ground that its hull covers in going so far ahead. */
function laneOf(start: Footprint, inches: number): Footprint {
  const { length, width } = start.hull ?? { length: 2 * start.radius, width: 2 * start.radius };
  const hull = { length: length + inches, width };
  const { x, y } = along(start, start.facing, inches / 2);
  return { x, y, facing: start.facing, radius: Math.hypot(hull.length, width) / 2, hull };
}

/** How far it goes before its lane meets something. */
function runUntil(starts: Stand[], most: number, meets: (lane: Footprint) => boolean): number {
  const isMet = (inches: number): boolean => starts.some((start) => meets(laneOf(start, inches)));
  if (!isMet(most)) return most;
  let clear = 0;
  for (let stride = most / 2; stride > 0.001; stride /= 2)
    if (!isMet(clear + stride)) clear += stride;
  return Math.max(0, clear - SNUG / 2);
}

/** TABLE-11: what it starts too near stops it only by its body. */
function stops(obstacle: Obstacle, starts: Stand[]): (lane: Footprint) => boolean {
  const near = starts.some((start) => fouls(start, obstacle));
  const barrier = near ? { ...obstacle, keep: 0 } : obstacle;
  return (lane) => fouls(lane, barrier);
}

/** Moves aside all that are within 1" of where it stops, or nothing if one has nowhere to go. */
function shove(
  battle: Battle,
  tank: Unit,
  ends: Stand[],
  crowd: Unit[],
): TankShock['shoved'] | undefined {
  const units = [...battle.units];
  units[tank.id] = { ...standingAt(tank, ends.map(stepOf)), where: 'table' };
  const shoved: TankShock['shoved'] = [];
  const isUnder = (model: Footprint): boolean =>
    ends.some((end) => isInRange(model, end, KEEP_OFF));
  for (const unit of crowd.filter(({ models }) => models.some(isUnder))) {
    const course = new Course({ ...battle, units }, unit, {
      reach: SHOVE,
      coherency: COHERENCY,
      flies: true,
    });
    const plan = new Plan(course, unit.models);
    for (const stand of plan.stands.filter(isUnder)) {
      if (!plan.take(stand, plan.nearest(stand, stand, SHOVE, { facing: stand.facing })))
        return undefined;
    }
    if (isOneChain(unit.models, COHERENCY) && !mend(plan)) return undefined;
    const { steps } = course.moveTo(plan.stands);
    shoved.push({ unit: unit.id, steps });
    units[unit.id] = standingAt(unit, steps);
  }
  return shoved;
}

/** CORE-73 and TABLE-19. */
export function drive(battle: Battle, tank: Unit, toward: Point, pace: Pace): TankShock {
  const centre = middle(tank.models);
  const facing = heading(centre, toward);
  const course = new Course(battle, tank, { ...pace, straight: true });
  const crowd = battle.units.filter((other) => givesWay(battle, tank, other));
  const solid = course.obstacles.filter(({ of }) => !('unit' in of && crowd.includes(of.unit)));
  const starts = tank.models.map((model) => setDown(model, model, facing));
  const declared = Math.min(pace.reach, distance(centre, toward));
  const barriers = pace.flies ? [] : solid.map((obstacle) => stops(obstacle, starts));
  const run = runUntil(starts, declared, (lane) => barriers.some((meets) => meets(lane)));
  const inFormation =
    isOneChain(starts, pace.coherency) &&
    !starts.some((start) => starts.some((other) => other !== start && overlap(start, other)));
  const endsAt = (inches: number): Stand[] =>
    starts.map(({ model }) => {
      const end = setDown(model, along(model, facing, inches), facing);
      return { ...end, path: straightPath(model, end) };
    });
  const onTable = runUntil(starts, run, (lane) => !isOnTable(battle.table, frontOf(lane)));
  for (let inches = onTable; inFormation && inches > 0.01; inches -= BACK_OFF) {
    const ends = endsAt(inches);
    const shoved =
      ends.every((end) => isOnTable(battle.table, end) && !obstacleAt(solid, end)) &&
      shove(battle, tank, ends, crowd);
    if (!shoved) continue;
    const reached = crowd
      .map(({ id, models }) => {
        const meets = (lane: Footprint): boolean =>
          models.some((model) => isInRange(lane, model, 0));
        const met = starts.some((start) => meets(laneOf(start, inches)));
        return { unit: id, after: met ? rounded(runUntil(starts, inches, meets)) : Infinity };
      })
      .filter(({ after }) => after < Infinity)
      .sort((a, b) => a.after - b.after);
    return { ...course.moveTo(ends), reached, shoved };
  }
  return { ...course.moveTo([]), reached: [], shoved: [] };
}

/** The leading edge of a lane. */
function frontOf(lane: Footprint): Footprint {
  const { length = 0, width = 0 } = lane.hull ?? {};
  return { ...lane, ...along(lane, lane.facing, length / 2), hull: { length: 0, width } };
}
