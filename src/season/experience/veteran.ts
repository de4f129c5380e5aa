import type { UnitReport } from '../../battle/report.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { Column } from '../experience-settings.ts';

export interface Honour {
  name: string;
  /** Where it was won. */
  battle?: string;
}

/** One battle on a unit's record. */
export interface Service {
  battle: string;
  report: UnitReport;
  /** In experience points. */
  change: number;
  /** Its rolls by purpose, kept so that correcting the result does not roll them again. */
  dice: Record<string, number>;
}

/** A named unit's record, which it keeps from list to list. */
export interface Veteran {
  name: string;
  vehicle: boolean;
  /** The column of CORE-115 that it rolls on. */
  column: Column;
  points: number;
  honours: Honour[];
  /** With the battle that cost each, so that a correction can give it back. */
  lostHonours: { honour: Honour; battle?: string }[];
  battles: Service[];
}

/** An honour to gain in place of a duplicate, or some to lose, which the owner picks. */
export interface HonourChoice {
  id: string;
  seat: SeatId;
  unit: string;
  battle?: string;
  to: 'gain' | 'lose';
  count: number;
  among: string[];
}

export function veteranOf(
  season: { veterans: Record<SeatId, Veteran[]> },
  seat: SeatId,
  name: string,
): Veteran | undefined {
  return season.veterans[seat]?.find(
    (veteran) => veteran.name.toLowerCase() === name.toLowerCase(),
  );
}

export function hasHonour(veteran: Veteran, name: string): boolean {
  return veteran.honours.some((honour) => honour.name === name);
}

/** How many of a side's units may be commended: CORE-112 or CORE-114. */
export function commendations(system: 'points' | 'abilities', won: boolean): number {
  return system === 'abilities' && won ? 2 : 1;
}

/** A unit that gains nothing under CORE-113, or is wiped out under CORE-114, cannot be. */
export function mayBeCommended(system: 'points' | 'abilities', { fate }: UnitReport): boolean {
  return fate !== 'destroyed' && (system === 'abilities' || fate !== 'fled');
}
