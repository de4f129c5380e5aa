import { type Footprint, gapToPoint } from '../../geometry/footprint.ts';
import { type Point, TOLERANCE } from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import { type Battle, bodyOf, kitOf, presenceOf } from '../../state/battle.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { boundsOf } from '../../terrain/bounds.ts';
import type { Piece } from '../../terrain/piece.ts';
import { frontageToward } from './facing.ts';
import {
  circleAround,
  isCrossed,
  looksOutOf,
  mayLieBetween,
  type Screen,
  screenOfModel,
  screenOfPiece,
  sightPoints,
} from './screens.ts';
import { isAreaTerrain, isArmoured, isNearerThan, standpointOf, standsIn } from './standing.ts';

/** Worse than any save. */
const OPEN = 7;
/** CORE-21. */
const BEHIND_A_UNIT = 4;
/** TABLE-5: how near a firer must be to a low piece to shoot over it freely. */
const HARD_AGAINST = 1;
/** TABLE-7: where a large model's frontage is looked at, as shares of its length. */
const TENTHS = Array.from({ length: 10 }, (_, tenth) => (tenth + 0.5) / 10);

interface Shelter {
  screen: Screen;
  save: number;
  /** CORE-89. */
  swarm: boolean;
}

/** A firer, or the centre of a barrage, with what can hinder it. */
interface Viewpoint {
  at: Footprint;
  shelters: Shelter[];
}

/** TABLE-6: the best save that at least that many of them have, or better. */
function sharedBy(saves: number[], count: number): number {
  return saves.sort((a, b) => a - b)[Math.ceil(count) - 1] ?? OPEN;
}

function sheltersBetween(
  battle: Battle,
  eyes: readonly Footprint[],
  targets: readonly Model[],
  involved: readonly (number | undefined)[],
): Shelter[] {
  const shelters: Shelter[] = [];
  const from = circleAround(eyes);
  const to = circleAround(targets);
  for (const piece of battle.table.terrain) {
    if (!piece.cover || piece.height === 'flat') continue;
    if (!mayLieBetween(boundsOf(piece), from, to)) continue;
    shelters.push({ screen: screenOfPiece(piece), save: piece.cover, swarm: false });
  }
  for (const { id, where, models } of battle.units) {
    if (where !== 'table' || involved.includes(id)) continue;
    for (const model of models) {
      if (!mayLieBetween(model, from, to)) continue;
      const swarm = kitOf(battle, model).rules.includes('swarms');
      shelters.push({ screen: screenOfModel(model), save: BEHIND_A_UNIT, swarm });
    }
  }
  return shelters;
}

function hindersFirer({ piece }: Screen, firer: Footprint): boolean {
  if (!piece) return true;
  if (piece.height === 'low') return !isNearerThan(firer, piece, HARD_AGAINST + TOLERANCE);
  return !looksOutOf(firer, piece);
}

/** What a shell lands on is not between it and anybody. */
function hindersShell(screen: Screen, centre: Point): boolean {
  if (screen.outline) return !contains(screen.outline, centre);
  return gapToPoint({ ...screen, facing: 0 }, centre) > 0;
}

function saveAlong(shelters: readonly Shelter[], from: Point, to: Point): number {
  let best = OPEN;
  for (const { screen, save } of shelters) {
    if (save < best && isCrossed(screen, from, to)) best = save;
  }
  return best;
}

function frontagePoints(model: Model, seenFrom: Point): Point[] {
  const [a, b] = frontageToward(model, seenFrom);
  return TENTHS.map((share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
}

function isOnTop(model: Model, piece: Piece | undefined): boolean {
  return piece?.height === 'solid' && looksOutOf(model, piece);
}

/** Troops need any part hidden, and large models half. The firer takes its best view. */
function saveFrom({ at, shelters }: Viewpoint, model: Model, large: boolean): number {
  const between = shelters.filter(
    ({ screen, swarm }) =>
      mayLieBetween(screen, at, model) && !(large && swarm) && !isOnTop(model, screen.piece),
  );
  if (between.length === 0 || gapToPoint(model, at) <= 0) return OPEN;
  const points = large ? frontagePoints(model, at) : sightPoints(model, at);
  let worst = 0;
  for (const eye of sightPoints(at, model)) {
    const saves = points.map((point) => saveAlong(between, eye, point));
    worst = Math.max(worst, large ? sharedBy(saves, saves.length / 2) : Math.min(...saves));
    if (worst === OPEN) break;
  }
  return worst;
}

function saveUnderfoot(battle: Battle, model: Model): number {
  let best = OPEN;
  for (const piece of battle.table.terrain) {
    const save = piece.cover ?? OPEN;
    if (save < best && isAreaTerrain(piece) && standsIn(model, piece)) best = save;
  }
  return best;
}

function saveOf(battle: Battle, viewpoints: readonly Viewpoint[], model: Model): number {
  const large = isArmoured(battle, model) || kitOf(battle, model).type === 'monstrous-creature';
  const saves = viewpoints.map((viewpoint) => saveFrom(viewpoint, model, large));
  const hidden = sharedBy(saves, (saves.length + 1) / 2);
  return large ? hidden : Math.min(hidden, saveUnderfoot(battle, model));
}

function viewpointsOf(
  battle: Battle,
  from: { unit: Unit; firers: Model[] } | Point,
  targets: readonly Model[],
  target: Unit,
): Viewpoint[] {
  const theirs = [bodyOf(battle, target).id, targets[0]?.home];
  if (!('unit' in from)) {
    const at = { x: from.x, y: from.y, facing: 0, radius: 0 };
    const shelters = sheltersBetween(battle, [at], targets, theirs);
    return [{ at, shelters: shelters.filter(({ screen }) => hindersShell(screen, at)) }];
  }
  const eyes = from.firers.map((firer) => standpointOf(battle, from.unit, firer));
  const involved = [...theirs, bodyOf(battle, from.unit).id, eyes[0]?.home];
  const shelters = sheltersBetween(battle, eyes, targets, involved);
  return eyes.map((at) => ({
    at,
    shelters: shelters.filter(({ screen }) => hindersFirer(screen, at)),
  }));
}

/** CORE-22, by TABLE-5 to TABLE-7. */
export function cover(
  battle: Battle,
  from: { unit: Unit; firers: Model[] } | Point,
  target: Unit,
): number | undefined {
  const targets = presenceOf(battle, target);
  const viewpoints = viewpointsOf(battle, from, targets, target);
  const saves = targets.map((model) => saveOf(battle, viewpoints, model));
  const save = sharedBy(saves, saves.length / 2);
  return save < OPEN ? save : undefined;
}
