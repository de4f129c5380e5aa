import { Delaunay } from 'd3-delaunay';
import type { Dice } from '../../../kernel/dice.ts';
import { must } from '../../../kernel/refusal.ts';

/** A planet in the making. */
export interface Star {
  x: number;
  y: number;
  /** The stars that a route could reach without crossing another or grazing a planet. */
  lanes: Star[];
  /** The turns to each neighbour. */
  routes: Map<Star, number>;
}

const SPACING = 200;
const JITTER = 24;
/** How much wider than tall a field is. */
const STRETCH = 1.3;
/** One place in this many is left empty. */
const VOIDS = 12;
const CLEARANCE = 110;
const LONGEST_LANE = 2.2 * SPACING;

type Point = Pick<Star, 'x' | 'y'>;

function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function grazes(from: Point, to: Point, star: Point): boolean {
  const length = gap(from, to);
  if (gap(from, star) >= length || gap(to, star) >= length) return false;
  const aside = (to.x - from.x) * (star.y - from.y) - (to.y - from.y) * (star.x - from.x);
  return Math.abs(aside) / length < CLEARANCE;
}

/** A tilted and shaken honeycomb, which looks natural and still leaves room for every name. */
function scatter(dice: Dice, count: number): Point[] {
  const shake = (most: number): number => dice.roll('shake', 2 * most + 1) - most - 1;
  const tilt = (dice.roll('tilt', 60) * Math.PI) / 180;
  const [left, up] = [shake(SPACING / 2), shake(SPACING / 2)];
  const reach = Math.ceil(Math.sqrt(count)) + 1;
  const points: Point[] = [];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      if (dice.roll('void', VOIDS) === 1) continue;
      const along = (column + (row & 1) / 2) * SPACING + left;
      const across = row * SPACING * Math.sin(Math.PI / 3) + up;
      points.push({
        x: Math.round(along * Math.cos(tilt) - across * Math.sin(tilt)) + shake(JITTER),
        y: Math.round(along * Math.sin(tilt) + across * Math.cos(tilt)) + shake(JITTER),
      });
    }
  }
  const remoteness = ({ x, y }: Point): number => Math.abs(x / STRETCH) ** 3 + Math.abs(y) ** 3;
  return points.sort((one, other) => remoteness(one) - remoteness(other)).slice(0, count);
}

/** Stars round 0,0, innermost first, with no routes yet. */
export function starField(dice: Dice, count: number): Star[] {
  const stars = scatter(dice, count).map((at): Star => ({ ...at, lanes: [], routes: new Map() }));
  const mesh = Delaunay.from(stars.map(({ x, y }): [number, number] => [x, y]));
  const near = new Map(
    stars.map((star, at) => [star, [...mesh.neighbors(at)].map((n) => must(stars[n], 'star'))]),
  );
  for (const [star, neighbours] of near) {
    star.lanes = neighbours.filter((other) => {
      const bystanders = [...neighbours, ...(near.get(other) ?? [])];
      return (
        gap(star, other) <= LONGEST_LANE &&
        !bystanders.some((bystander) => grazes(star, other, bystander))
      );
    });
  }
  return stars;
}

export function turnsBetween(one: Star, other: Star): number {
  return gap(one, other) > 1.45 * SPACING ? 2 : 1;
}

export function join(one: Star, other: Star, turns = turnsBetween(one, other)): void {
  one.routes.set(other, turns);
  other.routes.set(one, turns);
}

export function part(one: Star, other: Star): void {
  one.routes.delete(other);
  other.routes.delete(one);
}

/** Everywhere that a ship can get to in so many turns, with where it is. */
export function within(origin: Star, turns: number): Set<Star> {
  const reached = new Set([origin]);
  for (const [next, length] of origin.routes) {
    if (length <= turns) for (const star of within(next, turns - length)) reached.add(star);
  }
  return reached;
}
