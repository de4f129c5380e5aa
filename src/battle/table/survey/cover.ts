import { mapped } from '../../../kernel/arrays.ts';
import { gapToPoint } from '../../geometry/footprint.ts';
import type { Point } from '../../geometry/point.ts';
import { type Battle, kitOf, presenceOf } from '../../state/battle.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { frontageToward } from './facing.ts';
import {
  Corridor,
  isCrossed,
  looksOutOf,
  mayTouch,
  type Screen,
  screensOf,
  sightPoints,
} from './screens.ts';
import { isArmoured, standsIn } from './standing.ts';
import { type Shelter, type Viewpoint, viewpointsOf } from './viewpoints.ts';

/** Worse than any save. */
const OPEN = 7;
/** TABLE-7: where a large model's frontage is looked at, as shares of its length. */
const TENTHS = Array.from({ length: 10 }, (_, tenth) => (tenth + 0.5) / 10);

/**
 * TABLE-6: the best save that at least `count` of them have, or better. None has better than `best`,
 * so it can often stop asking early.
 */
function sharedBy<T>(
  items: readonly T[],
  count: number,
  best: number,
  saveOf: (item: T) => number,
): number {
  if (best === OPEN) return OPEN;
  const saves: number[] = [];
  let bests = 0;
  let opens = 0;
  for (const item of items) {
    const save = saveOf(item);
    if (save === best && ++bests >= count) return best;
    if (save === OPEN && items.length - ++opens < count) return OPEN;
    saves.push(save);
  }
  return saves.sort((a, b) => a - b)[Math.ceil(count) - 1] ?? OPEN;
}

function bestOf(shelters: readonly Shelter[]): number {
  let best = OPEN;
  for (const { save } of shelters) best = Math.min(best, save);
  return best;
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

function isOnTop(model: Model, screen: Screen): boolean {
  return screen.piece?.height === 'solid' && looksOutOf(model, screen);
}

/** Troops need any part hidden, and large models half. The firer takes its best view. */
function saveFrom({ at, shelters }: Viewpoint, model: Model, large: boolean): number {
  const corridor = new Corridor(at, model);
  const between = shelters.filter(
    ({ screen, swarm }) => corridor.meets(screen) && !(large && swarm) && !isOnTop(model, screen),
  );
  if (between.length === 0 || gapToPoint(model, at) <= 0) return OPEN;
  const points = large ? frontagePoints(model, at) : sightPoints(model, at);
  const needed = large ? points.length / 2 : 1;
  const best = bestOf(between);
  let worst = best;
  for (const eye of sightPoints(at, model)) {
    const save = sharedBy(points, needed, best, (point) => saveAlong(between, eye, point));
    if (save === OPEN) return OPEN;
    worst = Math.max(worst, save);
  }
  return worst;
}

function saveUnderfoot(battle: Battle, model: Model): number {
  let best = OPEN;
  for (const screen of screensOf(battle.table.terrain).underfoot) {
    if (mayTouch(model, screen) && standsIn(model, screen.piece))
      best = Math.min(best, screen.piece.cover ?? OPEN);
  }
  return best;
}

function isLarge(battle: Battle, model: Model): boolean {
  return isArmoured(battle, model) || kitOf(battle, model).type === 'monstrous-creature';
}

/** CORE-22, by TABLE-5 to TABLE-7. */
export function cover(
  battle: Battle,
  from: { unit: Unit; firers: Model[] } | Point,
  target: Unit,
): number | undefined {
  const targets = presenceOf(battle, target);
  const viewpoints = viewpointsOf(battle, from, targets, target);
  const hiding = viewpoints.reduce((best, { shelters }) => Math.min(best, bestOf(shelters)), OPEN);
  const models = mapped(targets, (model) => {
    const large = isLarge(battle, model);
    return { model, large, underfoot: large ? OPEN : saveUnderfoot(battle, model) };
  });
  const best = models.reduce((least, { underfoot }) => Math.min(least, underfoot), hiding);
  const most = (viewpoints.length + 1) / 2;
  const save = sharedBy(models, models.length / 2, best, ({ model, large, underfoot }) => {
    if (underfoot <= hiding) return underfoot;
    const hidden = sharedBy(viewpoints, most, hiding, (view) => saveFrom(view, model, large));
    return Math.min(underfoot, hidden);
  });
  return save < OPEN ? save : undefined;
}
