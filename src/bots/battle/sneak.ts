import { whyNot } from '../../battle/deeds.ts';
import type { Field } from '../../battle/field.ts';
import { gapToArc } from '../../battle/geometry/arc.ts';
import { along, distance, heading, middle } from '../../battle/geometry/point.ts';
import { posesAfter } from '../../battle/movement/leg.ts';
import { paceOf } from '../../battle/movement/pace.ts';
import type { Act } from '../../battle/state/acts.ts';
import { unitOf } from '../../battle/state/battle.ts';
import type { Choice, Chosen } from '../../battle/state/choice.ts';
import type { Move } from '../../battle/state/places.ts';
import { type SideId, standingAt, type Unit } from '../../battle/state/unit.ts';
import { leastBy } from '../../battle/table/moves/nearness.ts';
import type { Goal } from '../../battle/terms.ts';
import { unitsOf } from '../../battle/units.ts';
import { allOf } from '../../kernel/arrays.ts';
import { type Bot, commandOf, onTable } from './bot.ts';
import { errandOf } from './errands.ts';
import { rush } from './rush.ts';

type Danger = Extract<Goal, { to: 'evade' }>;

/** In inches: how often it checks a path, and how far clear of an arc it keeps the path. */
const STRIDE = 0.5;
const CLEARANCE = 0.5;
/** How far a lookout may well have come by its next move, whichever way it then faces. */
const WANDER = 4;
/** From the way to its errand, in degrees. */
const VEERS = [0, 45, -45, 90, -90, 135, -135, 180];
/** An inch too near to a lookout is as bad as this many further from its errand. */
const CAUTION = 10;

function isUnseen(unit: Unit, move: Move, dangers: Danger[], clearance: number): boolean {
  for (let inches = STRIDE; inches < move.distance + STRIDE; inches += STRIDE) {
    const { models } = standingAt(unit, posesAfter(unit, move, inches));
    if (dangers.some(({ arc }) => models.some((model) => gapToArc(arc, model) <= clearance)))
      return false;
  }
  return true;
}

/** How far inside the ground that any lookout might see next it would stand. */
function exposure({ models }: Unit, dangers: Danger[]): number {
  const depths = dangers.flatMap(({ arc }) =>
    models.map((model) => arc.radius + WANDER + model.radius - distance(arc, model)),
  );
  return Math.max(0, ...depths);
}

function creep(field: Field, unit: Unit, goals: Goal[], dangers: Danger[]): Act | undefined {
  const { battle, ground } = field;
  if (unit.where === 'joined' || whyNot(field, unit, 'move')) return undefined;
  const { at } = errandOf(field, unit, goals);
  if (unit.where !== 'table') return { do: 'move', unit: unit.id, aim: { to: at } };
  const pace = paceOf(field, unit, 'move');
  const from = middle(unit.models);
  const cost = (there: Unit): number =>
    distance(middle(there.models), at) + CAUTION * exposure(there, dangers);
  const ways = VEERS.flatMap((veer) => {
    const reach = veer === 0 ? Math.min(pace.reach, distance(from, at)) : pace.reach;
    const to = onTable(battle.table, along(from, heading(from, at) + veer, reach));
    const move = ground.march(battle, unit, { to }, pace);
    const gain = cost(unit) - cost(standingAt(unit, move.steps));
    return gain > STRIDE && isUnseen(unit, move, dangers, CLEARANCE) ? { to, gain } : [];
  });
  const best = leastBy(ways, ({ gain }) => -gain);
  return best && { do: 'move', unit: unit.id, aim: { to: best.to } };
}

/** A lookout that it can reach unseen. */
function pounce(field: Field, unit: Unit, dangers: Danger[]): Act | undefined {
  const { battle, ground } = field;
  const victim = dangers.find(({ lookout }) => {
    const target = unitOf(battle, lookout);
    if (whyNot(field, unit, 'assault', target)) return false;
    const move = ground.charge(battle, unit, target, paceOf(field, unit, 'assault'));
    return move?.reached.length === 1 && isUnseen(unit, move, dangers, 0);
  });
  return victim && { do: 'assault', unit: unit.id, target: victim.lookout };
}

/** A lookout that is its to move is sent away, and turns its back. Its own units stay put. */
function misdirect({ battle }: Field, choice: Choice): Chosen | undefined {
  if (choice.type !== 'move') return undefined;
  const unit = unitOf(battle, choice.unit);
  const from = middle(unit.models);
  const friends = unitsOf(battle, choice.side).flatMap((each) =>
    each.where === 'table' ? each.models : [],
  );
  const nearest = leastBy(friends, (model) => distance(model, from));
  if (unit.side === choice.side || !nearest) return undefined;
  const facing = Math.round(heading(nearest, from));
  return { to: onTable(battle.table, along(from, facing, choice.pace.reach)), facing };
}

/** Those of the mission, and of any other rule. */
export function goalsOf(field: Field, side: SideId): Goal[] {
  const { mission, on } = field.rules;
  return allOf([mission, ...on.goals], (each) => each.goals(field, side) ?? []);
}

/** The lookouts that are still worth evading. */
export function dangersAmong(goals: Goal[], turn: number): Danger[] {
  return goals.filter((goal) => goal.to === 'evade').filter(({ until }) => turn <= until);
}

export const sneak: Bot = {
  name: 'Sneak',
  about: "Keeps out of lookouts' sight and holds its fire for as long as it can, and then rushes.",
  answer(field, prompt, whims) {
    const { choice, active, turn, phase, table } = field.battle;
    const goals = goalsOf(field, choice?.side ?? active);
    const dangers = dangersAmong(goals, turn);
    if (dangers.length === 0 || table.real) return rush.answer(field, prompt, whims);
    if (prompt.kind !== 'phase') return choice ? misdirect(field, choice) : undefined;
    for (const unit of commandOf(field, prompt)) {
      const act =
        phase === 'movement' ? creep(field, unit, goals, dangers) : pounce(field, unit, dangers);
      if (act) return act;
    }
    return { do: 'done' };
  },
};
