import type { Referee } from '../field.ts';
import { objectionTo } from '../forbidding.ts';
import { middle, type Point } from '../geometry/point.ts';
import { whyNotJoin } from '../movement/characters.ts';
import { coherencyOf } from '../movement/pace.ts';
import { type Battle, kitOf, ridersOf } from '../state/battle.ts';
import type { Aim, Area } from '../state/places.ts';
import type { Unit } from '../state/unit.ts';
import { centreOf } from '../table/edges.ts';
import { boundsAround } from '../terrain/bounds.ts';
import { charactersWith, isCharacter, sharesRule, typeOf } from '../units.ts';
import { whyNoRoom } from '../vehicles/transports.ts';

/** CORE-85. */
export function infiltrates(battle: Battle, unit: Unit): boolean {
  return unit.where === 'waiting' && sharesRule(battle, unit, 'infiltrate');
}

/** The unit, its characters and its riders. */
export function withEscort(battle: Battle, unit: Unit): Unit[] {
  const riders = ridersOf(battle, unit);
  return [unit, ...charactersWith(battle, unit), ...(riders ? withEscort(battle, riders) : [])];
}

export function setDown(referee: Referee, unit: Unit, aim: Aim, area: Area): boolean {
  const steps = referee.ground.place(referee.battle, unit, aim, area, coherencyOf(referee, unit));
  if (steps)
    referee.announce({ type: 'moved', unit: unit.id, gait: 'deploys', steps, distance: 0 });
  return steps !== undefined;
}

/** In inches: the least between one unit's place and the next, and between ranks. */
const ELBOW_ROOM = 3;

/**
 * The `at`th of `count` places, spread along the side of the area that faces the table's centre, in
 * as many ranks as it takes.
 */
export function placeInLine(battle: Battle, { inside }: Area, at: number, count: number): Point {
  const { left, top, right, bottom } = boundsAround(inside);
  const [centre, own] = [centreOf(battle.table), middle(inside)];
  const frontage = Math.max(right - left, bottom - top);
  const ranks = Math.ceil(count / Math.max(1, Math.floor(frontage / ELBOW_ROOM) - 1));
  const files = Math.ceil(count / ranks);
  const share = ((at % files) + 1) / (files + 1);
  const back = ELBOW_ROOM * Math.floor(at / files);
  const forward = (from: number, to: number, least: number, most: number): number => {
    if (to > from) return Math.max(least, Math.max(from, most - 3) - back);
    return Math.min(most, (to < from ? Math.min(from, least + 3) : from) + back);
  };
  return right - left >= bottom - top
    ? { x: left + share * (right - left), y: forward(own.y, centre.y, top, bottom) }
    : { x: forward(own.x, centre.x, left, right), y: top + share * (bottom - top) };
}

/** Squads board their own transports, and characters join the largest squad that keeps up with them. */
export function team(referee: Referee, units: Unit[]): void {
  const { battle } = referee;
  const waiting = (): Unit[] => units.filter(({ where }) => where === 'waiting');
  for (const transport of waiting()) {
    if (transport.carries === undefined) continue;
    const first = battle.units[transport.carries];
    // CORE-109: a squad may have been made into units of one model.
    const isCarried = (unit: Unit): boolean =>
      unit === first ||
      (unit.bought?.squad !== undefined && unit.bought.squad === first?.bought?.squad);
    for (const squad of battle.units.filter(isCarried)) {
      if (squad.side !== transport.side || squad.where !== 'waiting') continue;
      if (infiltrates(battle, squad) || whyNoRoom(battle, squad, transport)) continue;
      referee.announce({ type: 'sent', unit: squad.id, where: 'aboard', host: transport.id });
    }
  }
  for (const character of waiting().filter((unit) => isCharacter(battle, unit))) {
    const suits = (host: Unit): boolean =>
      host.mustered > 1 &&
      charactersWith(battle, host).length === 0 &&
      typeOf(battle, host) === typeOf(battle, character) &&
      infiltrates(battle, host) === infiltrates(battle, character) &&
      !whyNotJoin(battle, character, host) &&
      !objectionTo(referee, character, 'attach', host);
    const [host] = waiting()
      .filter(suits)
      .sort((one, other) => other.models.length - one.models.length);
    if (host) referee.announce({ type: 'joined', unit: character.id, host: host.id });
  }
}

/** TABLE-22: the squad with most heavy weapons that fits starts in each empty building of its side's. */
function garrison(referee: Referee, units: Unit[], may: (unit: Unit) => boolean): void {
  const { battle } = referee;
  const heavies = ({ models }: Unit): number =>
    models.filter((model) => kitOf(battle, model).weapons.some(({ kind }) => kind === 'heavy'))
      .length;
  for (const building of units) {
    if (building.where !== 'table' || typeOf(battle, building) !== 'building') continue;
    const [squad] = units
      .filter((unit) => unit.where === 'waiting' && heavies(unit) > 0 && !infiltrates(battle, unit))
      .filter((unit) => may(unit) && !whyNoRoom(battle, unit, building))
      .sort((one, other) => heavies(other) - heavies(one));
    if (squad)
      referee.announce({ type: 'sent', unit: squad.id, where: 'aboard', host: building.id });
  }
}

/** In inches: wider than the gaps in a unit's own ranks, so that no other can stand in them. */
const LANE = 1.1;

/** What is left of the area, with a lane kept round every model of the side's. */
function apartFrom(battle: Battle, { side }: Unit, area: Area): Area {
  const taken = battle.units
    .filter((unit) => unit.side === side && unit.where === 'table')
    .flatMap(({ models }) => models)
    .map(({ x, y, radius }) => ({ x, y, radius: radius + LANE }));
  return { ...area, clearOf: [...(area.clearOf ?? []), ...taken] };
}

/**
 * Deploys those that are still waiting and `may`, except infiltrators, who come later. With `apart`,
 * each keeps clear of the others while there is room, so that a player can tell them by eye.
 */
export function arrange(
  referee: Referee,
  units: Unit[],
  area: Area,
  may: (unit: Unit) => boolean,
  { apart = false } = {},
): void {
  const { battle } = referee;
  if (!battle.table.real) {
    team(referee, units);
    garrison(referee, units, may);
  }
  const line = units.filter((unit) => unit.where === 'waiting' && !infiltrates(battle, unit));
  for (const [at, unit] of line.entries()) {
    if (!may(unit)) continue;
    const aim = { to: placeInLine(battle, area, at, line.length) };
    if (apart && setDown(referee, unit, aim, apartFrom(battle, unit, area))) continue;
    setDown(referee, unit, aim, area);
  }
}
