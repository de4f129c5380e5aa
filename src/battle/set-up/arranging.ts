import type { Referee } from '../field.ts';
import { middle, type Point } from '../geometry/point.ts';
import { whyNotJoin } from '../movement/characters.ts';
import { coherencyOf } from '../movement/pace.ts';
import { type Battle, ridersOf } from '../state/battle.ts';
import type { Aim, Area } from '../state/places.ts';
import type { Unit } from '../state/unit.ts';
import { centreOf } from '../table/edges.ts';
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

/** The `at`th of `count` places, spread along the side of the area that faces the table's centre. */
export function placeInLine(battle: Battle, { inside }: Area, at: number, count: number): Point {
  const [xs, ys] = [inside.map(({ x }) => x), inside.map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const [centre, own] = [centreOf(battle.table), middle(inside)];
  const share = (at + 1) / (count + 1);
  const forward = (from: number, to: number, least: number, most: number): number =>
    to > from ? Math.max(from, most - 3) : to < from ? Math.min(from, least + 3) : from;
  return right - left >= bottom - top
    ? { x: left + share * (right - left), y: forward(own.y, centre.y, top, bottom) }
    : { x: forward(own.x, centre.x, left, right), y: top + share * (bottom - top) };
}

/** Squads board their own transports, and characters join the largest squad that keeps up with them. */
function team(referee: Referee, units: Unit[]): void {
  const { battle } = referee;
  const waiting = (): Unit[] => units.filter(({ where }) => where === 'waiting');
  for (const transport of waiting()) {
    const squad = battle.units[transport.carries ?? -1];
    if (
      squad?.where !== 'waiting' ||
      infiltrates(battle, squad) ||
      whyNoRoom(battle, squad, transport)
    )
      continue;
    referee.announce({ type: 'sent', unit: squad.id, where: 'aboard', host: transport.id });
  }
  for (const character of waiting().filter((unit) => isCharacter(battle, unit))) {
    const suits = (host: Unit): boolean =>
      host.mustered > 1 &&
      charactersWith(battle, host).length === 0 &&
      typeOf(battle, host) === typeOf(battle, character) &&
      infiltrates(battle, host) === infiltrates(battle, character) &&
      !whyNotJoin(battle, character, host);
    const [host] = waiting()
      .filter(suits)
      .sort((one, other) => other.models.length - one.models.length);
    if (host) referee.announce({ type: 'joined', unit: character.id, host: host.id });
  }
}

/** Deploys those that are still waiting and `may`, except infiltrators, who come later. */
export function arrange(
  referee: Referee,
  units: Unit[],
  area: Area,
  may: (unit: Unit) => boolean,
): void {
  const { battle } = referee;
  if (!battle.table.real) team(referee, units);
  const line = units.filter((unit) => unit.where === 'waiting' && !infiltrates(battle, unit));
  for (const [at, unit] of line.entries()) {
    if (may(unit)) setDown(referee, unit, { to: placeInLine(battle, area, at, line.length) }, area);
  }
}
