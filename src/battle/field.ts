import type { Person, SeatId } from '../kernel/audience.ts';
import type { Dice } from '../kernel/dice.ts';
import type { Frame } from '../kernel/frame.ts';
import type { Next } from '../kernel/procedure.ts';
import type { RuleId } from '../kernel/refusal.ts';
import type { Attack } from './attacks/attack.ts';
import type { Damage } from './attacks/penetration.ts';
import type { Wound } from './attacks/to-wound.ts';
import type { Point } from './geometry/point.ts';
import type { UnitReport } from './report.ts';
import type { Deed } from './state/acts.ts';
import type { Battle, Outcome } from './state/battle.ts';
import type { Trait } from './state/cast.ts';
import type { Choice } from './state/choice.ts';
import type { BattleEvent, Gait } from './state/events.ts';
import type { Arm } from './state/kit.ts';
import type { Aim, Area, Circle, Move } from './state/places.ts';
import type { Arrival, Model, SideId, Unit, UnitId } from './state/unit.ts';
import type { Ground } from './table/ground.ts';
import type {
  AttackChange,
  Aura,
  Bulletin,
  Clash,
  DefenceChange,
  Fact,
  Figure,
  Goal,
  Halt,
  NerveChange,
  NerveTest,
  Offer,
  Share,
  Stride,
  Strike,
  Way,
} from './terms.ts';
import type { Hits, Lot } from './wounds/hits.ts';

/** A battle with its rules and its table: all that is needed to judge anything in it. */
export interface Field {
  readonly battle: Battle;
  readonly rules: Rulebook;
  readonly ground: Ground;
}

/** A field, with the hands to play on it. */
export interface Referee extends Field {
  readonly dice: Dice;
  announce(event: BattleEvent): void;
  confide(seats: readonly SeatId[], event: BattleEvent): void;
  /** These run their course, in the order queued, before whatever is half done goes on. */
  queue(...frames: Frame[]): void;
  /** The step in hand is run again once this has been answered, whatever it returns now. */
  waitFor(choice: Choice): void;
}

/**
 * A step that has to ask a player is run again once they have answered. So it asks first, and only
 * then rolls, announces or queues.
 */
export type Steps<Locals> = Record<
  string,
  { step(referee: Referee, locals: Locals): Next<Locals> }['step']
>;

export interface NamedSteps {
  id: string;
  steps: Steps<unknown>;
}

/** A test that a unit is about to take. `what` follows "rolled" in the log. */
export interface Trial {
  chance(): number;
  take(referee: Referee, what: string): boolean;
}

export type Forbiddable =
  Deed | 'special' | 'deploy' | 'attach' | 'reserve' | 'withdraw' | 'go-to-ground' | 'turbo-boost';

/** Says why not, as it follows "cannot move:". It may not ask the players. */
export type Prohibition = (field: Field, unit: Unit, target?: Unit) => string | undefined;

/** Names what should happen now. It may not ask the players, though what it names may. */
type Moment = (field: Field) => Frame[] | undefined;

export interface Moments {
  /** Everybody is ready, and the mission's set-up is about to begin. */
  mustered: Moment;
  beforeDeployment: Moment;
  afterDeployment: Moment;
  gameTurnStarts: Moment;
  turnStarts: Moment;
  phaseStarts: Moment;
  /** The players have finished, and what they cannot avoid is done for them. */
  phaseCloses: Moment;
  phaseEnds: Moment;
  turnEnds: Moment;
  gameTurnEnds: Moment;
}

/** What a rule can hook. Hooks return values and change nothing. */
export interface Hooks extends Moments {
  /** The mission's set-up, as this rule would have it. */
  setsUp(field: Field, setUp: Frame[]): Frame[];
  /** In place of the roll-off for the first turn. */
  ordersPlay(field: Field): SideId[];
  /** The side that chooses every side's zone. */
  givesZones(field: Field): SideId;
  /** Where an objective may go, of where it otherwise could. The first place that it is `near` is the usual one. */
  confinesObjective(field: Field, legal: Area): Area | undefined;
  offers(field: Field, unit: Unit): Offer[] | undefined;
  /** A unit has finished something that its player told it to do. */
  acted(field: Field, unit: Unit, deed: Deed | 'special'): Frame[] | undefined;
  /** It has come to the end of a move of any kind, its player's or not. It may not ask the players. */
  moved(field: Field, unit: Unit, gait: Gait): Frame[] | undefined;
  coherency(field: Field, unit: Unit): number | undefined;
  pace(field: Field, unit: Unit, way: Way, stride: Stride): Partial<Stride> | undefined;
  /** Where it must go, if it moves that way at all. It must make a `move`. */
  compels(field: Field, unit: Unit, way: Way): Aim | undefined;
  /**
   * Stops a move, run or consolidation part-way. What is left of it is then put to this hook in its
   * turn, but is not stopped again where it stands. It may not ask the players.
   */
  halts(field: Field, unit: Unit, move: Move, covered: number): Halt | undefined;
  /** Ends a move, run, consolidation or assault part-way. It may not ask the players. */
  stops(field: Field, unit: Unit, move: Move): Halt | undefined;
  /** What must happen before a step is run. It is asked again afterwards, and may not ask. */
  precedes(field: Field, frame: Frame): Frame[] | undefined;
  /** What a reserve needs to arrive. 1 is automatic. */
  arrives(field: Field, unit: Unit): number | undefined;
  /** A failed roll for a reserve is rolled again. */
  callsAgain(field: Field, unit: Unit): boolean;
  /** Whether a reserve may come that way, whatever its own rules. The last rule to say is right. */
  mayArrive(field: Field, unit: Unit, arrival: Arrival): boolean | undefined;
  /** A deep strike at that point does not scatter. */
  guides(field: Field, unit: Unit, at: Point): boolean;
  /** It rolls again for dangerous terrain. */
  testsAgain(field: Field, unit: Unit): boolean;
  /** What is not deployed moves on in turn 1. */
  marchesOn(field: Field): boolean;
  dark(field: Field): boolean;
  /** However dark it is, that unit sees. Without a unit, whether everyone does. */
  lit(field: Field, unit?: Unit): boolean;
  /** It shoots as if it had not moved, and may assault afterwards. */
  steady(field: Field, unit: Unit, model: Model): boolean;
  arms(
    field: Field,
    unit: Unit,
    arm: Arm,
  ): Partial<Arm & { extraShots: number; spent: boolean }> | undefined;
  attack(field: Field, clash: Clash): AttackChange | undefined;
  /** A unit's shots have hit: what the hits become, and what follows once they are resolved. */
  shotsLand(field: Field, firer: Unit, hits: Hits): { hits: Hits; after: Frame[] } | undefined;
  /** What differs about a strike from off the table, once it is aimed: more scatter, say. */
  strikes(field: Field, strike: Strike): Partial<Strike> | undefined;
  /** Such a strike has come down there, and its hits have been resolved. */
  bursts(field: Field, blast: Circle): Frame[] | undefined;
  /** A test that cancels such a strike, if it is passed. */
  deflects(field: Field, strike: Strike): Trial | undefined;
  /** The same, for a shooting power that has been cast at the unit. */
  resists(field: Field, unit: Unit): Trial | undefined;
  /** It has cast a power that is no weapon. */
  cast(field: Field, unit: Unit): Frame[] | undefined;
  /** That damage does nothing to the vehicle. */
  ignores(field: Field, unit: Unit, damage: Damage): boolean;
  /** A cover save that owes nothing to terrain. 7 is none, but one that can be improved. */
  shelter(field: Field, unit: Unit): number | undefined;
  coverBonus(field: Field, unit: Unit): number | undefined;
  defence(field: Field, unit: Unit, model: Model, attack: Attack): DefenceChange | undefined;
  /** It may roll one failed armour save again, and is then given the mark with this id. */
  reprieves(field: Field, unit: Unit, model: Model): string | undefined;
  /** Wounds have got past its saves: the lot of each. */
  bled(field: Field, unit: Unit, lots: Lot[]): Frame[] | undefined;
  slain(field: Field, unit: Unit, model: Model, attack: Attack, wound: Wound): Frame[] | undefined;
  /** Nothing is left of it, however that came about. It may not ask the players. */
  destroyed(field: Field, unit: Unit): Frame[] | undefined;
  /**
   * How a lone model shares its attacks among the foes that it can strike. Any that are left are put
   * to this hook again once those have been resolved.
   */
  divides(field: Field, unit: Unit, attacks: number, foes: Unit[]): Share[] | undefined;
  /** It was not locked, and now is. */
  assaulted(field: Field, unit: Unit): Frame[] | undefined;
  /** A round of a combat among these has been decided, and those that broke are still `routed`. */
  fought(field: Field, combatants: UnitId[]): Frame[] | undefined;
  nerve(field: Field, unit: Unit, test: NerveTest): NerveChange | undefined;
  /** The test that an Act of Faith takes, in place of CORE-96's. The last rule to say is right. */
  faithTest(field: Field, unit: Unit): Trial | undefined;
  /** It can neither hold an objective nor keep an enemy from holding one. */
  standsAloof(field: Field, unit: Unit): boolean;
  /** Whether it can hold an objective. The last rule to say is right. */
  scores(field: Field, unit: Unit): boolean | undefined;
  /** For bots, besides the mission's own. */
  goals(field: Field, side: SideId): Goal[] | undefined;
  /** How the mission stands, and what the players must remember now. It may not ask them. */
  bulletins(field: Field): Bulletin[] | undefined;
  /** Ranges to draw while a unit is selected. */
  auras(field: Field, unit: Unit): Aura[] | undefined;
  /** At a real table, what the players can say has happened. It may not ask them. */
  facts(field: Field): Fact[] | undefined;
  /** It counts as destroyed, if the battle ends now. */
  forfeits(field: Field, unit: Unit): boolean;
  /** Who wins a battle that would be drawn. */
  winsTies(field: Field): Outcome | undefined;
  /** What the report says of it, besides its fate. */
  records(field: Field, unit: Unit): Partial<UnitReport>;
  /** Asked after everything that happens. It may not ask the players. */
  decides(field: Field): Outcome | undefined;
}

export interface Rule extends Partial<Hooks> {
  id: RuleId;
  /** How the log explains a die that it changed. */
  name: string;
  /** It can do nothing until some model has one of these, so until then it is not consulted. */
  needs?: Trait[];
  /** All its offers are optional, so whoever has no use for those need not ask. */
  offersOptions?: true;
  forbids?: Partial<Record<Forbiddable, Prohibition>>;
  /** Those that its hooks name. */
  procedures?: NamedSteps[];
}

export interface Mission {
  id: string;
  name: string;
  rule: RuleId;
  text: string;
  /** Where the text quotes figures, the same text with a variant's. */
  textWith?(figures: Record<string, number>): string;
  /** The heading that it is listed under. */
  family: string;
  sides: { least: number; most: number };
  /** A variant can change the coverage if a `figure` gives it, as a percentage. */
  table: { width: number; depth: number; coverage: number; figure?: string };
  /** Their names, where there is a choice. */
  deployments?: Record<string, string>;
  /** It is whatever mission the battle's variant has written. */
  written?: boolean;
  /** Every model is a unit of its own, so a side with no list counts its models. */
  singles?: boolean;
  /** The usual size of a list. */
  points: number;
  /** The id of the rules that its lists are checked against. */
  lists?: string;
  /** The same for each side, where they play different parts. */
  listsBySide?: string[];
  /** What a club's variant may change, by a name that is stored. Read one with `figureOf`. */
  figures?: Record<string, Figure>;
  /** It has a set-up of its own, in place of a table and lists, so is not offered with those. */
  found?(setup: unknown, founder: Person, demo: boolean): BattleEvent;
  setUp: Frame[];
  /** In place of game turns made of player turns. */
  sequence?: Frame;
  /** Added after the base game's. */
  rules: Rule[];
  /** Rules of the base game to leave out, by id or by name. */
  without?: string[];
  /** Rules of an army book that it bans, so the players are not told to apply them. */
  bans?: RegExp;
  /** Those that its set-up and sequence name. */
  procedures?: NamedSteps[];
  goals(field: Field, side: SideId): Goal[];
  scoreName: string;
  /** By side. At a real table it may ask. */
  score(field: Field): number[];
  /** Who has won after the last turn, in place of the highest score. It asks only what `score` did. */
  verdict?(referee: Referee): Outcome;
  /** However the battle ends, it has the last word before the result. It may not ask. */
  epilogue?(referee: Referee): string[];
  /** By side, for the report, in place of CORE-107's. */
  victoryPoints?(battle: Battle): number[];
}

/** The rules in force in one battle, sorted by what they hook. */
export interface Rulebook {
  mission: Mission;
  on: { [Hook in keyof Hooks]: (Rule & Pick<Hooks, Hook>)[] };
  forbidding: Map<Forbiddable, { rule: Rule; why: Prohibition }[]>;
}
