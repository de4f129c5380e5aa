import type { Frame } from '../kernel/frame.ts';
import type { RuleId } from '../kernel/refusal.ts';
import type { Attack } from './attacks/attack.ts';
import type { Arc } from './geometry/arc.ts';
import type { Point } from './geometry/point.ts';
import type { Circle, Edge, Pace } from './state/places.ts';
import type { Model, ModelId, SideId, Unit, UnitId } from './state/unit.ts';

/** What hooks are told, and what they answer. */

export type Way =
  'move' | 'walk' | 'turbo-boost' | 'run' | 'assault' | 'fall-back' | 'pile-in' | 'consolidate';

export interface Stride extends Pace {
  /** What difficult terrain does to it. */
  terrain: 'slows' | 'dangerous' | 'ignored';
  /**
   * It takes the highest of these when it is slowed or runs, and their sum when it falls back. With
   * none, it runs its whole reach.
   */
  dice: number;
  /** Inches for each pip when it is slowed. */
  perPip: number;
  /** Wherever it goes. */
  slowed?: boolean;
  /** It takes no tests for dangerous terrain. */
  surefooted?: boolean;
}

export interface Halt {
  /** Inches along the move. */
  after: number;
  frames: Frame[];
  /** The rest of the move is lost. */
  ends?: boolean;
}

/** Who is attacking whom. `unit` and `target` are those that the models stand with. */
export interface Clash {
  unit: Unit;
  model: Model;
  target: Unit;
  melee: boolean;
}

/** Each figure is added. */
export interface AttackChange {
  bs?: number;
  strength?: number;
  initiative?: number;
  attacks?: number;
  /** The Initiative step at which it strikes, whatever else holds: 11 is before anyone. */
  strikesAt?: number;
  edges?: Attack['edges'];
  by?: Attack['by'];
}

export interface Share {
  foe: Unit;
  attacks: number;
}

export interface DefenceChange {
  invulnerable?: number;
  /** Added to its saves' dice. */
  by?: number;
  /** A failed save is rolled again. */
  again?: boolean;
  /** An unsaved wound is discarded on this, unless CORE-81 says that it cannot be. */
  shrugsOn?: number;
  noInstantDeath?: boolean;
  /** Each unsaved wound, or each hit on a vehicle, counts twice. */
  doubled?: boolean;
}

/** `swept` is no roll: a unit that passes it is not destroyed by a sweeping advance. */
export type NerveTest =
  'morale' | 'tank-shock' | 'pinning' | 'regroup' | 'swept' | 'order' | 'leadership';

export interface NerveChange {
  /** Used if it is higher than the unit's own. */
  ld?: number;
  by?: number;
  passes?: boolean;
  ignoresPenalties?: boolean;
  /** A failure is rolled again. */
  again?: boolean;
  /** Of the conditions for regrouping (CORE-55). */
  waives?: 'strength' | 'all';
  /** Having regrouped, it acts as if it had never fallen back. */
  unshaken?: boolean;
}

/**
 * What an offer is good for, for bots: to `close` for an assault, `cross` difficult terrain, `pin`
 * an enemy, `watch` for one or `hide` from them. Only people can use one that they must `judge`.
 */
export type Use = 'close' | 'cross' | 'pin' | 'watch' | 'hide' | 'judge';

/** Something that a rule lets a unit do, beyond its deeds. */
export interface Offer {
  id: string;
  label: string;
  about: string;
  rule: RuleId;
  /** It needs one of these. */
  targets?: UnitId[];
  /** That it works. */
  chance?: number;
  /** Where the unit must be for that chance to hold, if only the players can tell. */
  proviso?: string;
  /** Why it cannot be done just now. */
  barred?: string;
  /** Even while it is locked, falling back or gone to ground. */
  anyTime?: boolean;
  /** It is for a player who wants it: bots pass it over, and no phase stays open for its sake. */
  optional?: boolean;
  /** It is what the mission is about, so it is put before the unit's deeds. */
  pressing?: boolean;
  use?: Use;
  begin(target: UnitId | undefined): Frame;
}

/** What a side should be trying to do, for bots and hints. Without `units`, any of its own will do. */
export type Goal = { units?: UnitId[] } & (
  | { to: 'destroy'; targets?: UnitId[] }
  | {
      to: 'hold';
      at: Point;
      within: number;
      /** It is taken by an offer in the Assault phase, from that many inches off. */
      byAssault?: number;
      /** It is one of CORE-103's objectives, and so decides the battle. */
      objective?: true;
      /** The side in whose own ground it was placed. */
      homeOf?: SideId;
      /** It is soon enough to be there in this turn. Otherwise, the sooner the better. */
      by?: number;
      /** No other model will do. */
      model?: ModelId;
    }
  | { to: 'avoid'; at: Point; within: number }
  | { to: 'leave'; by: Edge; at?: Point }
  /** Stay out of a lookout's arc, and make no noise, up to and including that turn. */
  | { to: 'evade'; lookout: UnitId; arc: Arc; until: number }
);

/** A line that stays in view: "Red holds 4 of the 6 counters needed". */
export interface Bulletin {
  text: string;
  rule: RuleId;
  side?: SideId;
  /** It is something for players at a real table to do now. */
  reminder?: boolean;
}

export interface Aura {
  label: string;
  circles: Circle[];
}

/** One tap at a real table. It ends in the events that geometry would have given on the virtual one. */
export interface Fact {
  /** Unique among those on offer, and the same for as long as it is. */
  id: string;
  /** The row that it is in, "Counter 3", and its button in that row, "Red". */
  group: string;
  label: string;
  side?: SideId;
  /** The unit that does it. The group is then shown with that unit, and not with the mission. */
  unit?: UnitId;
  /** It is how things stand already. */
  current?: boolean;
  begin(): Frame;
}

export interface Figure {
  label: string;
  rule: RuleId;
  usual: number;
  least: number;
  most: number;
}

/** A blast from off the table. It is plain data, since a frame holds it. */
export interface Strike {
  /** As it follows "Aim": "firestorm strike 2 of 7". */
  name: string;
  rule: RuleId;
  /** Who aims it. */
  side: SideId;
  strength: number;
  ap?: number;
  /** The marker's, in inches. An ordnance barrage's, if left out, and so are its `edges`. */
  width?: number;
  edges?: Attack['edges'];
  /** Where nobody aims it: the point, or at a real table the unit nearest to it. */
  at?: Point;
  target?: UnitId;
  /** How many dice it scatters on an arrow, if not two. */
  scatterDice?: number;
  /** What a hit on the scatter die leaves of those dice, if anything: all, or all but the highest. */
  onHit?: 'all' | 'lowest';
}
