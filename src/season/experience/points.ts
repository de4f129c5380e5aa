import type { UnitReport } from '../../battle/report.ts';
import { asD3 } from '../../kernel/dice.ts';
import type { ExperienceSettings } from '../experience-settings.ts';

interface Standing {
  won: boolean;
  /** Its experience before the battle. */
  points: number;
  /** Rolls a D6 for this unit. */
  roll(purpose: string): number;
}

/** CORE-112 and CORE-113: what one battle does to a unit's experience points. */
export function experienceChange(
  settings: ExperienceSettings,
  unit: UnitReport,
  { won, points, roll }: Standing,
): number {
  if (unit.fate === 'destroyed' || unit.fate === 'fled')
    return Math.max(0, points - settings.destroyed) - points;
  const gains =
    settings.tookPart +
    (won ? settings.won : 0) +
    settings.perAssault * (unit.assaults ?? 0) +
    (unit.objective ? settings.objective : 0) +
    (unit.commended ? settings.commended * asD3(roll('commended')) : 0);
  if (unit.fate === 'intact') return gains;
  return Math.max(0, gains - settings.mauled * asD3(roll('mauled')));
}

/** CORE-113. Ruling: a fraction of a point is rounded up. */
export function costWithHonours(
  settings: ExperienceSettings,
  cost: number,
  honours: number,
): number {
  if (settings.system !== 'points') return cost;
  return cost + Math.ceil((cost * honours * settings.honourCostPercent) / 100);
}
