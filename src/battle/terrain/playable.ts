import { type Point, TOLERANCE } from '../geometry/point.ts';
import { type Polygon, segmentsCross, toPolygon } from '../geometry/polygon.ts';
import type { Table } from '../state/battle.ts';
import { EDGES, type Edge } from '../state/places.ts';
import { boundsOf } from './bounds.ts';
import { type Clearance, clearanceOf, pointOf, regionsOf, STEP } from './clearance.ts';
import type { Piece } from './piece.ts';

type Layout = Pick<Table, 'width' | 'depth' | 'terrain'>;

/** That of the heaviest tank. */
export const HULL_WIDTH = 4;
/** Sounding a grid can miss the middle of a gap by this much, so a gap has the benefit of it. */
const SLACK = 0.75 * STEP;
const BASE_RADIUS = 0.5;
const ZONE_DEPTH = 12;
/** Inches between the lines along which coverage is measured. */
const SCAN = 0.1;

/** The stretches of a line across the table that lie inside the outline. */
function spansAt(outline: Polygon, y: number): [number, number][] {
  const xs = outline
    .flatMap((a, at) => {
      const b = outline[(at + 1) % outline.length] ?? a;
      return a.y > y === b.y > y ? [] : [a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)];
    })
    .sort((a, b) => a - b);
  return xs.flatMap((x, at) => (at % 2 === 0 ? [[x, xs[at + 1] ?? x] as [number, number]] : []));
}

/** The share of the table under terrain. Where pieces overlap, the ground counts once. */
export function coverageOf({ width, depth, terrain }: Layout): number {
  const lines = Math.ceil(depth / SCAN);
  let covered = 0;
  for (let line = 0; line < lines; line++) {
    const y = ((line + 0.5) * depth) / lines;
    const spans = terrain
      .filter((piece) => boundsOf(piece).top <= y && y <= boundsOf(piece).bottom)
      .flatMap(({ outline }) => spansAt(outline, y))
      .sort(([a], [b]) => a - b);
    let reached = 0;
    for (const [from, to] of spans) {
      covered += Math.max(0, Math.min(to, width) - Math.max(from, reached));
      reached = Math.max(reached, to);
    }
  }
  return covered / (lines * width);
}

function fromEdge({ width, depth }: Layout, edge: Edge, { x, y }: Point): number {
  if (edge === 'top' || edge === 'bottom') return edge === 'top' ? y : depth - y;
  return edge === 'left' ? x : width - x;
}

export function whyMisplaced(table: Layout, { name, outline }: Piece): string | undefined {
  const isOff = (corner: Point): boolean =>
    EDGES.some((edge) => fromEdge(table, edge, corner) < -TOLERANCE);
  if (outline.some(isOff)) return `${name} must be wholly on the table.`;
  const sides = outline.map((a, at) => [a, outline[(at + 1) % outline.length] ?? a] as const);
  const tangled = sides.some(([a, b]) => sides.some(([c, d]) => segmentsCross(a, b, c, d)));
  return tangled ? `The outline of ${name} crosses itself.` : undefined;
}

function whyNoRoom(table: Layout, grid: Clearance): string | undefined {
  const zones = [
    ...EDGES.map((edge) => ({ name: `along the ${edge} edge`, edges: [edge], wide: false })),
    ...(['top', 'bottom'] as const).flatMap((end) =>
      (['left', 'right'] as const).map((side) => ({
        name: `in the ${end} ${side} quarter`,
        edges: [end, side],
        wide: true,
      })),
    ),
  ];
  const half = (edge: Edge): number =>
    (edge === 'top' || edge === 'bottom' ? table.depth : table.width) / 2;
  const blocked: Point[] = [];
  grid.inches.forEach((inches, cell) => {
    if (inches < 0) blocked.push(pointOf(grid, cell));
  });
  const cramped = zones.find(({ edges, wide }) => {
    const deep = (edge: Edge): number => (wide ? half(edge) : Math.min(ZONE_DEPTH, half(edge)));
    const share = edges.reduce((part, edge) => (part * deep(edge)) / (2 * half(edge)), 1);
    const lost = blocked.filter((at) =>
      edges.every((edge) => fromEdge(table, edge, at) <= deep(edge)),
    );
    return lost.length * STEP ** 2 > (share * table.width * table.depth) / 2;
  });
  return cramped && `Impassable terrain leaves too little room to deploy ${cramped.name}.`;
}

/** The ground where something that wide can stand, in connected stretches. */
function groundFor(table: Layout, grid: Clearance, radius: number): number[][] {
  return regionsOf(grid, (cell) => {
    const { x, y } = pointOf(grid, cell);
    return Math.min(grid.inches[cell] ?? 0, x, y, table.width - x, table.depth - y) >= radius;
  });
}

function whyNoWay(table: Layout, grid: Clearance): string | undefined {
  const radius = HULL_WIDTH / 2 - SLACK;
  const reaches = (region: number[], edge: Edge): boolean =>
    region.some((cell) => fromEdge(table, edge, pointOf(grid, cell)) < radius + STEP);
  const joined = groundFor(table, grid, radius).some((region) =>
    EDGES.every((edge) => reaches(region, edge)),
  );
  return joined ? undefined : `A tank needs a way ${HULL_WIDTH}" wide between all four edges.`;
}

function whySealed(table: Layout, grid: Clearance): string | undefined {
  // Just over half a step, so that no wall is thin enough to be stepped across.
  const stretches = groundFor(table, grid, 0.51 * STEP).filter((region) =>
    region.some((cell) => (grid.inches[cell] ?? 0) >= 2 * BASE_RADIUS),
  );
  return stretches.length > 1 ? 'Impassable terrain seals off part of the table.' : undefined;
}

/** TABLE-1. */
export function whyUnplayable(table: Layout): string | undefined {
  for (const piece of table.terrain) {
    const why = whyMisplaced(table, piece);
    if (why) return why;
  }
  const obstacles = table.terrain.filter(({ going }) => going === 'impassable');
  if (obstacles.length === 0) return undefined;

  const centre = { x: table.width / 2, y: table.depth / 2 };
  const central = obstacles.find(({ outline }) => toPolygon(centre, outline) < BASE_RADIUS);
  if (central) return `${central.name} is impassable, so it cannot cover the table's centre.`;
  const grid = clearanceOf(table, obstacles, HULL_WIDTH / 2);
  return whyNoRoom(table, grid) ?? whyNoWay(table, grid) ?? whySealed(table, grid);
}
