import { cornersOf, type Footprint, type Hull, isInRange } from '../../geometry/footprint.ts';
import { along, distance, heading, type Point, rounded } from '../../geometry/point.ts';
import { nearestOnOutline } from '../../geometry/polygon.ts';
import type { Model } from '../../state/unit.ts';
import type { Course } from './course.ts';
import { SNUG, sortedBy, toward } from './nearness.ts';
import type { Plan } from './plan.ts';
import { overlapsAny, type Stand, setDown } from './stand.ts';

/** Six like bases fit round one, so the bearings tried include every sixth of a turn. */
const BEARINGS = Array.from({ length: 24 }, (_, at) => along({ x: 0, y: 0 }, at * 15, 1));
/** How far apart the places along a hull are. */
const ALONG_HULL = 0.35;

function placesAlong(enemy: Footprint, hull: Hull, clearance: number): Point[] {
  return cornersOf(enemy, hull).flatMap((corner, at, corners) => {
    const before = corners.at(at - 1) ?? corner;
    const outward = heading(before, corner) - 90;
    const places = [along(corner, outward + 45, clearance)];
    for (let gone = 0; gone < distance(before, corner); gone += ALONG_HULL) {
      places.push(along(toward(before, corner, gone), outward, clearance));
    }
    return places;
  });
}

/** The places at which a unit's bases could touch its enemies. */
export class Contacts {
  private readonly course: Course;
  private open: Map<Model, Stand[]> | undefined;
  private radius = 0;

  constructor(course: Course) {
    this.course = course;
  }

  /**
   * How the model would stand in base contact with the enemy, by about its shortest way. Those in
   * the `front` have taken their places for good.
   */
  with(
    plan: Plan,
    stand: Stand,
    enemy: Model,
    front: Stand[],
    suits?: (end: Stand) => boolean,
  ): Stand | undefined {
    const { model } = stand;
    const { reach } = this.course.pace;
    if (!isInRange(model, enemy, reach)) return undefined;
    const touches = (end: Stand): boolean => isInRange(end, enemy, 0) && (!suits || suits(end));
    const attempt = (place: Point): Stand | undefined =>
      plan.attempt(stand, place, { facing: heading(place, enemy), suits: touches });
    const rim = enemy.hull
      ? nearestOnOutline(model, cornersOf(enemy, enemy.hull))
      : toward(enemy, model, enemy.radius);
    // At the very limit it stops a shade short, which is still contact.
    const ahead = Math.min(distance(model, rim) - model.radius - SNUG, reach + SNUG);
    const straight = attempt(toward(model, rim, ahead));
    if (straight) return straight;
    for (const place of sortedBy(this.openAround(enemy, model, front), (each) =>
      distance(each, model),
    )) {
      if (distance(place, model) > reach) break;
      const found = attempt(place);
      if (found) return found;
    }
    return undefined;
  }

  private openAround(enemy: Model, model: Model, front: Stand[]): Stand[] {
    if (!this.open || model.radius !== this.radius) this.open = new Map();
    this.radius = model.radius;
    const known = this.open.get(enemy) ?? this.roomAround(enemy, model);
    const open = front.length === 0 ? known : known.filter((place) => !overlapsAny(place, front));
    this.open.set(enemy, open);
    return open;
  }

  private roomAround(enemy: Model, model: Model): Stand[] {
    const clearance = model.radius + SNUG;
    if (enemy.hull) {
      return placesAlong(enemy, enemy.hull, clearance)
        .map((place) => setDown(model, place, 0))
        .filter((place) => this.course.hasRoomFor(place));
    }
    const span = enemy.radius + clearance;
    const places: Stand[] = [];
    // Most places in a crowd are taken, so one stand tries them in turn until it fits.
    let trial = setDown(model, enemy, 0);
    for (const { x, y } of BEARINGS) {
      trial.x = rounded(enemy.x + x * span);
      trial.y = rounded(enemy.y + y * span);
      if (!this.course.hasRoomFor(trial)) continue;
      places.push(trial);
      trial = setDown(model, enemy, 0);
    }
    return places;
  }
}
