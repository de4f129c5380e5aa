import { mapped } from '../../../kernel/arrays.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { type Footprint, gapBetween } from '../../geometry/footprint.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { Battle, Table } from '../../state/battle.ts';
import type { Aim, Area, Step } from '../../state/places.ts';
import type { Model, Pose, Unit } from '../../state/unit.ts';
import { boxOf, enemiesTest, isInArea, isInBounds } from './area.ts';
import { isLinked } from './coherency.ts';
import { grow, TIGHT } from './formation.ts';
import { footprintAt, leastBy, overlap, toward, widestOf } from './nearness.ts';
import { canStand, Neighbourhood } from './neighbourhood.ts';
import { goingOf, KEEP_OFF, type Obstacle, obstaclesTo } from './obstacles.ts';
import { nameOf, requireChain, requireRoom, standsFor } from './poses.ts';
import { drawnToward, nearestTo } from './search.ts';
import { type Box, drawnInto, gridOver, NEARBY, seat } from './seating.ts';
import { inOrder, type Stand, setDown, stepOf } from './stand.ts';

/** Toward the table's centre, to the nearest right angle, and across a zone that is long and thin. */
export function facingInward({ width, depth }: Table, from: Point, zone?: Box): number {
  const shape = zone ? (zone.right - zone.left) / (zone.bottom - zone.top) : 1;
  const across = shape > 2 ? 0 : 0.5 - from.x / width;
  const down = shape < 1 / 2 ? 0 : 0.5 - from.y / depth;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 0 : 180;
  return down > 0 ? 90 : 270;
}

/** TABLE-17: an inch, or less if what has yet to deploy would then be short of room. */
function gapFor(battle: Battle, unit: Unit, { left, top, right, bottom }: Box): number {
  if (unit.models.length < 2) return 1;
  const army = battle.units
    .filter(({ side, where }) => side === unit.side && (where === 'waiting' || where === 'table'))
    .flatMap(({ models }) => models);
  const room = (right - left) * (bottom - top);
  const needs = (gap: number): number =>
    army.reduce((sum, { radius }) => sum + (2 * radius + gap) ** 2, 0);
  return battle.turn > 0 ? 1 : ([1, 0.5].find((gap) => needs(gap) < room * 0.6) ?? 0.2);
}

export function place(
  battle: Battle,
  unit: Unit,
  aim: Aim,
  area: Area,
  coherency: number,
): Step[] | undefined {
  const { table } = battle;
  const keepOff = Math.min(KEEP_OFF, area.enemies?.beyond ?? KEEP_OFF);
  const obstacles = obstaclesTo(battle, unit, { keepOff });
  if ('poses' in aim) return placeExactly(battle, unit, aim.poses, area, obstacles, coherency);
  const widest = widestOf(unit.models);
  const box = boxOf(table, area, 2 * widest);
  const near = new Neighbourhood(obstacles, widest);
  const keepsOff = enemiesTest(battle, area, unit.side);
  const gap = Math.min(gapFor(battle, unit, box), coherency / 2);
  const fits = (stand: Stand): boolean =>
    isInBounds(stand, area) && canStand(table, near, stand) && keepsOff(stand);
  const facing = aim.facing ?? facingInward(table, drawnInto(box, aim.to), box);
  const seated = (degrees: number): Stand[] | undefined =>
    seat(unit.models, { centre: aim.to, facing: degrees, gap, coherency, fits }, box);
  const stands =
    seated(facing) ?? (unit.models.some(({ hull }) => hull) ? seated(facing + 90) : undefined);
  return stands && mapped(inOrder(unit.models, stands), stepOf);
}

function placeExactly(
  battle: Battle,
  unit: Unit,
  poses: Pose[],
  area: Area,
  obstacles: Obstacle[],
  coherency: number,
): Step[] {
  const stands = standsFor(battle, unit, poses, unit.where !== 'table');
  for (const stand of stands) {
    requireRoom(battle, unit, obstacles, stand, stands);
    if (isInArea(battle, stand, area, unit.side)) continue;
    const name = nameOf(battle, unit, stand.model);
    if (isInBounds(stand, area)) refuse('near-enemy', `${name} would be too near the enemy.`);
    refuse('outside-area', `${name} would be outside the area where it may be placed.`);
  }
  requireChain(battle, unit, stands, coherency);
  return stands.map(stepOf);
}

export function spot(battle: Battle, area: Area, near: Point): Point | undefined {
  const { table } = battle;
  const terrain = new Neighbourhood(goingOf(table.terrain).impassable, 0);
  const attempt = (point: Point): Point | undefined => {
    const marker = footprintAt({ x: 0, y: 0, facing: 0, radius: 0 }, point, 0);
    const legal = isInBounds(marker, area) && canStand(table, terrain, marker);
    return legal ? { x: marker.x, y: marker.y } : undefined;
  };
  const box = boxOf(table, area, 0);
  const wish = drawnInto(box, near);
  const nearby = attempt(near) ?? nearestTo(wish, NEARBY, attempt);
  if (nearby) return nearby;
  for (const point of gridOver(box, near)) {
    if (attempt(point)) return attempt(drawnToward(wish, point, attempt));
  }
  return undefined;
}

export function rejoin(
  battle: Battle,
  unit: Unit,
  model: Model,
  coherency: number,
): Step | undefined {
  const fellows = unit.models.filter(({ id }) => id !== model.id);
  const obstacles = new Neighbourhood(obstaclesTo(battle, unit), model.radius);
  const fits = (end: Footprint): boolean =>
    (fellows.length === 0 || isLinked(end, fellows, coherency)) &&
    !fellows.some((fellow) => overlap(end, fellow)) &&
    canStand(battle.table, obstacles, end);
  const nearest = leastBy(fellows, (fellow) => distance(fellow, model)) ?? model;
  const wish = toward(model, nearest, Math.max(0, gapBetween([model], [nearest]) - coherency));
  const { facing } = model;
  const standing = fellows.map((fellow) => setDown(fellow, fellow, fellow.facing));
  const stand =
    nearestTo(wish, NEARBY, (point) => [setDown(model, point, facing)].find(fits)) ??
    grow(standing, [model], { centre: model, facing, gap: TIGHT, coherency, fits })[fellows.length];
  return stand && stepOf(stand);
}
