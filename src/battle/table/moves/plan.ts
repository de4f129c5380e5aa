import { mapped } from '../../../kernel/arrays.ts';
import { distance, heading, type Point, rounded, TOLERANCE } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import type { Course } from './course.ts';
import { clamp, footprintAt, roundedFacing, SNUG, toward } from './nearness.ts';
import { extentOf } from './obstacles.ts';
import { cutShort, endOf, lastCornerOf } from './path.ts';
import { type Attempt, drawnToward, nearestTo } from './search.ts';
import { overlapsAny, type Stand, standOf } from './stand.ts';
import { wayOut } from './way-out.ts';

export interface Wants {
  /** If left out, the way that it travels. A hull then keeps the facing that it has. */
  facing?: number | undefined;
  /** A further test of where it ends. */
  suits?: (end: Stand) => boolean;
}

/** How far beyond its reach a model looks for the way round to its place. */
const FORESIGHT = 3;

/** A move in the making. Models go one at a time, so it is free of overlaps at every stage. */
export class Plan {
  readonly course: Course;
  readonly stands: Stand[];
  private trial: Stand | undefined;

  constructor(course: Course, models: readonly Model[]) {
    this.course = course;
    this.stands = mapped(models, (model) => standOf(model));
  }

  /** How the model would stand at that very point, if it can get there. */
  attempt(stand: Stand, point: Point, { facing, suits }: Wants = {}): Stand | undefined {
    const { model } = stand;
    const x = rounded(point.x);
    const y = rounded(point.y);
    const squared = (x - model.x) ** 2 + (y - model.y) ** 2;
    if (squared > (this.course.pace.reach + TOLERANCE / 2) ** 2) return undefined;
    // Most points are no good, so one stand is used to try them until one is.
    const end = this.trial?.model === model ? this.trial : standOf(model);
    this.trial = end;
    end.x = x;
    end.y = y;
    end.facing = roundedFacing(facing ?? stand.facing);
    if (overlapsAny(end, this.stands) || !this.course.hasRoomFor(end)) return undefined;
    if (suits && !suits(end)) return undefined;
    this.trial = undefined;
    if (squared === 0) return end;
    end.path = this.course.pathOf(model, end);
    if (!end.path) return undefined;
    if (facing === undefined && !end.hull)
      end.facing = roundedFacing(heading(lastCornerOf(end.path), end));
    return end;
  }

  /** Moves the model there, if there is a there. */
  take(stand: Stand, found: Stand | undefined): boolean {
    if (!found) return false;
    stand.x = found.x;
    stand.y = found.y;
    stand.facing = found.facing;
    stand.path = found.path;
    return true;
  }

  /** The nearest that it can stand to the point, looking no further from it than `within`. */
  nearest(stand: Stand, point: Point, within: number, wants: Wants = {}): Stand | undefined {
    const attempt: Attempt<Stand> = (at) => this.attempt(stand, at, wants);
    const wish = this.withinReach(stand, point, wants);
    const rim = stand.hull
      ? undefined
      : wayOut(this.course.obstacles, this.stands, stand.model, wish);
    const depth = rim ? distance(wish, rim) : 0;
    if (depth > within) return undefined;
    return (rim && attempt(rim)) ?? nearestTo(wish, within, attempt, stand.model, depth);
  }

  /** Takes the model to the point, or as far toward it as it can go. */
  advance(stand: Stand, point: Point, wants: Wants = {}): boolean {
    if (this.take(stand, this.attempt(stand, point, wants))) return true;
    const { course } = this;
    const { model } = stand;
    const { reach, straight } = course.pace;
    if (straight) return this.take(stand, this.stoppingShort(stand, point, wants));
    const way =
      course.waysFor(model).isOpen(point) && course.pathOf(model, point, reach + FORESIGHT);
    const wish = this.withinReach(stand, way ? endOf(cutShort(way, reach)) : point, wants);
    // One that stands where it may not will go any way to get clear.
    const within = distance(model, wish) + (course.hasRoomFor(model) ? 0 : reach);
    return this.take(stand, this.nearest(stand, wish, within, wants));
  }

  private stoppingShort(stand: Stand, point: Point, wants: Wants): Stand | undefined {
    const attempt: Attempt<Stand> = (at) => this.attempt(stand, at, wants);
    const most = Math.min(distance(stand.model, point), this.course.pace.reach);
    for (let inches = most; inches > 0; inches -= 0.25) {
      const found = attempt(toward(stand.model, point, inches));
      if (found)
        return drawnToward(
          toward(stand.model, point, Math.min(most, inches + 0.25)),
          found,
          attempt,
        );
    }
    return undefined;
  }

  /** The point, drawn in to the table and to the model's reach. */
  private withinReach(stand: Stand, point: Point, { facing = stand.facing }: Wants): Point {
    const { table, pace } = this.course;
    const extent = extentOf(footprintAt(stand, point, facing));
    const onTable = {
      x: clamp(point.x, extent.x + SNUG, table.width - extent.x - SNUG),
      y: clamp(point.y, extent.y + SNUG, table.depth - extent.y - SNUG),
    };
    return toward(stand.model, onTable, Math.min(pace.reach, distance(stand.model, onTable)));
  }
}
