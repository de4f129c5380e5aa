import type { View } from '../../shared/viewport.ts';

export interface Point {
  x: number;
  y: number;
}

/** Of a planet, and of the ring that shows who holds it. */
export const GLOBE = 31;
export const RING = 42;
/** How far a planet's name and tokens stand out from its centre. */
const FRINGE = 130;

const short = (number: number): number => Math.round(number * 10) / 10;

export function text({ x, y }: Point): string {
  return `${short(x)} ${short(y)}`;
}

/** In turns of the clock, from twelve. */
export function round(radius: number, turn: number, centre: Point = { x: 0, y: 0 }): Point {
  const angle = 2 * Math.PI * turn;
  return { x: centre.x + radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) };
}

export function arc(radius: number, from: number, to: number): string {
  const bend = `A${radius} ${radius} 0 0 1`;
  const [start, middle, end] = [from, (from + to) / 2, to].map((turn) => text(round(radius, turn)));
  return `M${start}${bend} ${middle}${bend} ${end}`;
}

export function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The point so far from one, on the way to another. */
export function along(from: Point, to: Point, distance: number): Point {
  const share = distance / (gap(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Whether any of the box round these points can be seen. */
export function isInView({ left, top, right, bottom }: View, ...points: Point[]): boolean {
  return (
    points.some(({ x }) => x > left - FRINGE) &&
    points.some(({ x }) => x < right + FRINGE) &&
    points.some(({ y }) => y > top - FRINGE) &&
    points.some(({ y }) => y < bottom + FRINGE)
  );
}

/** Numbers from 0 to 1 that depend only on a name, so that a thing always looks the same. */
export function quirksOf(name: string): () => number {
  let state = 7;
  for (const letter of name) state = Math.imul(state ^ letter.charCodeAt(0), 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
