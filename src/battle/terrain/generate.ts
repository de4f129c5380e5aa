import { mapped } from '../../kernel/arrays.ts';
import { seededDice } from '../../kernel/dice.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import { distance, middle, type Point, rounded } from '../geometry/point.ts';
import { areaOf, type Polygon } from '../geometry/polygon.ts';
import { KINDS, type Kind, type KindId } from './kinds.ts';
import { type Growth, growthOf, OBSTACLE_RADIUS, type Site } from './outlines.ts';
import { MAX_TABLE, type Piece } from './piece.ts';
import { HULL_WIDTH } from './playable.ts';
import { type Between, blocks, type Estate, fields, opposite } from './plots.ts';
import { MAX_COVERAGE, THEMES, type Theme } from './themes.ts';

export interface TerrainOrder {
  width: number;
  depth: number;
  /** The share of the table to cover. */
  coverage: number;
  theme: string;
  seed: number | string;
}

const MIN_TABLE = 24;
/** A larger table gets larger pieces instead of more. */
const MAX_PAIRS = 59;

/** A piece whose size is not yet settled. Unless it is in the middle, it has a twin opposite. */
interface Planting {
  kind: Kind;
  site: Site;
  growth: Growth;
}

function themeOf({ width, depth, coverage, theme }: TerrainOrder): Theme {
  if (![width, depth].every((side) => side >= MIN_TABLE && side <= MAX_TABLE)) {
    refuse('table-size', `A table is from ${MIN_TABLE}" to ${MAX_TABLE}" a side.`);
  }
  if (!(coverage >= 0 && coverage <= MAX_COVERAGE)) {
    refuse('coverage', `Terrain can cover up to ${MAX_COVERAGE * 100}% of the table.`);
  }
  const known = Object.hasOwn(THEMES, theme) ? THEMES[theme] : undefined;
  return known ?? refuse('theme', `The themes are ${Object.keys(THEMES).join(', ')}.`);
}

/** The more crowded the table, the larger its pieces and the narrower the lanes between them. */
function estateOf({ width, depth, coverage }: TerrainOrder): Estate {
  const usualPiece = Math.min(28 + 60 * coverage, (width * depth * (0.15 + coverage)) / 10);
  const pieces = (width * depth * coverage) / usualPiece;
  const pairs = Math.min(MAX_PAIRS, Math.floor(pieces / 2));
  const lane = Math.min(2, 0.3 + 4.5 * (MAX_COVERAGE - coverage));
  return { width, depth, pairs, lane, spare: Math.max(0, 0.55 - 1.5 * coverage) };
}

/** A hull can pass all round an obstacle here, so the table is playable whatever else is on it. */
function hasRoomForObstacle(estate: Estate, at: Point, obstacles: Point[]): boolean {
  const { width, depth } = estate;
  const clear = HULL_WIDTH + 0.5;
  const others = [...obstacles, ...[at, ...obstacles].map((other) => opposite(estate, other))];
  return (
    Math.min(at.x, at.y, width - at.x, depth - at.y) >= OBSTACLE_RADIUS + clear &&
    others.every((other) => distance(at, other) >= 2 * OBSTACLE_RADIUS + clear)
  );
}

/**
 * Each plot takes the kind that is furthest behind its share, so even a few pieces are a mix. A kind
 * that is next door already waits longer.
 */
function kindsFor(estate: Estate, plots: Polygon[], theme: Theme, between: Between): Kind[] {
  const queue = Object.entries(theme.mix).map(([id, often]) => ({
    kind: KINDS[id as KindId],
    wait: 1 / often,
    due: between(0, 1) / often,
  }));
  const obstacles: Point[] = [];
  const dealt: { kind: Kind; at: Point }[] = [];
  const nextDoor = 1.3 * Math.sqrt((estate.width * estate.depth) / (2 * plots.length));
  return plots.map(middle).map((at, place) => {
    if (place === 0) return KINDS[theme.centre];
    const roomy = hasRoomForObstacle(estate, at, obstacles);
    const neighbours = dealt.filter((other) => distance(at, other.at) < nextDoor);
    const turnOf = ({ kind, due, wait }: (typeof queue)[number]): number =>
      due + wait * neighbours.filter((other) => other.kind === kind).length;
    const next = queue
      .filter(({ kind }) => roomy || kind.going !== 'impassable')
      .reduce((first, other) => (turnOf(other) < turnOf(first) ? other : first));
    next.due += next.wait;
    if (next.kind.going === 'impassable') obstacles.push(at);
    dealt.push({ kind: next.kind, at }, { kind: next.kind, at: opposite(estate, at) });
    return next.kind;
  });
}

function planted(kind: Kind, site: Site, between: Between): Planting {
  const growth = growthOf(kind, site, between);
  const size = site.symmetric ? 1.2 : between(0.8, 1.2);
  return { kind, site, growth: (radius) => growth(radius * size) };
}

function areaAt(plantings: Planting[], radius: number): number {
  return plantings.reduce(
    (sum, { site, growth }) => sum + areaOf(growth(radius)) * (site.symmetric ? 1 : 2),
    0,
  );
}

/** Swaps pieces for the theme's fillers until there can be that much terrain, obstacles last. */
function crowded(plantings: Planting[], area: number, theme: Theme, between: Between): Planting[] {
  const swaps = plantings
    .map((planting, at) => {
      const filler = KINDS[theme.fillers[at % theme.fillers.length] ?? theme.centre];
      const instead = planted(filler, planting.site, between);
      const gain = areaAt([instead], MAX_TABLE) - areaAt([planting], MAX_TABLE);
      const kept = at === 0 || planting.kind.going === 'impassable';
      return { at, instead, gain, turn: between(0, 1) + (kept ? 1 : 0) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => a.turn - b.turn);
  const result = [...plantings];
  for (const { at, instead } of swaps) {
    if (areaAt(result, MAX_TABLE) >= area) break;
    result[at] = instead;
  }
  return result;
}

function radiusFor(plantings: Planting[], area: number): number {
  let [small, large] = [0, MAX_TABLE];
  while (large - small > 0.001) {
    const radius = (small + large) / 2;
    if (areaAt(plantings, radius) < area) small = radius;
    else large = radius;
  }
  return large;
}

/**
 * Divides the table into plots, and grows a piece in each until together they cover enough. It
 * looks the same from either side, so neither half is the better one.
 */
export function generateTerrain(order: TerrainOrder): Piece[] {
  const theme = themeOf(order);
  const area = order.width * order.depth * order.coverage;
  if (area < 1) return [];

  const dice = seededDice(order.seed, 'terrain');
  const between: Between = (least, most) =>
    least + ((most - least) * (dice.roll('terrain', 1e6) - 0.5)) / 1e6;
  const estate = estateOf(order);
  const square = theme.streets ?? false;
  const plots = (square ? blocks : fields)(estate, between);
  const kinds = kindsFor(estate, plots, theme, between);
  const sown = plots.map((plot, at) =>
    planted(must(kinds[at], 'kind'), { plot, square, symmetric: at === 0 }, between),
  );
  const plantings = crowded(sown, area, theme, between);
  const radius = radiusFor(plantings, area);

  return plantings
    .flatMap(({ kind: { form: _, ...kind }, site, growth }) => {
      const outline = growth(radius);
      const twin = outline.map((corner) => opposite(estate, corner));
      return (site.symmetric ? [outline] : [outline, twin]).map((corners) => ({
        ...kind,
        outline: mapped(corners, ({ x, y }) => ({ x: rounded(x), y: rounded(y) })),
      }));
    })
    .map((piece, at) => ({ id: `piece-${at + 1}`, ...piece }));
}
