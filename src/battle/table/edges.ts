import type { Point } from '../geometry/point.ts';
import { rectangle } from '../geometry/polygon.ts';
import type { Table } from '../state/battle.ts';
import { type Area, EDGES, type Edge } from '../state/places.ts';

type Size = Pick<Table, 'width' | 'depth'>;

export function centreOf({ width, depth }: Size): Point {
  return { x: width / 2, y: depth / 2 };
}

export function wholeTable({ width, depth }: Size): Area {
  return { inside: rectangle(0, 0, width, depth) };
}

/** The point level with `near` that is so many inches in from an edge. */
export function onEdge({ width, depth }: Size, edge: Edge, { x, y }: Point, inches = 0): Point {
  if (edge === 'top') return { x, y: inches };
  if (edge === 'bottom') return { x, y: depth - inches };
  return { x: edge === 'left' ? inches : width - inches, y };
}

/** The ground within so many inches of an edge. */
export function strip({ width, depth }: Size, edge: Edge, inches: number): Area {
  const [left, top] = [
    edge === 'right' ? width - inches : 0,
    edge === 'bottom' ? depth - inches : 0,
  ];
  const [right, bottom] = [edge === 'left' ? inches : width, edge === 'top' ? inches : depth];
  return { inside: rectangle(left, top, right, bottom) };
}

/** So many edges clockwise. For a player at an edge, the next is on their left. */
export function edgeAfter(edge: Edge, turns: number): Edge {
  return EDGES[(EDGES.indexOf(edge) + turns) % EDGES.length] ?? edge;
}

export function longEdges({ width, depth }: Size): [Edge, Edge] {
  return width >= depth ? ['bottom', 'top'] : ['left', 'right'];
}
