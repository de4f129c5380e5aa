import type { Verdict } from '../../forces/checks/verdict.ts';
import type { Waiver } from '../../forces/checks/waivers.ts';
import { only } from '../../kernel/arrays.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { must, type RuleId } from '../../kernel/refusal.ts';
import type { ExtraRule } from '../briefing.ts';
import type { Point } from '../geometry/point.ts';
import type { Report } from '../report.ts';
import type { Stride } from '../terms.ts';
import type { Piece } from '../terrain/piece.ts';
import type { Choice, Chosen, Proposal, Routine } from './choice.ts';
import type { Kit } from './kit.ts';
import type { Papers } from './papers.ts';
import type { Area, Edge } from './places.ts';
import type { Settings } from './settings.ts';
import type { Model, Pose, SideId, Unit, UnitId } from './unit.ts';
import type { Variant } from './variant.ts';

export interface Table {
  width: number;
  depth: number;
  /** A real table has no positions, so the players are asked instead. */
  real: boolean;
  /** The terrain's theme, for drawing the ground. */
  theme: string;
  terrain: Piece[];
}

export interface Side {
  id: SideId;
  name: string;
  /** The army book, once it has mustered. */
  army?: string;
  /** Where it falls back to, and where its reserves come on. */
  edge: Edge;
  zone?: Area;
  conceded?: boolean;
}

export interface Seat {
  id: SeatId;
  name: string;
  side: SideId;
  /** Who holds it. One person may hold several, to play on one device. */
  person: string | null;
  /** The id of the bot that plays it. */
  bot?: string;
  asks: Routine[];
  /** CLUB-23: when that bot takes over, unless its player answers first. */
  nudged?: { until: number; bot: string };
}

/** An objective, a counter or a token. */
export interface Marker extends Point {
  id: string;
  name: string;
  /** The ring to draw: how near it must be held from, say. */
  radius: number;
  /** How it is drawn, if not as an objective. Nobody can stand on a `beast` that is loose. */
  look?: 'counter' | 'hazard' | 'beast' | 'exit' | 'label';
  /** It goes wherever this unit does, so its own position means nothing. */
  heldBy?: UnitId;
  /** Whose it is, or who holds it. */
  side?: SideId;
}

export type Phase = 'movement' | 'shooting' | 'assault';

export interface Outcome {
  /** Nobody, in a draw. */
  winner: SideId | null;
  /** As it follows the winner's name, or "A draw": "holding more objectives". */
  because: string;
  rule: RuleId;
  /** Lines to go under it. */
  details?: string[];
}

/** A move that can still be adjusted, and taken back unless it was rolled for. */
export interface Trail {
  unit: UnitId;
  from: Pose[];
  pace: Stride;
  rolled: boolean;
  /** The unit that a character left by this move. */
  host?: UnitId;
  /** The move stands, and `from` is where it ended. Its hulls may still be turned there. */
  turnsOnly?: true;
}

/** How a list stood against the mission's list rules when it was entered. */
export interface ListCheck {
  side: SideId;
  /** Unless its side shares it. */
  seat?: SeatId;
  list: string;
  verdict: Verdict;
  waivers: Waiver[];
}

/** The campaign or league that a battle is part of, and to which its result goes. */
export interface Origin {
  game: string;
  title: string;
  /** Its id there. */
  battle: string;
  /** What each of its seats is there. */
  seats: Record<SeatId, SeatId>;
  /** Its organisers, who are this battle's too unless they play in it. */
  organisers?: string[];
  /** Where lists are secret: the only people, besides its players, who may see it. */
  onlookers?: string[];
}

/** What a battle is founded with. */
export interface Terms {
  title: string;
  demo: boolean;
  founder: { id: string; name: string };
  /** Its founder runs it, sees every secret, and may rewind. */
  gameMaster?: boolean;
  papers?: Papers;
  /** An id in the registry of missions, or `standard` until it is rolled (CORE-102). */
  mission: string;
  /** Rolled if left out (CORE-104). */
  deployment?: string;
  /** Resolved by the registry. */
  extraRules: ExtraRule[];
  /** CORE-107. If left out, the larger army's points. */
  pointsLimit?: number;
  variant?: Variant;
  origin?: Origin;
  /** Left out where lists are not checked. */
  checks?: ListCheck[];
  settings: Settings;
  table: Table;
  sides: Side[];
  seats: Seat[];
}

export interface Battle extends Terms {
  stage: 'mustering' | 'setting-up' | 'playing' | 'finished';
  kits: Kit[];
  units: Unit[];
  markers: Marker[];
  /** The order of play. */
  order: SideId[];
  /** The game turn: 0 until the first. */
  turn: number;
  /** Whose player turn it is, or who is deploying. */
  active: SideId;
  phase: Phase | null;
  /** The seats that have finished mustering, deploying or this phase. */
  ready: SeatId[];
  /** The latest last. */
  trail: Trail[];
  /** What is being asked, and how many choices have been. */
  choice: Choice | null;
  asked: number;
  /** The answers that the step in hand has had so far, by the choice's title and unit. */
  answers: { title: string; unit?: UnitId; answer: Chosen }[];
  proposal: Proposal | null;
  proposals: number;
  /** What a rule keeps count of, by a name of its own: Faith points, say. */
  tallies: Record<string, number>;
  result: (Outcome & { score: number[]; report: Report }) | null;
}

export function unitOf(battle: Battle, id: UnitId): Unit {
  return must(battle.units[id], 'unit');
}

export function sideOf(battle: Battle, id: SideId): Side {
  return must(battle.sides[id], 'side');
}

export function kitOf(battle: Battle, model: Model): Kit {
  return must(battle.kits[model.kit], 'kit');
}

/** How many they are, and how many Wounds they have lost between them. */
export function headcount(battle: Battle, models: Model[]): { models: number; wounds: number } {
  const lost = (model: Model): number => kitOf(battle, model).profile.w - model.wounds;
  return { models: models.length, wounds: models.reduce((sum, model) => sum + lost(model), 0) };
}

/** The unit that a character stands with: its own, unless it has joined one. */
export function bodyOf(battle: Battle, unit: Unit): Unit {
  return unit.where === 'joined' ? unitOf(battle, must(unit.host, 'host')) : unit;
}

/** What is measured to and from: its models, or the hull that it rides in. None off the table. */
export function presenceOf(battle: Battle, unit: Unit): Model[] {
  if (unit.where === 'table') return unit.models;
  if (unit.host === undefined) return [];
  const around = presenceOf(battle, unitOf(battle, unit.host));
  const own = around.filter(({ home }) => home === unit.id);
  return own.length > 0 ? own : around;
}

export function ridersOf(battle: Battle, transport: Unit): Unit | undefined {
  return battle.units.find(({ where, host }) => where === 'aboard' && host === transport.id);
}

/** The same, for a transport that several units may share. */
export function allRidersOf(battle: Battle, transport: Unit): Unit[] {
  return battle.units.filter(({ where, host }) => where === 'aboard' && host === transport.id);
}

export function seatsOf(battle: Battle, side: SideId): readonly Seat[] {
  return only(battle.seats, (seat) => seat.side === side);
}
