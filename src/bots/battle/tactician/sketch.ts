import type { Field } from '../../../battle/field.ts';
import { distance, hypot, type Point } from '../../../battle/geometry/point.ts';
import { type Nerve, nerveOf } from '../../../battle/morale/nerve.ts';
import { paceOf } from '../../../battle/movement/pace.ts';
import { type Battle, kitOf, presenceOf, unitOf } from '../../../battle/state/battle.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import type { Model, Unit } from '../../../battle/state/unit.ts';
import type { Stride } from '../../../battle/terms.ts';
import { firstKit, isVehicleType, sharesRule } from '../../../battle/units.ts';
import { placeOf } from '../errands.ts';
import { rangeOfGun } from '../threats.ts';
import type { Land } from './land.ts';
import { OPEN } from './odds.ts';

/** For models that were given no cost. */
const POINTS_A_WOUND = 10;

interface Rank {
  kit: Kit;
  count: number;
}

interface Legs {
  move: Stride;
  assault: Stride;
  fleet: boolean;
  /** The furthest that it could assault in one turn, from where it starts. */
  lunge: number;
}

function legsOf(field: Field, unit: Unit): Legs {
  const move = paceOf(field, unit, 'move');
  const assault = paceOf(field, unit, 'assault');
  const fleet = sharesRule(field.battle, unit, 'fleet');
  const lunge = assault.reach > 0 ? move.reach + assault.reach + (fleet ? 6 : 0) : 0;
  return { move, assault, fleet, lunge };
}

function pointsOf(battle: Battle, model: Model): number {
  const { points, mustered } = unitOf(battle, model.home);
  const share = model.wounds / kitOf(battle, model).profile.w;
  return points > 0 ? (share * points) / mustered : POINTS_A_WOUND * model.wounds;
}

/** A unit, boiled down to the few figures that a plan needs. */
export class Sketch {
  private readonly field: Field;
  readonly unit: Unit;
  readonly at: Point;
  /** From its middle to its furthest model. */
  readonly spread: number = 0;
  readonly ranks: Rank[] = [];
  /** The commonest. */
  readonly kit: Kit;
  readonly wounds: number = 0;
  /** The points that it has left. */
  readonly worth: number = 0;
  /** Of its longest gun. */
  readonly range: number = 0;
  readonly vehicle: boolean;
  /** How many times its worth the mission makes it. */
  stake = 1;
  private readonly stealthy: boolean;
  private morale?: Nerve;
  private strides?: Legs;

  constructor(field: Field, unit: Unit) {
    this.field = field;
    this.unit = unit;
    const { battle } = field;
    this.at = placeOf(battle, unit);
    for (const model of unit.models) {
      const kit = kitOf(battle, model);
      const rank = this.ranks.find((each) => each.kit === kit);
      if (rank) rank.count++;
      else this.ranks.push({ kit, count: 1 });
      this.wounds += model.wounds;
      this.worth += pointsOf(battle, model);
      if (unit.where === 'table') this.spread = Math.max(this.spread, distance(model, this.at));
    }
    let most = this.ranks[0];
    for (const rank of this.ranks) {
      if (!most || rank.count > most.count) most = rank;
      for (const arm of rank.kit.weapons)
        if (arm.kind !== 'melee') this.range = Math.max(this.range, rangeOfGun(field, arm));
    }
    this.kit = most?.kit ?? firstKit(battle, unit);
    this.stealthy = this.kit.rules.includes('stealth');
    this.vehicle = isVehicleType(this.kit.type);
  }

  get legs(): Legs {
    this.strides ??= legsOf(this.field, this.unit);
    return this.strides;
  }

  /** Somebody's mission is to kill it. */
  get isWanted(): boolean {
    return this.stake > 2;
  }

  get nerve(): Nerve {
    this.morale ??= nerveOf(this.field, this.unit, 'morale');
    return this.morale;
  }

  /** From its middle. */
  distanceTo({ x, y }: Point): number {
    return hypot(x - this.at.x, y - this.at.y);
  }

  /** CORE-86. */
  saveIn(cover: number): number {
    return cover < OPEN && this.stealthy ? Math.max(2, cover - 1) : cover;
  }

  /** Whether any of its models would meet difficult terrain, if they all went so far that way. */
  wades(land: Land, dx: number, dy: number): boolean {
    return this.unit.models.some(({ x, y }) => land.isRough(x, y) || land.isRough(x + dx, y + dy));
  }

  /** The share of its models that stand in such terrain, or would with its middle moved there. */
  shareIn(land: Land, going: 'rough' | 'dangerous', middle: Point): number {
    const { models } = this.unit;
    const dx = middle.x - this.at.x;
    const dy = middle.y - this.at.y;
    let count = 0;
    for (const { x, y, radius } of models) {
      if (land.touches(going, x, y, radius) || land.touches(going, x + dx, y + dy, radius)) count++;
    }
    return count / models.length;
  }

  /** How far it reaches out from its middle toward a point. */
  frontToward(point: Point): number {
    if (this.spread === 0 && this.unit.where === 'table') return this.kit.radius;
    let least = Infinity;
    for (const model of presenceOf(this.field.battle, this.unit))
      least = Math.min(least, hypot(model.x - point.x, model.y - point.y) - model.radius);
    return least === Infinity ? this.kit.radius : distance(this.at, point) - least;
  }
}
