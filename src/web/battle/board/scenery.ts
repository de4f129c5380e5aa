import { along, distance, heading, type Point } from '../../../battle/geometry/point.ts';
import { contains, type Polygon, toPolygon, toSegment } from '../../../battle/geometry/polygon.ts';
import type { Piece } from '../../../battle/terrain/piece.ts';
import { seededDice } from '../../../kernel/dice.ts';
import { between, disc, line, ring, shrunk, sidesOf, star } from './paths.ts';

/** A path, and the class that paints it. */
export type Layer = [paint: string, path: string];

/** Somewhere for a tree or a stone, with a number from 0 to 1 to vary it by. */
type Spot = Point & { luck: number };

const MOST_SPOTS_ACROSS = 24;

/** A loose grid inside the outline. It hangs on the seed alone, so it moves with its piece. */
export function strewn(outline: Polygon, seed: string, apart: number, margin: number): Spot[] {
  const dice = seededDice(seed);
  const luck = (): number => dice.roll('scenery', 100) / 100;
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, depth] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const step = Math.max(apart, Math.max(width, depth) / MOST_SPOTS_ACROSS);
  const spots: Spot[] = [];
  for (let down = 0; down < depth; down += step) {
    for (let across = 0; across < width; across += step) {
      const [x, y] = [across + (0.15 + 0.7 * luck()) * step, down + (0.15 + 0.7 * luck()) * step];
      spots.push({ x: left + x, y: top + y, luck: luck() });
    }
  }
  return spots.filter((spot) => toPolygon(spot, outline) < -margin);
}

/** The line down the middle of each arm of something thin, which may turn a corner. */
function spines(outline: Polygon): [Point, Point][] {
  const sides = sidesOf(outline).sort((one, other) => distance(...other) - distance(...one));
  const half = Math.min(...sides.map((side) => distance(...side))) / 2;
  const found: [Point, Point][] = [];
  for (const [from, to] of sides) {
    const [mid, across] = [between(from, to, 0.5), heading(from, to) + 90];
    const inward = contains(outline, along(mid, across, half)) ? half : -half;
    const isDrawn = found.some((spine) => toSegment(along(mid, across, inward), ...spine) < half);
    if (!isDrawn) found.push([along(from, across, inward), along(to, across, inward)]);
  }
  return found;
}

/** Evenly along every spine. */
export function lined(outline: Polygon, apart: number): Point[] {
  return spines(outline).flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / apart);
    return Array.from({ length: count }, (_, place) => between(from, to, (place + 0.5) / count));
  });
}

const all = <T>(items: readonly T[], draw: (item: T) => string): string => items.map(draw).join('');
const nudged = ({ x, y }: Point, by: number): Point => ({ x: x + by, y: y + by });

export const tuft = ({ x, y }: Point): string => `M${x} ${y}l-.22-.4m.22.4v-.5m0 .5l.22-.4`;

function stone(spot: Spot): string {
  const corners = [0, 80, 170, 265].map((turn) => turn + spot.luck * 360);
  return ring(corners.map((turn) => along(spot, turn, 0.14 + spot.luck * 0.2)));
}

function facets(outline: Polygon, top: Polygon): string {
  return outline.map((corner, place) => line([corner, top[place] ?? corner])).join('');
}

function foliage(trees: Spot[], size: number): Layer[] {
  const crowns = (shift: number, share: number): string =>
    all(trees, (tree) => disc(nudged(tree, shift * size), size * share * (0.75 + tree.luck * 0.4)));
  return [
    ['shade', crowns(0.22, 1)],
    ['crown', crowns(0, 1)],
    ['crown-light', crowns(-0.22, 0.55)],
  ];
}

const roofed = ({ outline }: Piece): Layer[] => [
  ['top', ring(shrunk(outline, 0.78))],
  ['etched', facets(outline, shrunk(outline, 0.78))],
];

const ripples = ({ outline, id }: Piece): Layer[] => [
  ['ripple', all(strewn(outline, id, 1.5, 0.7), ({ x, y }) => `M${x - 0.5} ${y}q.25-.25.5 0t.5 0`)],
];

/** What is drawn on top of each look's outline. */
export const SCENERY: Record<Piece['look'], (piece: Piece) => Layer[]> = {
  wood: ({ outline, id }) => foliage(strewn(outline, id, 1.7, 0.6), 0.9),
  hedge: ({ outline }) =>
    foliage(
      lined(outline, 0.6).map((bush, place) => ({ ...bush, luck: ((place * 7) % 5) / 5 })),
      0.48,
    ),
  grass: ({ outline, id }) => [['etched', all(strewn(outline, id, 0.9, 0.35), tuft)]],
  ruin({ outline, id }) {
    const inner = sidesOf(shrunk(outline, 0.88));
    const walls = inner.flatMap(([corner, next], place) => {
      const last = inner.at(place - 1)?.[0] ?? corner;
      const [before, after] = place % 2 ? [0.16, 0.25] : [0.55, 0.42];
      return [[between(corner, last, before), corner, between(corner, next, after)]];
    });
    return [
      ['rubble', all(strewn(outline, id, 1.1, 0.7), stone)],
      ['masonry-shade', all(walls, (wall) => line(wall.map((point) => nudged(point, 0.16))))],
      ['masonry', all(walls, line)],
    ];
  },
  crater: ({ outline }) => [
    ['hollow', ring(shrunk(outline, 0.72))],
    ['hollow', ring(shrunk(outline, 0.4))],
    ['etched', facets(shrunk(outline, 0.93), shrunk(outline, 0.72))],
  ],
  hill: ({ outline }) => [0.74, 0.46].map((share) => ['contour', ring(shrunk(outline, share))]),
  rock: ({ outline }) => {
    const top = shrunk(outline, 0.5).map((corner) => nudged(corner, -0.15));
    return [
      ['top', ring(top)],
      ['etched', facets(outline, top)],
    ];
  },
  wall: ({ outline }) => [['courses', all(spines(outline), line)]],
  wire: ({ outline }) => [['etched', all(lined(outline, 0.35), (coil) => disc(coil, 0.3))]],
  block: roofed,
  fortification: roofed,
  water: ripples,
  lava: ripples,
  wreck: ({ outline, id }) => [
    ['hollow', ring(shrunk(outline, 0.7))],
    ['ember', all(strewn(outline, id, 0.9, 0.5), stone)],
  ],
};

const sign = (path: string): Layer[] => [['sign', path]];

/** What is drawn over that, for a piece that does something (CORE-118, CORE-119). */
export const SIGNS: Record<NonNullable<Piece['feature']>, (at: Point) => Layer[]> = {
  'defence-line': () => [],
  'shielded-pad': (at) => [['shield', disc(at, 4.6)], ...SIGNS['unfurled-pad'](at)],
  'unfurled-pad': ({ x, y }) =>
    sign(`${disc({ x, y }, 3)}M${x - 1} ${y - 1.4}v2.8m0-1.4h2m0-1.4v2.8`),
  'comms-relay': ({ x, y }) => sign(`M${x} ${y + 0.6}v-.7m-.3-.2q.3-.3.6 0m-.9-.25q.6-.6 1.2 0`),
  'ammunition-dump': ({ x, y }) => sign(`M${x - 0.4} ${y - 0.45}v.9m.4 0v-.9m.4 0v.9`),
  statue: (at) => sign(star(at, 0.65, 5)),
};
