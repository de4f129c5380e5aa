import type { Field } from '../../../battle/field.ts';
import { distance, type Point } from '../../../battle/geometry/point.ts';
import { type Battle, ridersOf } from '../../../battle/state/battle.ts';
import { isLocked, type SideId, type Unit } from '../../../battle/state/unit.ts';
import { onEdge } from '../../../battle/table/edges.ts';
import { leastBy, sortedBy } from '../../../battle/table/moves/nearness.ts';
import type { Goal } from '../../../battle/terms.ts';
import { isFor } from '../errands.ts';
import type { Sketch } from './sketch.ts';

/** As much of the board as duties are handed out from. */
interface Situation {
  field: Field;
  side: SideId;
  goals: Goal[];
  rivalGoals: Goal[];
  enemies: Sketch[];
  friends: Sketch[];
  sketch(unit: Unit): Sketch;
}

type Post = Extract<Goal, { to: 'hold' }>;

/** Where the mission wants a unit. One that has none hunts. */
export interface Duty {
  goal: Extract<Goal, { to: 'hold' | 'leave' }>;
  /** Where its middle should be, and how near to that will do. */
  at: Point;
  within: number;
  urgent: boolean;
}

/** A unit that has a place, but need not go to it yet, has an entry with no duty. */
export type Duties = Map<Unit, Duty | undefined>;

/** A place that is held from no further than this has to be touched. */
const TOUCH = 1;
/** In inches: how much further off a unit might as well be, if it is locked. */
const LOCKED = 10;
/** The same, for each point that it is worth, so that the least is the one that sits out the fight. */
const MISSED = 0.15;
/** How soon a place will count, and how near an enemy is to it, for it to be worth contesting. */
const CONTEST = { turns: 3, inches: 12 };

export function isObjective(goal: Goal): boolean {
  return goal.to === 'hold' && goal.objective === true;
}

/** What is seized by assault must be got away, unless nobody will have a turn to take it back. */
function isRace({ order }: Battle, { byAssault }: Post, { side }: Unit): boolean {
  return byAssault !== undefined && order.at(-1) !== side;
}

function postDuty({ field }: Situation, own: Sketch, goal: Post): Duty {
  const { unit, at: from } = own;
  const { at, within, by, model: only } = goal;
  const urgent =
    by === undefined || isRace(field.battle, goal, unit) || field.battle.turn >= by - 1;
  if (within > TOUCH && only === undefined)
    return { goal, at, within: within - 0.7 + 0.8 * own.frontToward(at), urgent };
  const able = unit.models.filter(({ id }) => id === (only ?? id));
  const hand = unit.where === 'table' && leastBy(able, (model) => distance(model, at));
  if (!hand) return { goal, at, within: 0, urgent };
  const middle = { x: at.x + from.x - hand.x, y: at.y + from.y - hand.y };
  return { goal, at: middle, within: within + hand.radius - 0.05, urgent };
}

/** A place that counts only later can wait while there is time to get there, and the unit fights. */
function canWait({ field }: Situation, own: Sketch, { goal, at, within }: Duty): boolean {
  if (goal.to !== 'hold' || goal.by === undefined || field.battle.turn === 0) return false;
  if (isRace(field.battle, goal, own.unit)) return false;
  const turnsToSpare = goal.by - field.battle.turn - 1;
  return distance(own.at, at) - within < (own.legs.move.reach - 1) * turnsToSpare;
}

/** The closest pair of a unit and a place go together, and so on. */
function post(board: Situation, free: Sketch[], posts: Post[], duties: Duties): void {
  const pairs: { sketch: Sketch; goal: Post }[] = [];
  for (const sketch of free) {
    if (duties.has(sketch.unit)) continue;
    for (const goal of posts) if (isFor(goal, sketch.unit)) pairs.push({ sketch, goal });
  }
  const taken = new Set<Post>();
  const delay = ({ sketch, goal }: (typeof pairs)[number]): number =>
    distance(sketch.at, goal.at) +
    (isLocked(sketch.unit) ? LOCKED : 0) +
    (isObjective(goal) ? sketch.worth * MISSED : 0);
  for (const { sketch, goal } of sortedBy(pairs, delay)) {
    if (taken.has(goal) || duties.has(sketch.unit)) continue;
    taken.add(goal);
    const duty = postDuty(board, sketch, goal);
    duties.set(sketch.unit, canWait(board, sketch, duty) ? undefined : duty);
  }
}

/** Those of the enemy's places that it is near to holding when they come to count. */
function contested({ field, rivalGoals, enemies }: Situation): Post[] {
  return rivalGoals
    .filter((goal) => goal.to === 'hold')
    .filter(({ by }) => by !== undefined && by - field.battle.turn <= CONTEST.turns)
    .filter((goal) =>
      enemies.some(
        (enemy) => isFor(goal, enemy.unit) && distance(enemy.at, goal.at) < CONTEST.inches,
      ),
    )
    .map(({ at, within, by, byAssault = 0, objective }) => ({
      to: 'hold',
      at,
      within: Math.max(within, byAssault + 1),
      by,
      objective,
    }));
}

export function dutiesOf(board: Situation): Duties {
  const { goals, side, field } = board;
  const { battle } = field;
  const duties: Duties = new Map();
  // A crowd round a friend who is somebody's post would only hem it in.
  const posts = goals
    .filter((goal) => goal.to === 'hold')
    .filter(
      (goal) =>
        !board.friends.some(({ unit, at }) => distance(at, goal.at) < 0.01 && !isFor(goal, unit)),
    );
  const exits = goals.filter((goal) => goal.to === 'leave');
  if (posts.length + exits.length === 0) return duties;
  const free = battle.units
    .filter((unit) => unit.side === side && unit.models.length > 0 && !unit.fallingBack)
    .filter(({ where }) => where !== 'destroyed')
    .map((unit) => board.sketch(unit))
    .filter(({ unit, vehicle }) => !vehicle || !ridersOf(battle, unit));
  for (const { unit, at: from } of free) {
    const goal = exits.find((exit) => isFor(exit, unit));
    const at = goal && (goal.at ?? onEdge(battle.table, goal.by, from));
    if (at) duties.set(unit, { goal, at, within: 0, urgent: true });
  }
  post(board, free, posts, duties);
  if (posts.length > 0) post(board, free, contested(board), duties);
  return duties;
}

/** It was put down on something that is claimed by ending a move there. */
export function mustStir({ goal }: Duty): boolean {
  return goal.to === 'hold' && goal.within <= TOUCH && (goal.by ?? goal.model) === undefined;
}
