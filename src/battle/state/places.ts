import type { Point } from '../geometry/point.ts';
import type { Polygon } from '../geometry/polygon.ts';
import type { ModelId, Pose } from './unit.ts';

export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];

export interface Circle extends Point {
  radius: number;
}

/** Where something may be put. Every part that is given must hold. */
export interface Area {
  /** Wholly inside. */
  inside: Polygon;
  /** Wholly outside each. */
  clearOf?: Circle[];
  /** Touching one. */
  near?: Circle[];
  /** More than `beyond` from every enemy, or more than `unseen` if no enemy can see it. */
  enemies?: { beyond: number; unseen?: number };
}

/** Where the middle of a unit should go, or exactly where each model should. With `reform`, in ranks. */
export type Aim = { to: Point; facing?: number; reform?: boolean } | { poses: Pose[] };

/** How a unit may move, as the ground needs to know it. */
export interface Pace {
  /** The longest path of any model. */
  reach: number;
  /** CORE-9: the widest gap in its chain. */
  coherency: number;
  /** CORE-15: over models and terrain, though it must land clear. */
  flies?: boolean;
  /** Difficult terrain is as impassable. */
  shunsDifficult?: boolean;
  /** It goes round nothing, and stops short instead. */
  straight?: boolean;
  /** It stays more than this from enemies: 1 if left out (CORE-10), and 0 allows contact. */
  keepOff?: number;
  /** It is off the table, and its reach is measured from this edge. */
  entersBy?: Edge;
}

export interface Step extends Pose {
  /** The corners of its path, between where it stood and where it ends. */
  via?: Point[];
}

export interface Move {
  /** Models that stay put may be left out. At a real table all are. */
  steps: Step[];
  /** The longest path. */
  distance: number;
  /** Those that start in, cross or end in such terrain. A flyer crosses none. */
  difficult: ModelId[];
  dangerous: ModelId[];
}
