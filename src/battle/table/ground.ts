import type { Facing } from '../geometry/footprint.ts';
import type { Point } from '../geometry/point.ts';
import type { Battle } from '../state/battle.ts';
import type { Aim, Area, Circle, Edge, Move, Pace, Step } from '../state/places.ts';
import type { Model, ModelId, Unit, UnitId } from '../state/unit.ts';

/** A unit's models under a blast or template. */
export interface Struck {
  unit: UnitId;
  models: number;
  /** For each vehicle: the facing toward the centre or firer, and whether the centre is on it. */
  hulls?: { facing: Facing; centred: boolean }[];
}

export interface Shell {
  width: number;
  range: number;
  minimumRange?: number;
  /** It needs no sight. */
  barrage: boolean;
  /** The model to centre it on, if that is legal. */
  at?: ModelId;
}

/** Measuring and looking. Riders measure and look from their hull (`presenceOf`). */
export interface Survey {
  /** The gap between two units, where it is known without asking. */
  reckon(battle: Battle, unit: Unit, other: Unit): number | undefined;
  /** Whether any of its models sees any of the other's. True where only asking would tell. */
  mightSee(battle: Battle, unit: Unit, other: Unit): boolean;
  /** Whether any of `others`, which a question calls `whom`, is within that of the unit. */
  isNear(battle: Battle, unit: Unit, others: Unit[], inches: number, whom: string): boolean;
  /** The same, from a point. */
  isNearPoint(
    battle: Battle,
    point: Circle & { name: string },
    units: Unit[],
    whom: string,
  ): boolean;
  /** The nearest of `others` that the unit can see. */
  nearestSeen(battle: Battle, unit: Unit, others: Unit[]): Unit | undefined;
  /** CORE-17: those of `firers` that see a target model and are within `inches` of one. */
  inReach(
    battle: Battle,
    unit: Unit,
    firers: readonly Model[],
    target: Unit,
    inches: number,
  ): readonly Model[];
  /**
   * CORE-16, CORE-21, CORE-22, CORE-63 and CORE-89: the save that terrain and other units give the
   * target against those firers, or against a barrage that came down at a point.
   */
  cover(
    battle: Battle,
    from: { unit: Unit; firers: Model[] } | Point,
    target: Unit,
  ): number | undefined;
  /** CORE-61, for the nearest vehicle of the target. */
  facing(battle: Battle, unit: Unit, firer: Model, target: Unit): Facing;
  /** CORE-29 and CORE-30: the legal centre that covers most of the target, if there is one. */
  aimBlast(battle: Battle, unit: Unit, firer: Model, target: Unit, shell: Shell): Point | undefined;
  /** Friend or foe. Nobody, if the centre is off the table. `said` is how a question puts it. */
  underBlast(battle: Battle, blast: Circle, target: Unit, said: string): Struck[];
  /** CORE-28, in the settings' size. Nothing, if it cannot touch the target without a friend. */
  layTemplate(
    battle: Battle,
    unit: Unit,
    firer: Model,
    target: Unit,
  ): { outline: Point[]; struck: Struck[] } | undefined;
  /** CORE-64: every other model on the table within that of a vehicle, which may have been removed. */
  aroundHull(battle: Battle, vehicle: Model, inches: number): Struck[];
  /** CORE-93: the nearest point of area terrain that the unit can enter. */
  nearestShelter(battle: Battle, unit: Unit): Point | undefined;
}

/** Whom a model may strike, as the units that they were bought in (CORE-43 and CORE-57). */
export interface Fighter {
  model: Model;
  targets: UnitId[];
}

export interface TankShock extends Move {
  /** Unlocked enemy units that are not vehicles, in order, with how far the tank has gone by then. */
  reached: { unit: UnitId; after: number }[];
  /** Models under where it stops, moved aside by the shortest way. */
  shoved: { unit: UnitId; steps: Step[] }[];
}

/**
 * Moving and placing. Every result is legal (CORE-9 and CORE-10) and rounded. The `unit` given may
 * be a copy that stands elsewhere, or has fewer models: its own entry in the battle is no obstacle.
 */
export interface Manoeuvres {
  isCoherent(battle: Battle, unit: Unit, coherency: number): boolean;
  /**
   * Toward a point, it gets as near as it can, in formation, mending a broken chain if it can, and
   * stays put at worst. A unit that cannot enter gets no steps. Exact poses are taken or refused.
   */
  march(battle: Battle, unit: Unit, aim: Aim, pace: Pace): Move;
  /** CORE-40. Nothing, if the closest model cannot make contact. */
  charge(
    battle: Battle,
    unit: Unit,
    target: Unit,
    pace: Pace,
  ): (Move & { reached: UnitId[] }) | undefined;
  /** Its closest model can make contact, whether or not the rest can follow. */
  mightCharge(battle: Battle, unit: Unit, target: Unit, pace: Pace): boolean;
  /** CORE-42 and CORE-50: toward its `foes`. Models in contact stay. */
  closeIn(battle: Battle, unit: Unit, pace: Pace): Move;
  /** CORE-53. It may pass through the `foes` that it is leaving, but not end near them. */
  retreat(battle: Battle, unit: Unit, edge: Edge, pace: Pace): Move | 'off-table' | 'trapped';
  /** CORE-73: straight, until it meets a friend, a vehicle, a locked unit or impassable terrain. */
  drive(battle: Battle, tank: Unit, toward: Point, pace: Pace): TankShock;
  /** Those of its `foes` that it is in base contact with. */
  touching(battle: Battle, unit: Unit): readonly UnitId[];
  /** Its models that fight. A character who has joined it fights only in base contact. */
  fighters(battle: Battle, unit: Unit): Fighter[];
  /** The one of `among` to remove: out of contact, not needed for the chain, far from the threat. */
  spare(battle: Battle, unit: Unit, among: readonly Model[], threat: Unit | undefined): Model;
  /**
   * Sets a unit down in coherency, as near to the point as there is room, or nothing if there is
   * none in the area. Exact poses are taken or refused.
   */
  place(battle: Battle, unit: Unit, aim: Aim, area: Area, coherency: number): Step[] | undefined;
  /** The point of the area nearest to `near` where a marker can stand, if there is any. */
  spot(battle: Battle, area: Area, near: Point): Point | undefined;
  /** CORE-78: in rings round the point, with who is in terrain. Nothing, for a mishap (CORE-79). */
  land(battle: Battle, unit: Unit, at: Point, said: string): Move | undefined;
  /** Its models that stand in difficult or dangerous terrain. */
  inTerrain(battle: Battle, unit: Unit): ModelId[];
  /** CORE-69: every model is within 2" of an access point. */
  canBoard(battle: Battle, unit: Unit, transport: Unit): boolean;
  /**
   * CORE-69 and CORE-72: sets riders down by the access points of the `vehicle`, on the side toward
   * `to`, or else where it stood if it has `exploded`. `stranded` are those with no room.
   */
  alight(
    battle: Battle,
    unit: Unit,
    vehicle: Model,
    how: { to?: Point; exploded?: boolean },
  ): { steps: Step[]; stranded: Model[] };
  /** Where one more model can stand in coherency with the unit, as near to where it is as can be. */
  rejoin(battle: Battle, unit: Unit, model: Model, coherency: number): Step | undefined;
}

/** The one door through which rules ask the table. Geometry answers, or else the players do. */
export interface Ground extends Survey, Manoeuvres {}
