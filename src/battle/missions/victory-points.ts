import { sum } from '../rolls.ts';
import { type Battle, bodyOf } from '../state/battle.ts';
import type { SideId, Unit } from '../state/unit.ts';
import { isPresent, strengthLeft } from '../units.ts';
import { isDamaged } from '../vehicles/condition.ts';

/** Ruling: among three or more sides, a kill is its killer's, and any other loss is every enemy's. */
export function countsFor(unit: Unit, side: SideId): boolean {
  if (unit.side === null || unit.side === side || unit.partOf !== undefined) return false;
  const { destroyedBy = side } = unit;
  return destroyedBy === side || destroyedBy === unit.side;
}

/** CORE-107: what it is worth to the enemy. */
function worthOf(battle: Battle, unit: Unit): number {
  if (bodyOf(battle, unit).fallingBack || !isPresent(battle, unit)) return unit.points;
  return strengthLeft(battle, unit) <= 0.5 || isDamaged(unit) ? Math.floor(unit.points / 2) : 0;
}

export function victoryPoints(battle: Battle, units = battle.units): number[] {
  return battle.sides.map(({ id }) =>
    sum(units.filter((unit) => countsFor(unit, id)).map((unit) => worthOf(battle, unit))),
  );
}

/** The side that is ahead of all others by at least `margin`, and by something. */
export function leaderOn(score: readonly number[], margin = 0): SideId | null {
  const [best = 0, next = 0] = score.toSorted((one, other) => other - one);
  return best > next && best - next >= margin ? score.indexOf(best) : null;
}

/** CLUB-12: a side that has conceded cannot win on what it scored before. */
export function withoutConceded({ sides }: Battle, score: readonly number[]): number[] {
  return score.map((points, side) => (sides[side]?.conceded ? -Infinity : points));
}

export function winnerOnVictoryPoints(battle: Battle): SideId | null {
  const armies = battle.sides.map(({ id }) =>
    sum(battle.units.filter(({ side }) => side === id).map(({ points }) => points)),
  );
  const limit = battle.pointsLimit ?? Math.max(...armies);
  return leaderOn(
    withoutConceded(battle, victoryPoints(battle)),
    (limit * battle.settings.drawMargin) / 100,
  );
}
