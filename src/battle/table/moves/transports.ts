import { type Footprint, gap, gapToPoint, isInRange } from '../../geometry/footprint.ts';
import { along, distance, heading, isWithin, middle, type Point } from '../../geometry/point.ts';
import { type Battle, kitOf } from '../../state/battle.ts';
import type { Pace, Step } from '../../state/places.ts';
import type { Model, Pose, Unit } from '../../state/unit.ts';
import { COHERENCY } from './coherency.ts';
import { Course } from './course.ts';
import { cluster, largestFirst, TIGHT } from './formation.ts';
import { leastBy, overlap, sortedBy } from './nearness.ts';
import { canStand, Neighbourhood } from './neighbourhood.ts';
import { obstaclesTo } from './obstacles.ts';
import { Plan } from './plan.ts';
import { nearestTo } from './search.ts';
import { inOrder, type Stand, setDown, standOf, stepOf } from './stand.ts';

/** CORE-69. */
const ACCESS = 2;

/** The middle of the side at that bearing from its front. */
function sideOf(vehicle: Footprint, bearing: number, beyond = 0): Point {
  const { hull, radius, facing } = vehicle;
  const half = hull ? (bearing % 180 === 0 ? hull.length : hull.width) / 2 : radius;
  return along(vehicle, facing + bearing, half + beyond);
}

const DOORS = [180, 90, 270];

/** CORE-71 and TABLE-18. */
function isOpenAllRound(battle: Battle, vehicle: Model): boolean {
  const { type, rules } = kitOf(battle, vehicle);
  return type === 'building' || rules.includes('open-topped');
}

function accessTo(battle: Battle, vehicle: Model): (rider: Footprint) => boolean {
  if (isOpenAllRound(battle, vehicle)) return (rider) => isInRange(rider, vehicle, ACCESS);
  const doors = DOORS.map((bearing) => sideOf(vehicle, bearing));
  return (rider) => doors.some((door) => isWithin(gapToPoint(rider, door), ACCESS));
}

export function canBoard(battle: Battle, unit: Unit, transport: Unit): boolean {
  return transport.models.some((vehicle) => unit.models.every(accessTo(battle, vehicle)));
}

/** Places for bases of that size, packed in rows round a door, the nearest to it first. */
function queueAt(vehicle: Model, bearing: number, { radius }: Model): readonly Point[] {
  const apart = 2 * radius + TIGHT;
  const files = Math.ceil(ACCESS / apart) + 1;
  const places: Point[] = [];
  for (let row = 0; row <= files; row++) {
    const line = sideOf(vehicle, bearing, radius + TIGHT + (row * apart * Math.sqrt(3)) / 2);
    for (let file = -files; file <= files; file++)
      places.push(along(line, vehicle.facing + bearing + 90, (file + (row % 2) / 2) * apart));
  }
  return sortedBy(places, (place) => distance(place, sideOf(vehicle, bearing)));
}

/** Where each model can stand to board, in one move. Nothing, unless all of them can. */
export function gather(battle: Battle, unit: Unit, vehicle: Model, pace: Pace): Pose[] | undefined {
  const suits = accessTo(battle, vehicle);
  const centre = middle(unit.models);
  const bearings = sortedBy(isOpenAllRound(battle, vehicle) ? [...DOORS, 0] : DOORS, (bearing) =>
    distance(sideOf(vehicle, bearing), centre),
  );
  const plan = new Plan(new Course(battle, unit, pace), []);
  // The furthest choose first, since they have the least reach to spare.
  for (const model of sortedBy(unit.models, (each) => -distance(each, vehicle))) {
    let found: Stand | undefined;
    for (const place of bearings.flatMap((bearing) => queueAt(vehicle, bearing, model)))
      found ??= plan.attempt(standOf(model), place, { suits });
    if (!found) return undefined;
    plan.stands.push(found);
  }
  return plan.stands.map(stepOf);
}

export function alight(
  battle: Battle,
  unit: Unit,
  vehicle: Model,
  { to, exploded }: { to?: Point; exploded?: boolean },
): { steps: Step[]; stranded: Model[] } {
  const { models } = unit;
  const [first] = largestFirst(models);
  if (!first) return { steps: [], stranded: [] };
  const around = { x: vehicle.x, y: vehicle.y, radius: vehicle.radius + ACCESS + 2 * first.radius };
  const obstacles = obstaclesTo(battle, unit, {}, around).filter(
    ({ of }) => !('model' in of && of.model.id === vehicle.id),
  );
  const near = new Neighbourhood(obstacles, first.radius);
  const hasAccess = accessTo(battle, vehicle);
  const fits = (stand: Footprint): boolean =>
    (exploded
      ? isWithin(gap(stand, vehicle), ACCESS)
      : hasAccess(stand) && !overlap(stand, vehicle)) && canStand(battle.table, near, stand);

  const bearings = exploded || isOpenAllRound(battle, vehicle) ? [...DOORS, 0] : DOORS;
  const exits = bearings.map((bearing) => sideOf(vehicle, bearing, first.radius + 0.1));
  const wish = exploded ? vehicle : (to ?? sideOf(vehicle, 180, ACCESS));
  const facing = exploded ? vehicle.facing : heading(vehicle, wish);
  const nearestFirst = sortedBy(exits, (exit) => distance(exit, wish));
  const tries: Stand[][] = [];
  for (const exit of exploded ? [vehicle, ...exits] : nearestFirst) {
    const seed = nearestTo(exit, ACCESS + 1, (point) => [setDown(first, point, facing)].find(fits));
    if (!seed) continue;
    for (const gap of exploded ? [TIGHT] : [0.4, TIGHT]) {
      const stands = cluster(models, seed, {
        centre: wish,
        facing,
        gap,
        coherency: COHERENCY,
        fits,
      });
      if (stands.length === models.length) return outcome(models, stands);
      tries.push(stands);
    }
  }
  return outcome(models, leastBy(tries, (stands) => -stands.length) ?? []);
}

function outcome(models: Model[], stands: Stand[]): { steps: Step[]; stranded: Model[] } {
  return {
    steps: inOrder(models, stands).map(stepOf),
    stranded: models.filter((model) => !stands.some((stand) => stand.model === model)),
  };
}
