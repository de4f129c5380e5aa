import { distance, type Point } from '../../../battle/geometry/point.ts';
import type { Goal } from '../../../battle/terms.ts';
import { isFor } from '../errands.ts';
import type { Board } from './board.ts';
import type { Sketch } from './sketch.ts';

/** In inches: how far outside a danger is safe, how near it looks for refuge, and how finely. */
const BERTH = 2;
const LOOMING = 10;
const GRID = 4;

function clearance(goals: Goal[], { unit, spread }: Sketch, at: Point): number {
  let least = Infinity;
  for (const goal of goals) {
    if (goal.to === 'avoid' && isFor(goal, unit))
      least = Math.min(least, distance(at, goal.at) - goal.within - spread);
  }
  return least;
}

/** The share of the unit that standing there puts at risk. It goes on rising, to show the way out. */
export function hazardAt({ goals }: Board, own: Sketch, at: Point): number {
  return Math.max(0, BERTH - clearance(goals, own, at)) / 6;
}

/** Once a danger looms, the place that is furthest from them all and not too far from the unit. */
export function refugeOf({ goals, field }: Board, own: Sketch): Point | undefined {
  if (clearance(goals, own, own.at) > LOOMING) return undefined;
  const { width, depth } = field.battle.table;
  let [refuge, best] = [own.at, -Infinity];
  for (let y = GRID / 2; y < depth; y += GRID) {
    for (let x = GRID / 2; x < width; x += GRID) {
      const safety = clearance(goals, own, { x, y }) - 0.15 * distance(own.at, { x, y });
      if (safety > best) [refuge, best] = [{ x, y }, safety];
    }
  }
  return refuge;
}
