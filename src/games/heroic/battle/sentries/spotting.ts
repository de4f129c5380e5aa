import type { Field, Rule } from '../../../../battle/field.ts';
import { isInArc } from '../../../../battle/geometry/arc.ts';
import { distance, isWithin } from '../../../../battle/geometry/point.ts';
import { posesAfter } from '../../../../battle/movement/leg.ts';
import type { Battle } from '../../../../battle/state/battle.ts';
import type { Move } from '../../../../battle/state/places.ts';
import {
  isMarked,
  type Model,
  type ModelId,
  standingAt,
  type Unit,
  type UnitId,
} from '../../../../battle/state/unit.ts';
import { sees } from '../../../../battle/table/survey/line-of-sight.ts';
import type { Halt } from '../../../../battle/terms.ts';
import type { Frame } from '../../../../kernel/frame.ts';
import { unveil } from '../gifts.ts';
import {
  arcOf,
  arcsOf,
  isInfiltrator,
  isOnDuty,
  isOnWatch,
  isQuiet,
  isSentry,
  sightGifts,
  spottingRange,
} from './watch.ts';

/** HERO-7: it has had its roll for this turn. */
export const CHALLENGED = '_challenged';

export interface Sighting {
  sentry: UnitId;
  model: ModelId;
}

/** By name, because an infiltrator's reaction is a move, on which it may be spotted again. */
export function challengeOf(locals: Sighting): Frame<Sighting> {
  return { procedure: 'challenge', step: 'roll', locals };
}

/** In inches. A path is looked at this often, and then the very point is found between two looks. */
const STRIDE = 0.1;
const HALVINGS = 6;

/** A sentry and an infiltrator, with the range that everybody knows of and the true one. */
interface Pair {
  eye: Model;
  model: Model;
  known: number;
  range: number;
}

/** Those that could come within range, if the `mover` went so far. The nearest come first. */
function pairsWith(battle: Battle, mover: Unit | undefined, inches: number): Pair[] {
  if (battle.table.real || battle.stage !== 'playing' || !isQuiet(battle)) return [];
  const watching = battle.units.filter((unit) => isOnDuty(unit) && !isMarked(unit, CHALLENGED));
  const sneaking = battle.units.filter(
    (unit) => unit.where === 'table' && isInfiltrator(battle, unit),
  );
  const modelsIn = (units: Unit[], onlyMover: boolean): Model[] =>
    units.flatMap(({ id, models }) => (onlyMover && id !== mover?.id ? [] : models));
  const eyes = modelsIn(watching, mover !== undefined && isSentry(mover));
  const models = modelsIn(sneaking, mover !== undefined && !isSentry(mover));
  const pairs = eyes.flatMap((eye) =>
    models.flatMap((model) => {
      const known = spottingRange(battle, eye, model);
      const range = spottingRange(battle, eye, model, true);
      const gap = distance(eye, model) - eye.radius - model.radius;
      return isWithin(gap, Math.max(known, range) + inches) ? { eye, model, known, range } : [];
    }),
  );
  return pairs.sort(
    (one, other) => distance(one.eye, one.model) - distance(other.eye, other.model),
  );
}

/** HERO-5, with the `moved` models standing there instead. */
function spots(battle: Battle, pair: Pair, range: number, moved: readonly Model[]): boolean {
  const eye = moved.find(({ id }) => id === pair.eye.id) ?? pair.eye;
  const model = moved.find(({ id }) => id === pair.model.id) ?? pair.model;
  return isInArc(arcOf(battle, eye, range), model) && sees(battle, eye, model);
}

/** HERO-14: those for whom a secret has made the difference. */
function surprising(battle: Battle, pairs: readonly Pair[], moved: readonly Model[]): Pair[] {
  return pairs.filter(
    (pair) =>
      pair.known !== pair.range &&
      spots(battle, pair, pair.known, moved) !== spots(battle, pair, pair.range, moved),
  );
}

/** Ruling: a sentry that spots several models at once rolls against the nearest. */
function upshot(battle: Battle, spotted: readonly Pair[], secrets: readonly Pair[]): Frame[] {
  const gifts = secrets.flatMap(({ eye, model }) => sightGifts(battle, eye, model));
  const revealed = new Set(gifts.flatMap(({ paper }) => (paper.readers ? paper.id : [])));
  const nearest = spotted.filter((pair) => spotted.find(({ eye }) => eye === pair.eye) === pair);
  return [
    ...[...revealed].map(unveil),
    ...nearest.map(({ eye, model }) => challengeOf({ sentry: eye.home, model: model.id })),
  ];
}

/** As things stand. Given a unit, only what has to do with that one. */
export function lookAround({ battle }: Field, unit?: Unit): Frame[] {
  const pairs = pairsWith(battle, unit, 0);
  const spotted = pairs.filter((pair) => spots(battle, pair, pair.range, []));
  return upshot(battle, spotted, surprising(battle, pairs, []));
}

/** The first point of a move at which a sentry spots anybody. */
export function firstSighting({ battle }: Field, unit: Unit, move: Move): Halt | undefined {
  const pairs = pairsWith(battle, unit, move.distance);
  if (pairs.length === 0 || move.distance === 0) return undefined;
  const at = (inches: number): Model[] => standingAt(unit, posesAfter(unit, move, inches)).models;
  const spottedAt = (moved: Model[]): Pair[] =>
    pairs.filter((pair) => spots(battle, pair, pair.range, moved));
  const secrets: Pair[] = [];
  for (let clear = 0; clear < move.distance; clear += STRIDE) {
    let after = Math.min(clear + STRIDE, move.distance);
    const there = at(after);
    if (spottedAt(there).length === 0) {
      secrets.push(...surprising(battle, pairs, there));
      continue;
    }
    for (let halving = 0, before = clear; halving < HALVINGS; halving++) {
      const between = (before + after) / 2;
      if (spottedAt(at(between)).length > 0) after = between;
      else before = between;
    }
    secrets.push(...surprising(battle, pairs, at(after)));
    return { after, frames: upshot(battle, spottedAt(at(after)), secrets) };
  }
  return secrets.length > 0
    ? { after: move.distance, frames: upshot(battle, [], secrets) }
    : undefined;
}

/** CORE-106. */
const USUAL_TURNS = 6;

export const spotting: Rule = {
  id: 'HERO-5',
  name: 'Spotting',
  /** Raiders do well to keep quiet for the first third of the game. */
  goals({ battle }, side) {
    if (isOnWatch(battle, side)) return undefined;
    const until = Math.ceil((battle.settings.turns ?? USUAL_TURNS) / 3);
    return arcsOf(battle).map(({ sentry, arc }) => ({ to: 'evade', lookout: sentry, arc, until }));
  },
  stops: firstSighting,
  moved: lookAround,
  turnStarts: (field) => lookAround(field),
};
