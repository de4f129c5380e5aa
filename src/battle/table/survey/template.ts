import { type Footprint, gap, gapToPolygon, isInRange } from '../../geometry/footprint.ts';
import { along, distance, heading, isWithin, type Point, rounded } from '../../geometry/point.ts';
import { toSegment } from '../../geometry/polygon.ts';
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

interface Template {
  tip: Point;
  /** The centre and radius of its round end. */
  bulb: Point;
  radius: number;
  outline: Point[];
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

function laid(shape: Point[], settings: Settings, firer: Footprint, degrees: number): Template {
  const radius = settings.templateWidth / 2;
  const tip = along(firer, degrees, toEdge(firer, degrees));
  const { x: cos, y: sin } = along({ x: 0, y: 0 }, degrees, 1);
  return {
    tip,
    bulb: along(tip, degrees, settings.templateLength - radius),
    radius,
    outline: shape.map(({ x, y }) => ({
      x: rounded(tip.x + x * cos - y * sin),
      y: rounded(tip.y + x * sin + y * cos),
    })),
  };
}

function touches({ tip, bulb, radius, outline }: Template, model: Model): boolean {
  return (
    isWithin(toSegment(model, tip, bulb) - model.radius, radius) &&
    isWithin(gapToPolygon(model, outline), 0)
  );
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
  let best: Template | undefined;
  let most = 0;
  for (const degrees of headingsAt(eye, targets, settings.templateWidth / 2)) {
    const template = laid(shape, settings, eye, degrees);
    if (friends.some((friend) => touches(template, friend))) continue;
    let covered = 0;
    for (const model of targets) if (touches(template, model)) covered++;
    if (covered > most) [best, most] = [template, covered];
    if (most === targets.length) break;
  }
  if (!best) return undefined;

  const chosen = best;
  const burst = { from: eye, touches: (model: Model) => inRange(model) && touches(chosen, model) };
  return { outline: chosen.outline, struck: struckBy(battle, burst, target) };
}
