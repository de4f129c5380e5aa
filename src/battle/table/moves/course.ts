import { mapped, plus } from '../../../kernel/arrays.ts';
import type { Footprint } from '../../geometry/footprint.ts';
import { distance, type Point, rounded, TOLERANCE } from '../../geometry/point.ts';
import type { Battle, Table } from '../../state/battle.ts';
import type { Circle, Move, Pace, Step } from '../../state/places.ts';
import type { Model, Unit, UnitId } from '../../state/unit.ts';
import { onEdge } from '../edges.ts';
import { circleAround } from '../survey/screens.ts';
import { crosses, type Rough, roughGoing, standsIn } from './going.ts';
import { girthOf, widestOf } from './nearness.ts';
import { canStand, Neighbourhood } from './neighbourhood.ts';
import { type Obstacle, obstaclesTo } from './obstacles.ts';
import { endOf, type Path, straightPath } from './path.ts';
import type { Stand } from './stand.ts';
import { Ways } from './ways.ts';

type Hazard = keyof Rough;

/** The ways that have been asked for so far, the latest first. */
interface Known {
  ways: Ways;
  shunning: Hazard | undefined;
  earlier: Known | undefined;
}

/** CORE-59: a vehicle's speeds go up by this. */
const SPEED_BAND = 6;

/** All that one unit's move may meet, and the paths through it. */
export class Course {
  readonly table: Table;
  readonly pace: Pace;
  /** What it may not end on. */
  readonly obstacles: Obstacle[];
  readonly rough: Rough;
  /** What it may not cross. */
  private readonly barriers: Obstacle[];
  private known: Known | undefined;
  private readonly near: Neighbourhood;

  /** It may touch those that it `meets`. Otherwise it is leaving its foes, and may cross them. */
  constructor(battle: Battle, unit: Unit, pace: Pace, meets?: readonly UnitId[]) {
    const { entersBy, shunsDifficult } = pace;
    const widest = widestOf(unit.models);
    const around = entersBy ? undefined : rangeOf(unit, pace.reach);
    const keepOff = meets ? pace.keepOff || undefined : pace.keepOff;
    this.table = battle.table;
    this.pace = pace;
    this.obstacles = obstaclesTo(battle, unit, { keepOff, shunsDifficult, meets }, around);
    if (entersBy) {
      const strip = Math.max(pace.reach, widest) + widest + TOLERANCE;
      this.obstacles = this.obstacles.filter(
        (each) =>
          distance(each, onEdge(battle.table, entersBy, each)) <=
          strip + each.radius + each.keep + TOLERANCE,
      );
    }
    this.near = new Neighbourhood(this.obstacles, widest);
    this.rough = roughGoing(battle.table, around);
    this.barriers = pace.flies ? [] : this.obstacles;
    if (!meets && unit.foes.length > 0) {
      this.barriers = this.barriers.filter(
        ({ of }) => !('unit' in of && unit.foes.includes(of.unit.id)),
      );
    }
  }

  hasRoomFor(footprint: Footprint): boolean {
    return canStand(this.table, this.near, footprint);
  }

  /** TABLE-10: a hull needs a way as wide as its narrower side. */
  waysFor(model: Footprint, shunning?: Hazard): Ways {
    const girth = girthOf(model);
    for (let each = this.known; each; each = each.earlier) {
      if (each.ways.radius === girth && each.shunning === shunning) return each.ways;
    }
    const barriers = shunning ? [...this.barriers, ...this.piecesOf(shunning)] : this.barriers;
    const ways = new Ways(this.table, barriers, girth);
    this.known = { ways, shunning, earlier: this.known };
    return ways;
  }

  pathOf(
    model: Footprint,
    to: Point,
    limit = this.pace.reach + TOLERANCE / 2,
    from: Point = model,
  ): Path | undefined {
    const ways = this.waysFor(model);
    if (!this.pace.straight) return ways.between(from, to, limit);
    return distance(from, to) <= limit && ways.isClear(from, to)
      ? straightPath(from, to)
      : undefined;
  }

  /** A path between the same ends that keeps out of such terrain, if this one need not enter it. */
  skirting(hazard: Hazard, model: Footprint, path: Path, limit: number): Path | undefined {
    const { flies, straight } = this.pace;
    if (flies || straight || !crosses(this.piecesOf(hazard), model, path)) return undefined;
    const ways = this.waysFor(model, hazard);
    const [from = model] = path.points;
    const to = endOf(path);
    return ways.isOpen(from) && ways.isOpen(to) ? ways.between(from, to, limit) : undefined;
  }

  /** The move that leaves the models standing so, by the safest paths that they have the reach for. */
  moveTo(stands: readonly Stand[]): Move {
    const move: Move = { steps: [], distance: 0, difficult: [], dangerous: [] };
    for (const stand of stands) {
      const { model, x, y, facing } = stand;
      const step: Step = { model: model.id, x, y, facing };
      if (stand.path || facing !== model.facing) move.steps = plus(move.steps, step);
      if (!stand.path) continue;
      const path = this.safest(model, stand.path);
      const first = this.pace.entersBy ? 0 : 1;
      if (path.points.length > first + 1) {
        step.via = mapped(path.points.slice(first, -1), (at) => ({
          x: rounded(at.x),
          y: rounded(at.y),
        }));
      }
      move.distance = Math.max(move.distance, rounded(Math.min(path.length, this.pace.reach)));
      if (this.meets('difficult', stand, path)) move.difficult.push(model.id);
      if (this.meets('dangerous', stand, path)) move.dangerous.push(model.id);
    }
    return move;
  }

  private piecesOf(hazard: Hazard): Obstacle[] {
    return hazard === 'difficult' ? this.rough.difficult : this.rough.dangerous;
  }

  /** TABLE-13. */
  private safest(model: Model, path: Path): Path {
    if (this.rough.difficult.length === 0) return path;
    const band = model.hull
      ? Math.ceil((path.length - TOLERANCE) / SPEED_BAND) * SPEED_BAND
      : Infinity;
    const limit = Math.min(this.pace.reach, band);
    return (
      this.skirting('difficult', model, path, limit) ??
      this.skirting('dangerous', model, path, limit) ??
      path
    );
  }

  private meets(hazard: Hazard, stand: Stand, path: Path): boolean {
    const pieces = this.piecesOf(hazard);
    return (
      pieces.length > 0 &&
      (standsIn(pieces, stand) ||
        (!this.pace.entersBy && standsIn(pieces, stand.model)) ||
        (!this.pace.flies && crosses(pieces, stand.model, path)))
    );
  }
}

/** A circle that holds every base wherever the move takes it. */
function rangeOf({ models }: Unit, reach: number): Circle {
  const { x, y, radius } = circleAround(models);
  return { x, y, radius: radius + reach };
}
