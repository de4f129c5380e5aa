import { mapped } from '../../../kernel/arrays.ts';
import { memo } from '../../../kernel/memo.ts';
import { areWary } from '../../campaign/alliances.ts';
import { cornersOf, type Footprint, isNearerToPolygon } from '../../geometry/footprint.ts';
import { type Point, TOLERANCE } from '../../geometry/point.ts';
import { type Polygon, rectangle } from '../../geometry/polygon.ts';
import type { Battle, Marker, Table } from '../../state/battle.ts';
import type { Circle } from '../../state/places.ts';
import { areEnemies, type Model, type Unit, type UnitId } from '../../state/unit.ts';
import { boundsOf } from '../../terrain/bounds.ts';
import type { Piece } from '../../terrain/piece.ts';
import { HAIR, isNearer } from './nearness.ts';

/** CORE-10. */
export const KEEP_OFF = 1;

/** A model or a piece of terrain. With an outline, the circle only bounds it. */
export interface Obstacle extends Circle {
  outline: Polygon | undefined;
  /** How far off others must stay. */
  keep: number;
  of: Piece | { unit: Unit; model: Model };
}

/** What a unit must stay clear of, where that is not just CORE-10. */
export interface Clearance {
  keepOff?: number;
  shunsDifficult?: boolean;
  /** Enemies that it may touch. */
  meets?: readonly UnitId[];
}

function pieceAsObstacle(piece: Piece): Obstacle {
  const { x, y, radius } = boundsOf(piece);
  return { x, y, radius, outline: piece.outline, keep: 0, of: piece };
}

/** Dangerous terrain is difficult too. */
export const goingOf = memo((terrain: readonly Piece[]) => {
  const going = (...kinds: Piece['going'][]): Obstacle[] =>
    mapped(
      terrain.filter((piece) => kinds.includes(piece.going)),
      pieceAsObstacle,
    );
  return {
    impassable: going('impassable'),
    difficult: going('difficult', 'dangerous'),
    dangerous: going('dangerous'),
  };
});

function modelAsObstacle(unit: Unit, model: Model, keep: number): Obstacle {
  const { x, y, radius, hull } = model;
  return { x, y, radius, outline: hull && cornersOf(model, hull), keep, of: { unit, model } };
}

/** To whatever meets it, it is a small rock. */
function beastAsObstacle({ id, name, x, y, radius }: Marker): Obstacle {
  const outline = rectangle(x - radius, y - radius, x + radius, y + radius);
  const of: Piece = { id, name, look: 'rock', outline, height: 'low', going: 'impassable' };
  return { x, y, radius, outline: undefined, keep: 0, of };
}

/** A scout's wider berth is for true enemies only. */
function berthFor(battle: Battle, unit: Unit, other: Unit, keepOff: number): number {
  if (areEnemies(unit, other)) return keepOff;
  return areWary(battle, unit, other) ? Math.min(keepOff, KEEP_OFF) : 0;
}

/** All the terrain that bars the unit, and the other units' models that bear on a circle. */
export function obstaclesTo(
  battle: Battle,
  unit: Unit,
  { keepOff = KEEP_OFF, shunsDifficult, meets }: Clearance = {},
  around: Circle = { x: 0, y: 0, radius: Infinity },
): Obstacle[] {
  const obstacles: Obstacle[] = [];
  for (const other of battle.units) {
    if (other.where !== 'table' || other.id === unit.id) continue;
    for (const model of other.models) {
      const span = around.radius + model.radius + keepOff + 2 * TOLERANCE;
      if ((model.x - around.x) ** 2 + (model.y - around.y) ** 2 > span * span) continue;
      const keep = meets?.includes(other.id) ? 0 : berthFor(battle, unit, other, keepOff);
      obstacles.push(modelAsObstacle(other, model, keep));
    }
  }
  const { impassable, difficult } = goingOf(battle.table.terrain);
  for (const piece of impassable) obstacles.push(piece);
  if (shunsDifficult) obstacles.push(...difficult);
  for (const marker of battle.markers) {
    if (marker.look === 'beast' && marker.heldBy === undefined)
      obstacles.push(beastAsObstacle(marker));
  }
  return obstacles;
}

/** It overlaps the obstacle, or is within the distance that must be kept. */
export function fouls(footprint: Footprint, obstacle: Obstacle): boolean {
  const least = obstacle.keep > 0 ? obstacle.keep + TOLERANCE + HAIR : -HAIR;
  const span = footprint.radius + obstacle.radius + least;
  if ((footprint.x - obstacle.x) ** 2 + (footprint.y - obstacle.y) ** 2 >= span * span) {
    return false;
  }
  if (!obstacle.outline && !footprint.hull) return true;
  if ('model' in obstacle.of) return isNearer(footprint, obstacle.of.model, least);
  return isNearerToPolygon(footprint, obstacle.of.outline, least);
}

export function obstacleAt(obstacles: Obstacle[], footprint: Footprint): Obstacle | undefined {
  for (const obstacle of obstacles) if (fouls(footprint, obstacle)) return obstacle;
  return undefined;
}

/** How far it reaches from its centre, across the table and down it. */
export function extentOf({ hull, radius, facing }: Footprint): Point {
  if (!hull) return { x: radius, y: radius };
  const angle = (facing * Math.PI) / 180;
  const cos = Math.abs(Math.cos(angle)) / 2;
  const sin = Math.abs(Math.sin(angle)) / 2;
  return { x: hull.length * cos + hull.width * sin, y: hull.length * sin + hull.width * cos };
}

export function isOnTable({ width, depth }: Table, footprint: Footprint): boolean {
  const across = Math.min(footprint.x, width - footprint.x) + HAIR;
  const down = Math.min(footprint.y, depth - footprint.y) + HAIR;
  if (Math.min(across, down) >= footprint.radius) return true;
  const { x, y } = extentOf(footprint);
  return across >= x && down >= y;
}
