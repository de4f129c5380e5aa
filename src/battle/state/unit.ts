import type { ChartSlot } from '../../forces/units.ts';
import type { SpecialRuleId } from '../../forces/vocabulary.ts';
import { mapped } from '../../kernel/arrays.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { Footprint } from '../geometry/footprint.ts';
import type { Point } from '../geometry/point.ts';

/** Places in the battle's `sides` and `units`. */
export type SideId = number;
export type UnitId = number;
/** Unique in the battle. */
export type ModelId = number;

export interface Pose extends Point {
  model: ModelId;
  facing: number;
}

/** Its position means nothing while it is off the table, or at a real one. */
export interface Model extends Footprint {
  id: ModelId;
  /** The unit that it was bought in, which a joined character is not standing with. */
  home: UnitId;
  /** A place in the battle's `kits`. */
  kit: number;
  wounds: number;
}

/** When a mark is taken off. `next-turn-end` is that of the unit's own next turn. */
export type Until = 'phase-end' | 'turn-end' | 'own-turn' | 'next-turn-end' | 'battle-end';

/** What players would note with a token beside the unit: `moved`, `stunned`, `gone-to-ground`. */
export interface Mark {
  id: string;
  until: Until;
  value?: number;
  /** The one model that it is on. */
  model?: ModelId;
  grants?: SpecialRuleId;
}

/** `waiting` is not yet deployed. `away` is for rule sets that take a unit off the table alive. */
export type Whereabouts =
  'waiting' | 'table' | 'reserve' | 'aboard' | 'joined' | 'away' | 'destroyed';

/** CORE-76 to CORE-78, and CORE-104 for `first-turn`. */
export type Arrival = 'edge' | 'outflank' | 'deep-strike' | 'first-turn';

/** What a list says of a unit beyond its models, for the missions that care. */
export interface Purchase {
  /** Its id in its list, where a campaign is to be told what became of it. */
  listed?: string;
  /** The unit that it was bought in, if it has since been made a unit of its own. */
  squad?: string;
  /** The list's id for the unit that it was bought under, or that heads others. */
  platoon?: string;
  /** Its list's army, where each seat of a side brings its own. */
  army?: string;
  /** Its army, where that is not its list's. */
  ally?: string;
  /** CORE-118: its whole list's fortifications, which are no units until they are built. */
  works?: { kind: string; upgrade?: string }[];
  /** CORE-109. `place` is among its models. */
  specialists?: { place: number; rule: SpecialRuleId }[];
}

/** A unit as it was mustered. */
export interface Muster {
  id: UnitId;
  name: string;
  /** What its list calls it, if its name had to change: to tell it from another army's, say. */
  listedAs?: string;
  /** Nobody's, for a building or a beast. */
  side: SideId | null;
  /** Who commands it, where a side's seats do not share it. */
  seat?: SeatId;
  /** A dedicated transport has the slot of the unit that bought it. */
  slot?: ChartSlot;
  /** The unit that bought it as a dedicated transport. */
  carries?: UnitId;
  bought?: Purchase;
  points: number;
  /** All vehicles, or none. */
  models: Model[];
}

export interface Unit extends Muster {
  /** Those standing, with the characters who have joined. A joined character's own unit has none. */
  models: Model[];
  /** Its own, where they fell. */
  fallen: Model[];
  /** How many models it began with. */
  mustered: number;
  /** Its first model's, for when all have gone to other units (CORE-94). */
  musteredKit: number;
  where: Whereabouts;
  /** The transport that it is aboard, or the unit that it has joined. */
  host?: UnitId;
  /** It is one model of that unit, acting alone. Once that has gone back, it is no unit at all. */
  partOf?: UnitId;
  arrival?: Arrival;
  marks: Mark[];
  fallingBack: boolean;
  /** It was destroyed by running off the table. */
  fled: boolean;
  /** What was left of it as it did. */
  escaped?: { models: number; wounds: number };
  /** The side that destroyed it, if any did. */
  destroyedBy?: SideId;
  /** Those that it is in combat with. */
  foes: UnitId[];
  /** Models lost in this phase (CORE-52). */
  losses: { melee: number; other: number };
}

/** Given a model, it ignores marks that are on another. */
export function markOf(unit: Unit, id: string, model?: Model): Mark | undefined {
  for (const mark of unit.marks) {
    if (mark.id === id && (!model || (mark.model ?? model.id) === model.id)) return mark;
  }
  return undefined;
}

export function isMarked(unit: Unit, id: string, model?: Model): boolean {
  return markOf(unit, id, model) !== undefined;
}

export function hasAnyMark(unit: Unit, ids: readonly string[], model?: Model): boolean {
  for (const id of ids) if (markOf(unit, id, model)) return true;
  return false;
}

/** A part whose model is back with its unit. It keeps its id and its name, for the log. */
export function isDisbanded({ partOf, models, fallen }: Unit): boolean {
  return partOf !== undefined && models.length + fallen.length === 0;
}

export function isLocked(unit: Unit): boolean {
  return unit.foes.length > 0;
}

/** What nobody owns is nobody's enemy. */
export function areEnemies(one: Unit, other: Unit): boolean {
  return one.side !== other.side && one.side !== null && other.side !== null;
}

/** The units that they were bought in, each once. */
export function homesOf(models: readonly Model[]): UnitId[] {
  const first = models[0];
  const homes = first ? [first.home] : [];
  for (const { home } of models) if (!homes.includes(home)) homes.push(home);
  return homes;
}

export function posesOf({ models }: Unit): Pose[] {
  return mapped(models, ({ id, x, y, facing }) => ({ model: id, x, y, facing }));
}

/** A copy of the unit standing elsewhere, to plan from. */
export function standingAt(unit: Unit, poses: readonly Pose[]): Unit {
  const models = unit.models.map((model) => {
    const { x, y, facing } = poses.find((pose) => pose.model === model.id) ?? model;
    return { ...model, x, y, facing };
  });
  return { ...unit, models };
}
