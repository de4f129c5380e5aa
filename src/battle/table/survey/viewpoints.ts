import { mapped } from '../../../kernel/arrays.ts';
import { type Footprint, gapToPoint } from '../../geometry/footprint.ts';
import { type Point, TOLERANCE } from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import { type Battle, bodyOf, kitOf } from '../../state/battle.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { Corridor, looksOutOf, type Screen, screenOfModel, screensOf } from './screens.ts';
import { isNearerThan, standpointOf } from './standing.ts';

/** CORE-21. */
const BEHIND_A_UNIT = 4;
/** TABLE-5: how near a firer must be to a low piece to shoot over it freely. */
const HARD_AGAINST = 1;

export interface Shelter {
  screen: Screen;
  save: number;
  /** CORE-89. */
  swarm: boolean;
}

/** A firer, or the centre of a barrage, with what can hinder it. */
export interface Viewpoint {
  at: Footprint;
  shelters: Shelter[];
}

function sheltersBetween(
  battle: Battle,
  eyes: readonly Footprint[],
  targets: readonly Model[],
  involved: readonly (number | undefined)[],
): Shelter[] {
  const shelters: Shelter[] = [];
  const corridor = Corridor.between(eyes, targets);
  for (const screen of screensOf(battle.table.terrain).covering) {
    const save = corridor.meets(screen) && screen.piece.cover;
    if (save) shelters.push({ screen, save, swarm: false });
  }
  for (const { id, where, models } of battle.units) {
    if (where !== 'table' || involved.includes(id)) continue;
    for (const model of models) {
      if (!corridor.meets(model)) continue;
      const swarm = kitOf(battle, model).rules.includes('swarms');
      shelters.push({ screen: screenOfModel(model), save: BEHIND_A_UNIT, swarm });
    }
  }
  return shelters;
}

function hindersFirer(screen: Screen, firer: Footprint): boolean {
  const { piece } = screen;
  if (!piece) return true;
  if (piece.height === 'low') return !isNearerThan(firer, piece, HARD_AGAINST + TOLERANCE);
  return !looksOutOf(firer, screen);
}

/** What a shell lands on is not between it and anybody. */
function hindersShell(screen: Screen, centre: Point): boolean {
  if (screen.outline) return !contains(screen.outline, centre);
  return gapToPoint({ ...screen, facing: 0 }, centre) > 0;
}

export function viewpointsOf(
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
  const eyes = mapped(from.firers, (firer) => standpointOf(battle, from.unit, firer));
  const involved = [...theirs, bodyOf(battle, from.unit).id, eyes[0]?.home];
  const shelters = sheltersBetween(battle, eyes, targets, involved);
  return mapped(eyes, (at) => ({
    at,
    shelters: shelters.filter(({ screen }) => hindersFirer(screen, at)),
  }));
}
