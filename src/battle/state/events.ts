import type { SeatId } from '../../kernel/audience.ts';
import type { RuleId } from '../../kernel/refusal.ts';
import type { Undone } from '../../kernel/trust.ts';
import type { Point } from '../geometry/point.ts';
import type { Piece } from '../terrain/piece.ts';
import type { Battle, ListCheck, Marker, Phase, Seat, Side, Terms, Trail } from './battle.ts';
import type { Choice, Chosen, Proposal } from './choice.ts';
import type { Kit } from './kit.ts';
import type { Paper } from './papers.ts';
import type { Circle, Step } from './places.ts';
import type { Settings } from './settings.ts';
import type { Arrival, Mark, ModelId, Muster, SideId, UnitId, Whereabouts } from './unit.ts';

/** Why a roll was easier or harder, or rolled again. */
export interface Modifier {
  rule: RuleId;
  text: string;
}

export interface Roll {
  /** Who rolled: a unit, or else a side. */
  unit?: UnitId;
  side?: SideId;
  /** As it follows "rolled": "to hit with Vigil rifle". */
  what: string;
  dice: number[];
  /** Re-rolls. */
  again?: number[];
  /** What each die needed, or more. */
  needed?: number;
  /** What came of it: "3 hits". */
  result: string;
  rule: RuleId;
  why?: Modifier[];
  /** Of a scatter that was no hit: the arrow's heading, and how far it went. */
  heading?: number;
  inches?: number;
}

export type Gait =
  | 'deploys'
  | 'moves'
  | 'runs'
  | 'assaults'
  | 'piles in'
  | 'falls back'
  | 'consolidates'
  | 'arrives'
  | 'disembarks'
  | 'gives way'
  | 'turns'
  | 'adjusts'
  | 'is moved';

/** Names and fields are stored format. */
export type BattleEvent =
  | ({ type: 'battle-founded'; forces: { kits: Kit[]; units: Muster[] } } & Terms)
  | { type: 'seat-changed'; seat: Seat }
  | { type: 'moved-in'; founder: Terms['founder'] }
  | { type: 'side-changed'; side: Side }
  /** Before set-up, all that is mustered. */
  | { type: 'mustered'; kits: Kit[]; units: Muster[] }
  | {
      type: 'terrain-laid';
      theme: string;
      terrain: Piece[];
      size?: { width: number; depth: number };
    }
  | { type: 'lists-checked'; checks: ListCheck[] }
  | { type: 'terrain-changed'; id: string; piece: Piece | null }
  | { type: 'ready'; seat: SeatId }
  /** What they agreed to has changed, so every seat must say so again. */
  | { type: 'unready' }
  | { type: 'set-up-began' }
  | { type: 'mission-set'; mission: string; deployment?: string }
  | { type: 'order-set'; order: SideId[] }
  | { type: 'deployment-began'; side: SideId }
  | { type: 'marker-set'; marker: Marker }
  | { type: 'marker-removed'; id: string }
  /** A `shared` turn is every side's own, and passes between them as each is `activated`. */
  | { type: 'turn-began'; turn: number; side: SideId; shared?: true }
  | { type: 'activated'; side: SideId }
  | { type: 'phase-began'; phase: Phase }
  | ({ type: 'rolled' } & Roll)
  /** A line for the log that changes nothing. A `routine` one is left out of the report. */
  | { type: 'remarked'; unit?: UnitId; text: string; rule: RuleId; routine?: true }
  /** It also puts the unit on the table. */
  | {
      type: 'moved';
      unit: UnitId;
      gait: Gait;
      steps: Step[];
      distance: number;
      trail?: Trail;
      /** It has been halted, and means to go on. */
      partWay?: true;
    }
  | { type: 'taken-back'; unit: UnitId }
  | { type: 'sent'; unit: UnitId; where: Whereabouts; host?: UnitId; arrival?: Arrival }
  | { type: 'joined'; unit: UnitId; host: UnitId }
  | { type: 'left'; unit: UnitId }
  /** It replaces a mark of the same id on the same model. */
  | { type: 'marked'; unit: UnitId; mark: Mark }
  | { type: 'unmarked'; unit: UnitId; id: string }
  | { type: 'fired'; unit: UnitId; target: UnitId }
  /** Where a blast or template came down, to draw it. */
  | { type: 'burst'; unit?: UnitId; blast?: Circle; template?: Point[] }
  /** `wounds` is what it has left: at 0 it is removed. */
  | { type: 'wounded'; unit: UnitId; model: ModelId; wounds: number; melee?: true }
  /** After a `slip` it was never lost, so it no longer counts toward a morale check. */
  | { type: 'revived'; from: UnitId; unit: UnitId; step: Step; slip?: true }
  /** Models that it still had are removed with it. */
  | { type: 'destroyed'; unit: UnitId; fled?: true; by?: SideId }
  | { type: 'engaged'; unit: UnitId; foe: UnitId }
  /** Without a foe, from all of them. */
  | { type: 'disengaged'; unit: UnitId; foe?: UnitId }
  | { type: 'nerve-changed'; unit: UnitId; fallingBack: boolean }
  /** Models and units that enter in mid-battle. Their ids and kits go on from the battle's. */
  | { type: 'reinforced'; kits: Kit[]; units: Muster[] }
  /** From now on the model has a kit of its own, or the one at that place. */
  | { type: 'refitted'; unit: UnitId; model: ModelId; kit: Kit | number }
  /** Each model becomes a unit: the next, or a part that was disbanded. */
  | {
      type: 'detached';
      unit: UnitId;
      parts: { id: UnitId; name: string; model: ModelId }[];
      forGood?: true;
    }
  /** The models of those units, standing or fallen, become its own. */
  | { type: 'reunited'; unit: UnitId; parts: UnitId[] }
  /** With `null`, it is torn up. */
  | { type: 'filed'; id: string; paper: Paper | null; line?: { text: string; rule: RuleId } }
  | { type: 'settings-changed'; settings: Settings }
  | { type: 'tallied'; name: string; count: number }
  | { type: 'asked'; choice: Choice }
  | { type: 'answered'; answer: Chosen }
  | { type: 'answers-used' }
  /** The table has changed under it, so its step starts afresh. */
  | { type: 'question-withdrawn' }
  /** Again, with a `seconder`, as each side agrees. */
  | { type: 'proposed'; proposal: Proposal; seconder?: SideId }
  | { type: 'proposal-closed'; agreed: boolean }
  | { type: 'renamed'; unit: UnitId; name: string }
  | Undone
  | { type: 'ended'; result: NonNullable<Battle['result']> };
