import { allOf, mapped } from '../../../kernel/arrays.ts';
import { cornersOf, type Footprint, gapToPoint, isInRange } from '../../geometry/footprint.ts';
import { isWithin } from '../../geometry/point.ts';
import { type Polygon, segmentsCross, toPolygon } from '../../geometry/polygon.ts';
import type { Battle, Table } from '../../state/battle.ts';
import type { Area } from '../../state/places.ts';
import type { Model, SideId } from '../../state/unit.ts';
import { boundsAround } from '../../terrain/bounds.ts';
import { blockersBetween, seesAny } from '../survey/line-of-sight.ts';
import { HAIR } from './nearness.ts';
import { promoteFirst } from './search.ts';
import type { Box } from './seating.ts';

function isInside(footprint: Footprint, polygon: Polygon): boolean {
  if (!footprint.hull) return toPolygon(footprint, polygon) <= HAIR - footprint.radius;
  const { length, width } = footprint.hull;
  const corners = cornersOf(footprint, { length: length - HAIR, width: width - HAIR });
  return corners.every(
    (corner, at) =>
      toPolygon(corner, polygon) <= 0 &&
      !polygon.some((end, side) =>
        segmentsCross(corners.at(at - 1) ?? corner, corner, polygon.at(side - 1) ?? end, end),
      ),
  );
}

/** A marker is a footprint of no radius. For nobody's, there are no enemies to keep from. */
export function isInArea(
  battle: Battle,
  footprint: Footprint,
  area: Area,
  side: SideId | null,
): boolean {
  return isInBounds(footprint, area) && enemiesTest(battle, area, side)(footprint);
}

export function isInBounds(footprint: Footprint, { inside, clearOf, near }: Area): boolean {
  return (
    !clearOf?.some((circle) => isWithin(gapToPoint(footprint, circle), circle.radius)) &&
    (!near || near.some((circle) => isWithin(gapToPoint(footprint, circle), circle.radius))) &&
    isInside(footprint, inside)
  );
}

/** Whether a place is far enough from the enemy. Whoever ruled out the last is asked first. */
export function enemiesTest(
  battle: Battle,
  area: Area,
  side: SideId | null,
): (footprint: Footprint) => boolean {
  if (!area.enemies || side === null) return () => true;
  const { beyond, unseen } = area.enemies;
  const units = mapped(
    battle.units.filter(
      (unit) => unit.where === 'table' && unit.side !== null && unit.side !== side,
    ),
    ({ models }) => [...models],
  );
  const enemies = allOf(units, (models) => models);
  const isWatched = ({ x, y, facing, radius, hull }: Footprint): boolean => {
    const hider: Model = { id: -1, home: -1, kit: 0, wounds: 1, x, y, facing, radius, hull };
    return promoteFirst(units, (models) => {
      const blockers = blockersBetween(battle, [hider], models);
      return promoteFirst(models, (model) => seesAny(blockers, hider, [model]));
    });
  };
  return (footprint) => {
    const isNear = (inches: number): boolean =>
      promoteFirst(enemies, (enemy) => isInRange(footprint, enemy, inches));

    return !isNear(beyond) || (unseen !== undefined && !isNear(unseen) && !isWatched(footprint));
  };
}

/** A box that holds whatever is in the area, if it is no wider than `size`. */
export function boxOf({ width, depth }: Table, { inside, near }: Area, size: number): Box {
  const box = { left: 0, top: 0, right: width, bottom: depth };
  const narrow = ({ left, top, right, bottom }: Box): void => {
    box.left = Math.max(box.left, left);
    box.top = Math.max(box.top, top);
    box.right = Math.min(box.right, right);
    box.bottom = Math.min(box.bottom, bottom);
  };
  narrow(boundsAround(inside));
  if (near?.length) {
    const corners = allOf(near, ({ x, y, radius }) =>
      [-radius - size, radius + size].map((span) => ({ x: x + span, y: y + span })),
    );
    narrow(boundsAround(corners));
  }
  return box;
}
