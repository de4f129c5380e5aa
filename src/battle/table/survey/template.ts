import { type Footprint, gap, gapToPolygon, isInRange } from '../../geometry/footprint.ts';
import {
  along,
  distance,
  heading,
  isWithin,
  type Point,
  rounded,
  TOLERANCE,
} from '../../geometry/point.ts';
import { type Battle, presenceOf } from '../../state/battle.ts';
import type { Settings } from '../../state/settings.ts';
import type { Model, Unit } from '../../state/unit.ts';
import type { Struck } from '../ground.ts';
import { blockersBetween, seesAny } from './line-of-sight.ts';
import { standpointOf } from './standing.ts';
import { friendsOf, struckBy } from './struck.ts';

/** Degrees between the ways of laying it that are tried. */
const SWEEP = 1;
/** Degrees between the corners of its round end. */
const ARC = 15;

/** Where its tip is, and which way it points. */
interface Lie extends Point {
  cos: number;
  sin: number;
}

/** From its centre to its edge, going that way. */
function toEdge({ facing, hull, radius }: Footprint, degrees: number): number {
  if (!hull) return radius;
  const { x, y } = along({ x: 0, y: 0 }, degrees - facing, 1);
  return Math.min(hull.length / 2 / Math.abs(x), hull.width / 2 / Math.abs(y));
}

/** Its outline with the tip at the origin, pointing right. */
function teardrop({ templateLength, templateWidth }: Settings): Point[] {
  const radius = templateWidth / 2;
  const bulb = { x: templateLength - radius, y: 0 };
  const tangent = 90 + (Math.asin(radius / bulb.x) * 180) / Math.PI;
  const arc = Array.from({ length: 180 / ARC + 1 }, (_, step) => step * ARC - 90);
  return [{ x: 0, y: 0 }, ...[-tangent, ...arc, tangent].map((turn) => along(bulb, turn, radius))];
}

function lieOf(firer: Footprint, degrees: number): Lie {
  const { x, y } = along(firer, degrees, toEdge(firer, degrees));
  const { x: cos, y: sin } = along({ x: 0, y: 0 }, degrees, 1);
  return { x, y, cos, sin };
}

function outlineOf(shape: Point[], { x, y, cos, sin }: Lie): Point[] {
  return shape.map((corner) => ({
    x: rounded(x + corner.x * cos - corner.y * sin),
    y: rounded(y + corner.x * sin + corner.y * cos),
  }));
}

/** Quick, and never wrong when it says no: the model is in the wedge that the template's sides make. */
function mayTouch({ templateLength, templateWidth }: Settings, lie: Lie, model: Model): boolean {
  const ahead = (model.x - lie.x) * lie.cos + (model.y - lie.y) * lie.sin;
  const aside = (model.y - lie.y) * lie.cos - (model.x - lie.x) * lie.sin;
  const flare = templateWidth / (2 * templateLength - templateWidth);
  const outside = Math.abs(aside) * Math.sqrt(1 - flare * flare) - ahead * flare;
  return isWithin(outside - model.radius, TOLERANCE);
}

function touches(outline: Point[], model: Model): boolean {
  return isWithin(gapToPolygon(model, outline), 0);
}

/** Straight at each model, nearest first, and then ever further to either side of them. */
function headingsAt(firer: Model, targets: Model[], halfWidth: number): number[] {
  const aims = targets
    .toSorted((a, b) => gap(firer, a) - gap(firer, b))
    .map((model) => ({
      straight: heading(firer, model),
      leeway:
        (Math.asin(Math.min(1, (model.radius + halfWidth) / distance(firer, model))) * 180) /
        Math.PI,
    }));
  const headings = new Set(aims.map(({ straight }) => straight));
  for (let turn = SWEEP; turn <= 90; turn += SWEEP) {
    for (const { straight, leeway } of aims) {
      if (turn > leeway) continue;
      headings.add(Math.round(straight + turn) % 360).add(Math.round(straight - turn + 360) % 360);
    }
  }
  return [...headings];
}

/** CORE-28 and TABLE-9. */
export function layTemplate(
  battle: Battle,
  unit: Unit,
  firer: Model,
  target: Unit,
): { outline: Point[]; struck: Struck[] } | undefined {
  const { settings } = battle;
  const eye = standpointOf(battle, unit, firer);
  const inRange = (model: Model): boolean =>
    model.id !== eye.id && isInRange(eye, model, settings.templateLength);
  const everyone = presenceOf(battle, target);
  const targets = everyone.filter(inRange);
  if (targets.length === 0) return undefined;
  if (!seesAny(blockersBetween(battle, [eye], everyone), eye, everyone)) return undefined;

  const friends = friendsOf(battle, unit, inRange);
  const shape = teardrop(settings);
  let best: Point[] | undefined;
  let most = 0;
  for (const degrees of headingsAt(eye, targets, settings.templateWidth / 2)) {
    const lie = lieOf(eye, degrees);
    const near = targets.filter((model) => mayTouch(settings, lie, model));
    if (near.length <= most) continue;
    const outline = outlineOf(shape, lie);
    if (friends.some((one) => mayTouch(settings, lie, one) && touches(outline, one))) continue;
    const covered = near.filter((model) => touches(outline, model)).length;
    if (covered > most) [best, most] = [outline, covered];
    if (most === targets.length) break;
  }
  if (!best) return undefined;

  const outline = best;
  const burst = { from: eye, touches: (model: Model) => inRange(model) && touches(outline, model) };
  return { outline, struck: struckBy(battle, burst, target) };
}
