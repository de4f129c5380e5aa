import { allOf, mapped } from '../../../kernel/arrays.ts';
import { type Footprint, isInRange } from '../../geometry/footprint.ts';
import { along, distance, type Point } from '../../geometry/point.ts';
import type { Model } from '../../state/unit.ts';
import { longestChain } from './coherency.ts';
import { SNUG, sortedBy } from './nearness.ts';
import { overlapsAny, type Stand, setDown } from './stand.ts';

/** How a unit is to be set down. */
export interface Formation {
  centre: Point;
  facing: number;
  /** Between neighbours. */
  gap: number;
  coherency: number;
  /** Whether a model may stand so, its fellows apart. */
  fits: (stand: Stand) => boolean;
}

/** Base to base. */
export const TIGHT = SNUG;

const depthOf = ({ hull, radius }: Footprint): number => hull?.length ?? 2 * radius;
const widthOf = ({ hull, radius }: Footprint): number => hull?.width ?? 2 * radius;

/** Ranks about twice as wide as they are deep, whatever is in the way. */
export function inRanks(models: readonly Model[], { centre, facing, gap }: Formation): Stand[] {
  const count = Math.max(1, Math.round(Math.sqrt(models.length / 2.5)));
  const files = Math.ceil(models.length / count);
  const ranks: Model[][] = [];
  for (let at = 0; at < models.length; at += files) ranks.push(models.slice(at, at + files));
  const deep = (rank: Model[]): number => Math.max(...mapped(rank, depthOf));
  let ahead = ranks.reduce((sum, rank) => sum + deep(rank) + gap, -gap) / 2;
  return allOf(ranks, (rank) => {
    const line = along(centre, facing, ahead - deep(rank) / 2);
    ahead -= deep(rank) + gap;
    let right = -rank.reduce((sum, model) => sum + widthOf(model) + gap, -gap) / 2;
    return mapped(rank, (model) => {
      const at = along(line, facing + 90, right + widthOf(model) / 2);
      right += widthOf(model) + gap;
      return setDown(model, at, facing);
    });
  });
}

/** Where a model stands to leave that gap to another that faces the same way. */
function beside(other: Footprint, model: Model, bearing: number, gap: number): Point {
  const direction = other.facing + bearing;
  if (!other.hull && !model.hull) return along(other, direction, other.radius + model.radius + gap);
  const angle = (bearing * Math.PI) / 180;
  const ahead = ((depthOf(other) + depthOf(model)) / 2 + gap) / Math.abs(Math.cos(angle));
  const aside = ((widthOf(other) + widthOf(model)) / 2 + gap) / Math.abs(Math.sin(angle));
  return along(other, direction, Math.min(ahead, aside));
}

const SQUARE = [90, 270, 180, 0];
const HONEYCOMB = [90, 270, 150, 210, 30, 330];
const ALL_ROUND = [...HONEYCOMB, 0, 60, 120, 180, 240, 300];

/** Adds models beside those that stand, each as near the centre as it fits, until one does not. */
export function grow(stands: Stand[], models: readonly Model[], formation: Formation): Stand[] {
  const { centre, facing, gap, coherency, fits } = formation;
  const tight = gap <= TIGHT;
  // A tight unit that has filled its corner may stretch its chain to reach more room.
  const reaches = tight
    ? [
        { bearings: models[0]?.hull ? SQUARE : HONEYCOMB, gap, penalty: 0 },
        { bearings: ALL_ROUND, gap, penalty: 100 },
        { bearings: ALL_ROUND, gap: coherency - 0.05, penalty: 200 },
      ]
    : [{ bearings: SQUARE, gap, penalty: 0 }];
  const grown = [...stands];
  let places: { at: Point; by: Stand; cost: number }[] = [];
  let offered = 0;
  let last: Model | undefined;
  for (const model of models) {
    if (model.radius !== last?.radius) [places, offered] = [[], 0];
    last = model;
    for (const by of grown.slice(offered)) {
      for (const { bearings, gap, penalty } of reaches) {
        for (const bearing of bearings) {
          const at = beside(by, model, bearing, gap);
          places.push({ at, by, cost: distance(at, centre) + penalty });
        }
      }
    }
    offered = grown.length;
    places.sort((a, b) => b.cost - a.cost);
    while (grown.length === offered) {
      const place = places.pop();
      if (!place) return grown;
      const stand = setDown(model, place.at, facing);
      if (overlapsAny(stand, grown)) continue;
      if (isInRange(stand, place.by, coherency) && fits(stand)) grown.push(stand);
    }
  }
  return grown;
}

export function largestFirst(models: readonly Model[]): readonly Model[] {
  return sortedBy(models, ({ radius }) => -radius);
}

/** In ranks where they fit, with the rest beside them. Those with no room are left out. */
export function formUp(models: readonly Model[], formation: Formation): Stand[] {
  const ranked = longestChain(
    inRanks(models, formation).filter(formation.fits),
    formation.coherency,
  );
  if (ranked.length === models.length) return ranked;
  const rest = models.filter((model) => !ranked.some((stand) => stand.model === model));
  return grow(ranked, largestFirst(rest), formation);
}

/** Outward from the largest model, which stands at `seed`. Those with no room are left out. */
export function cluster(models: readonly Model[], seed: Point, formation: Formation): Stand[] {
  const [first, ...rest] = largestFirst(models);
  const stand = first && setDown(first, seed, formation.facing);
  return stand && formation.fits(stand) ? grow([stand], rest, formation) : [];
}
