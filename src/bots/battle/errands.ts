import type { Field } from '../../battle/field.ts';
import { along, distance, heading, middle, type Point } from '../../battle/geometry/point.ts';
import { type Battle, presenceOf, ridersOf } from '../../battle/state/battle.ts';
import type { Unit } from '../../battle/state/unit.ts';
import { centreOf, onEdge } from '../../battle/table/edges.ts';
import { leastBy, sortedBy } from '../../battle/table/moves/nearness.ts';
import type { Goal } from '../../battle/terms.ts';
import { isEnemyOf, isVehicle } from '../../battle/units.ts';
import { onTable } from './bot.ts';
import { canHurtByHand, hasGunFor, roughGapBetween } from './threats.ts';

/** What a unit is about, given the mission's goals. */
export interface Errand {
  to: Exclude<Goal['to'], 'evade'>;
  /** Where it is going, and how far off that is. */
  at: Point;
  gap: number;
  prey?: Unit;
}

export interface Sighting {
  enemy: Unit;
  gap: number;
}

/** How far outside a danger it stays. */
const BERTH = 4;
/** More than any table's diagonal. */
const ANY_DISTANCE = 1000;

/** A reserve is thought of as at the middle of its own edge. */
export function placeOf(battle: Battle, unit: Unit): Point {
  const models = presenceOf(battle, unit);
  if (models.length > 0) return middle(models);
  return onEdge(battle.table, battle.sides[unit.side ?? 0]?.edge ?? 'top', centreOf(battle.table));
}

export function isFor({ units }: Goal, unit: Unit): boolean {
  return !units || units.includes(unit.id);
}

/** It is near enough to assault something that the mission wants, and so must not shoot or run first. */
export function isPoised({ battle }: Field, unit: Unit, goals: Goal[]): boolean {
  return goals.some(
    (goal) =>
      goal.to === 'hold' &&
      goal.byAssault !== undefined &&
      isFor(goal, unit) &&
      distance(placeOf(battle, unit), goal.at) <= goal.byAssault,
  );
}

function enemiesSeenBy(battle: Battle, unit: Unit, within = Infinity): Sighting[] {
  const edge = unit.where === 'reserve' && placeOf(battle, unit);
  const own = presenceOf(battle, unit);
  const seen: Sighting[] = [];
  for (const enemy of battle.units) {
    if (!isEnemyOf(battle, unit.side, enemy)) continue;
    const gap = edge ? distance(edge, middle(enemy.models)) : roughGapBetween(own, enemy.models);
    if (gap <= within) seen.push({ enemy, gap });
  }
  return seen;
}

export function namesTargets(goal: Goal): boolean {
  return goal.to === 'destroy' && goal.targets !== undefined;
}

function rankOf(battle: Battle, unit: Unit, goals: Goal[], { enemy, gap }: Sighting): number {
  for (const goal of goals) {
    if (goal.to !== 'destroy' || !goal.targets || !isFor(goal, unit)) continue;
    const wanted = goal.targets.some((id) => id === enemy.id || isWith(battle, id, enemy));
    if (wanted) return gap - ANY_DISTANCE;
  }
  return gap;
}

/** The first of its `sightingsOf`. */
function firstSighting(battle: Battle, unit: Unit, goals: Goal[]): Sighting | undefined {
  if (unit.where === 'reserve' || goals.some(namesTargets))
    return leastBy(enemiesSeenBy(battle, unit), (each) => rankOf(battle, unit, goals, each));
  const own = presenceOf(battle, unit);
  let nearest: Unit | undefined;
  let least = Infinity;
  for (const enemy of battle.units) {
    if (!isEnemyOf(battle, unit.side, enemy)) continue;
    const gap = roughGapBetween(own, enemy.models);
    if (nearest && gap >= least) continue;
    nearest = enemy;
    least = gap;
  }
  return nearest && { enemy: nearest, gap: least };
}

/** Those that the mission names come first, and then the nearest. */
export function sightingsOf(
  { battle }: Field,
  unit: Unit,
  goals: Goal[],
  within = Infinity,
): readonly Sighting[] {
  return sortedBy(enemiesSeenBy(battle, unit, within), (each) => rankOf(battle, unit, goals, each));
}

function isWith(battle: Battle, id: number, host: Unit): boolean {
  const next = battle.units[id]?.host;
  return next !== undefined && (next === host.id || isWith(battle, next, host));
}

/** The closest pair of a unit and a place go together, and so on. Spare units have none. */
function postOf(battle: Battle, unit: Unit, goals: Goal[]): Point | undefined {
  if (!goals.some((goal) => goal.to === 'hold' && isFor(goal, unit))) return undefined;
  const posts = goals.filter((goal) => goal.to === 'hold');
  const pairs = battle.units
    .filter(
      ({ side, where, fallingBack }) =>
        side === unit.side && where !== 'destroyed' && where !== 'joined' && !fallingBack,
    )
    .flatMap((each) => {
      const from = placeOf(battle, each);
      return posts
        .filter((post) => isFor(post, each))
        .map((post) => ({ each, post, gap: distance(from, post.at) }));
    })
    .sort((one, other) => one.gap - other.gap);
  const taken = new Set<Unit | Goal>();
  for (const { each, post } of pairs) {
    if (taken.has(each) || taken.has(post)) continue;
    if (each === unit) return post.at;
    taken.add(each).add(post);
  }
  return undefined;
}

function hunt(field: Field, unit: Unit, goals: Goal[], from: Point): Errand {
  const isPrey = ({ enemy }: Sighting): boolean =>
    hasGunFor(field, unit, enemy, 0) || canHurtByHand(field, unit, enemy);
  const { battle } = field;
  const first = firstSighting(battle, unit, goals);
  const chosen = first && !isPrey(first) ? sightingsOf(field, unit, goals).find(isPrey) : first;
  const sighting = chosen ?? first;
  if (sighting) {
    const { enemy: prey, gap } = sighting;
    return { to: 'destroy', at: middle(prey.models), gap, prey };
  }
  const at = centreOf(battle.table);
  return { to: 'destroy', at, gap: distance(from, at) };
}

function purposeOf(field: Field, unit: Unit, goals: Goal[], from: Point): Errand {
  const { battle } = field;
  const exit = goals.find((goal) => goal.to === 'leave' && isFor(goal, unit));
  if (exit?.to === 'leave') {
    const at = exit.at ?? onEdge(battle.table, exit.by, from);
    return { to: 'leave', at, gap: distance(from, at) };
  }
  const at = postOf(battle, unit, goals);
  return at ? { to: 'hold', at, gap: distance(from, at) } : hunt(field, unit, goals, from);
}

/** A transport runs its riders' errand. Safety comes before anything else. */
export function errandOf(field: Field, unit: Unit, goals: Goal[]): Errand {
  const { battle } = field;
  const from = placeOf(battle, unit);
  const riders = isVehicle(battle, unit) ? ridersOf(battle, unit) : undefined;
  let errand = purposeOf(field, riders ?? unit, goals, from);
  for (const goal of goals) {
    if (goal.to !== 'avoid' || !isFor(goal, unit)) continue;
    const safe = goal.within + BERTH;
    const caught = distance(from, goal.at) < safe - 1;
    if (!caught && distance(errand.at, goal.at) >= safe) continue;
    const at = onTable(battle.table, along(goal.at, heading(goal.at, from), safe));
    errand = { to: caught ? 'avoid' : 'hold', at, gap: distance(from, at) };
    if (caught) break;
  }
  return errand;
}
