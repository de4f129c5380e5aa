import { must } from '../../kernel/refusal.ts';
import { distance, middle, type Point } from '../geometry/point.ts';
import { areaOf, type Polygon, rectangle } from '../geometry/polygon.ts';
import { boundsAround } from './bounds.ts';

/** A number between the two, evenly. */
export type Between = (least: number, most: number) => number;

/** What to divide into plots: one in the middle, and pairs that face each other across it. */
export interface Estate {
  width: number;
  depth: number;
  pairs: number;
  /** The gap between neighbouring plots. */
  lane: number;
  /** The share of a block's length and breadth that can be left empty. */
  spare: number;
}

/** The same place, for the player on the other side. */
export function opposite({ width, depth }: Estate, { x, y }: Point): Point {
  return { x: width - x, y: depth - y };
}

/** The part of a convex plot on the site's side of a lane half-way to its neighbour. */
function fenced(plot: Polygon, site: Point, neighbour: Point, lane: number): Polygon {
  const apart = distance(site, neighbour);
  const beyond = ({ x, y }: Point): number =>
    ((x - site.x) * (neighbour.x - site.x) + (y - site.y) * (neighbour.y - site.y)) / apart -
    (apart - lane) / 2;
  if (plot.every((corner) => beyond(corner) <= 0)) return plot;
  const kept: Point[] = [];
  plot.forEach((a, at) => {
    const b = plot[(at + 1) % plot.length] ?? a;
    if (beyond(a) <= 0) kept.push(a);
    if (beyond(a) <= 0 === beyond(b) <= 0) return;
    const share = beyond(a) / (beyond(a) - beyond(b));
    kept.push({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
  });
  return kept;
}

/** The ground nearest to each site. The first is the table's centre, and has no opposite. */
function cellsOf(estate: Estate, sites: Point[]): Polygon[] {
  const { width, depth, lane } = estate;
  const all = [...sites, ...sites.slice(1).map((site) => opposite(estate, site))];
  const table: Polygon = rectangle(lane / 2, lane / 2, width - lane / 2, depth - lane / 2);
  return sites.map((site) =>
    all.reduce((plot, other) => (other === site ? plot : fenced(plot, site, other, lane)), table),
  );
}

const TRIES = 12;

/** Irregular convex plots: the middle one, then one of each pair. */
export function fields(estate: Estate, between: Between): Polygon[] {
  const { width, depth, pairs } = estate;
  const centre = { x: width / 2, y: depth / 2 };
  const sites = [centre];
  const room = (point: Point): number => {
    const twin = opposite(estate, point);
    return sites.reduce(
      (least, site) => Math.min(least, distance(point, site), distance(twin, site)),
      2.5 * Math.min(point.x, point.y, twin.x, twin.y),
    );
  };
  while (sites.length <= pairs) {
    const tries = Array.from({ length: TRIES }, () => ({
      x: between(0, width),
      y: between(0, depth),
    }));
    const rooms = tries.map(room);
    sites.push(must(tries[rooms.indexOf(Math.max(...rooms))], 'site'));
  }
  // Moving each site to the middle of its cell evens out the slivers.
  const evened = cellsOf({ ...estate, lane: 0 }, sites).map(middle);
  return cellsOf(estate, [centre, ...evened.slice(1)]);
}

function halved(block: Polygon, share: number): Point[][] {
  const { left, top, right, bottom } = boundsAround(block);
  const x = left + (right - left) * share;
  const y = top + (bottom - top) * share;
  return right - left > bottom - top
    ? [rectangle(left, top, x, bottom), rectangle(x, top, right, bottom)]
    : [rectangle(left, top, right, y), rectangle(left, y, right, bottom)];
}

/** Rectangular plots between streets, in the same order. */
export function blocks(estate: Estate, between: Between): Polygon[] {
  const { width, depth, pairs, lane, spare } = estate;
  const side = Math.sqrt((width * depth) / (2 * pairs + 1));
  // A strip too narrow to build on goes to the middle plot.
  const margin = (length: number): number => {
    const strip = (length - side * between(0.95, 1.2)) / 2;
    return strip < side / 2 ? 0 : strip;
  };
  const [left, top] = [margin(width), margin(depth)];
  // The two strips turn about the middle like a windmill, so no street runs the table's length.
  const around = [rectangle(0, 0, left, depth - top), rectangle(left, 0, width, top)].filter(
    (block) => areaOf(block) > 0,
  );
  while (around.length > 0 && around.length < pairs) {
    around.sort((a, b) => areaOf(b) - areaOf(a));
    around.push(...around.splice(0, 1).flatMap((block) => halved(block, between(0.4, 0.6))));
  }
  return [rectangle(left, top, width - left, depth - top), ...around].map((block, at) => {
    const { left, top, right, bottom } = boundsAround(block);
    // A sparse town would stand in rows, so each plot is set off to some side of its block.
    const trimmed = (from: number, to: number): [number, number] => {
      const empty = (to - from - lane) * spare;
      const before = empty * (at === 0 ? 0.5 : between(0, 1));
      return [from + lane / 2 + before, to - lane / 2 - (empty - before)];
    };
    const [[west, east], [north, south]] = [trimmed(left, right), trimmed(top, bottom)];
    return rectangle(west, north, east, south);
  });
}
