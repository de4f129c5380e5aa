import type { Point } from '../../geometry/point.ts';
import type { Battle } from '../../state/battle.ts';
import type { Model } from '../../state/unit.ts';
import { boundsOf } from '../../terrain/bounds.ts';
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

interface Line {
  from: Point;
  to: Point;
}

/** TABLE-3 and TABLE-4: all that could block sight between two units' models. */
export function blockersBetween(
  battle: Battle,
  some: readonly Model[],
  others: readonly Model[],
): Screen[] {
  const blockers: Screen[] = [];
  const from = circleAround(some);
  const to = circleAround(others);
  for (const piece of battle.table.terrain) {
    if (piece.height !== 'tall' && piece.height !== 'solid') continue;
    if (mayLieBetween(boundsOf(piece), from, to)) blockers.push(screenOfPiece(piece));
  }
  for (const { id, where, models } of battle.units) {
    // A unit is all hulls or none, and nobody joins one of hulls.
    if (where !== 'table' || !models[0]?.hull) continue;
    if (id === some[0]?.home || id === others[0]?.home) continue;
    for (const model of models) {
      if (mayLieBetween(model, from, to)) blockers.push(screenOfModel(model));
    }
  }
  return blockers;
}

function isClear(blockers: readonly Screen[], from: Point, to: Point): boolean {
  for (const blocker of blockers) if (isCrossed(blocker, from, to)) return false;
  return true;
}

/** Always worked from the lower id, so that not even rounding can make sight one-sided. */
function clearLine(blockers: readonly Screen[], a: Model, b: Model): Line | undefined {
  if (a.id > b.id) {
    const back = clearLine(blockers, b, a);
    return back && { from: back.to, to: back.from };
  }
  const between = blockers.filter(
    (blocker) =>
      mayLieBetween(blocker, a, b) &&
      !(blocker.piece && (looksOutOf(a, blocker.piece) || looksOutOf(b, blocker.piece))),
  );
  if (isClear(between, a, b)) return { from: a, to: b };
  const ends = sightPoints(b, a);
  for (const from of sightPoints(a, b)) {
    for (const to of ends) if (isClear(between, from, to)) return { from, to };
  }
  return undefined;
}

/** For many questions about two units, given the `blockersBetween` them. */
export function seesAny(
  blockers: readonly Screen[],
  model: Model,
  others: readonly Model[],
): boolean {
  for (const other of others) {
    if (blockers.length === 0 || clearLine(blockers, model, other)) return true;
  }
  return false;
}

/** CORE-17 and TABLE-2. */
export function sees(battle: Battle, a: Model, b: Model): boolean {
  return seesAny(blockersBetween(battle, [a], [b]), a, [b]);
}

/** A line that is clear, or else the one between their centres. */
export function sightLine(battle: Battle, a: Model, b: Model): Line & { blocked: boolean } {
  const line = clearLine(blockersBetween(battle, [a], [b]), a, b);
  const { from, to } = line ?? { from: a, to: b };
  return { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, blocked: !line };
}
