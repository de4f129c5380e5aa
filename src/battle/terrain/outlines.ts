import { mapped } from '../../kernel/arrays.ts';
import { along, distance, heading, middle, type Point } from '../geometry/point.ts';
import { type Polygon, rectangle } from '../geometry/polygon.ts';
import { boundsAround } from './bounds.ts';
import type { Form, Kind } from './kinds.ts';
import type { Between } from './plots.ts';

/** No corner of a generated impassable piece is further than this from its middle. */
export const OBSTACLE_RADIUS = 4;
const ROUND_RADIUS = 5;
const LINE_RADIUS = 5;
const PATCH_CORNERS = 12;

/** A piece's outline at a radius of about that many inches, or as near as its plot allows. */
export type Growth = (radius: number) => Point[];

export interface Site {
  plot: Polygon;
  /** The plot is a rectangle, and what is built on it follows its sides. */
  square: boolean;
  /** It looks the same from both sides of the table. */
  symmetric: boolean;
}

const ORIGIN = { x: 0, y: 0 };

function out(from: Point, way: Point, inches: number): Point {
  return { x: from.x + inches * way.x, y: from.y + inches * way.y };
}

/** How far it is from a point in a convex plot to its fence, going that way. */
function roomToward(plot: Polygon, from: Point, degrees: number): number {
  const way = along(ORIGIN, degrees, 1);
  const reaches = plot.map((a, at) => {
    const b = plot[(at + 1) % plot.length] ?? a;
    const reach =
      ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) /
      (way.x * (b.y - a.y) - way.y * (b.x - a.x));
    return reach > 0 ? reach : Infinity;
  });
  return Math.min(...reaches);
}

/** A wavy outline, each corner of which grows until it meets the fence. */
function patch({ plot, symmetric }: Site, between: Between): Growth {
  const centre = middle(plot);
  const start = between(0, 360);
  const waves = (symmetric ? [2, 4] : [2, 3, 4]).map((lobes) => ({
    lobes,
    phase: between(0, 360),
    swell: between(0.2, 0.5) / lobes,
  }));
  const spokes = Array.from({ length: PATCH_CORNERS }, (_, corner) => {
    const degrees = start + (360 * corner) / PATCH_CORNERS;
    const length = waves.reduce(
      (sum, { lobes, phase, swell }) => sum + along(ORIGIN, lobes * degrees + phase, swell).x,
      1,
    );
    return { way: along(ORIGIN, degrees, 1), length, room: roomToward(plot, centre, degrees) };
  });
  return (radius) =>
    mapped(spokes, ({ way, length, room }) => out(centre, way, Math.min(room, radius * length)));
}

/** Corners on an ellipse, which are convex however unevenly they are spaced. */
function oval(corners: number, breadth: number, wobble: () => number): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const { x, y } = along(ORIGIN, (360 * (corner + wobble())) / corners, 1);
    return { x, y: y * breadth };
  });
}

/** Straight, or round a corner. */
function wall(between: Between): Point[] {
  const thick = 0.14;
  if (between(0, 1) < 0.5) return rectangle(-1, -thick / 2, 1, thick / 2);
  const [arm, leg] = [0.85, between(0.35, 0.5)];
  return [
    { x: -arm, y: -leg },
    { x: arm, y: -leg },
    { x: arm, y: leg },
    { x: arm - thick, y: leg },
    { x: arm - thick, y: thick - leg },
    { x: -arm, y: thick - leg },
  ];
}

function box({ plot, square }: Site, between: Between): Point[] {
  const { left, top, right, bottom } = boundsAround(plot);
  const half = 0.9 * Math.sqrt(square ? (right - left) / (bottom - top) : between(1.1, 1.7));
  return rectangle(-half, -0.81 / half, half, 0.81 / half);
}

function shapeOf(form: Exclude<Form, 'patch'>, kind: Kind, site: Site, between: Between): Point[] {
  if (form === 'box') return box(site, between);
  if (form === 'line') return wall(between);
  if (form === 'crag') return oval(7, between(0.6, 0.9), () => between(-0.3, 0.3));
  return oval(kind.going === 'impassable' ? 8 : 12, 1, () => 0.5);
}

function largestOf({ form, going }: Kind): number {
  if (going === 'impassable') return OBSTACLE_RADIUS;
  return form === 'line' ? LINE_RADIUS : form === 'round' ? ROUND_RADIUS : Infinity;
}

export function growthOf(kind: Kind, site: Site, between: Between): Growth {
  const { form } = kind;
  if (form === 'patch') return patch(site, between);

  // Any other form keeps its shape, and stops growing when one corner meets the fence.
  const centre = middle(site.plot);
  const quarters = form === 'box' ? 0 : Math.floor(between(0, 4));
  const turn = site.square ? 90 * quarters : between(0, 360);
  const spokes = shapeOf(form, kind, site, between).map((corner) => ({
    degrees: heading(ORIGIN, corner) + turn,
    length: distance(ORIGIN, corner),
  }));
  const limit = Math.min(
    ...spokes.map(
      ({ degrees, length }) =>
        Math.min(largestOf(kind), roomToward(site.plot, centre, degrees)) / length,
    ),
  );
  const ways = spokes.map(({ degrees, length }) => along(ORIGIN, degrees, length));
  return (radius) =>
    mapped(ways, (way) =>
      out(centre, way, Math.min(limit, form === 'line' ? 1.5 * radius : radius)),
    );
}
