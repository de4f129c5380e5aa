import { figure } from '../../forces/checks/wording.ts';
import type { Report } from './report.ts';
import { type Estimate, percent, stated, zFor } from './statistics.ts';

/** One figure, in each of the trials that has it. */
export interface Contrast {
  title: string;
  /** Where the title does not say it all. */
  meaning?: string;
  /** A share runs from 0 to 1. */
  unit: 'share' | 'amount';
  /** What would be fair, where that is the same in every trial. */
  even?: number;
  rows: (Estimate & { label: string })[];
  /** The highest and the lowest are further apart than luck explains. */
  isReal: boolean;
  finding: string;
}

export function amount(value: number): string {
  return value < 100 ? value.toFixed(1) : figure(Math.round(value));
}

export const SAY = { share: percent, amount };

/** Fewer may all be alike by luck, which leaves a mean with no interval at all. */
export const FEWEST_GAMES = 10;

/** Intervals that do not meet are a strict test up to four trials. Beyond, they are widened for the pairs. */
export function areApart(lowest: Estimate, highest: Estimate, trials: number): boolean {
  const pairs = (trials * (trials - 1)) / 2;
  const widening = Math.max(1, zFor(pairs) / (Math.SQRT2 * zFor(1)));
  const reach = lowest.high - lowest.value + (highest.value - highest.low);
  return highest.value - lowest.value > widening * reach;
}

const DISTANCE =
  'How unevenly the forces share the wins, whichever seat they have. Less is fairer.';

export function contrastsOf(all: readonly Report[]): Contrast[] {
  const reports = all.filter(({ games }) => games > 1);
  const [first] = reports;
  if (!first) return [];
  const even = reports.every((report) => report.even === first.even) ? first.even : undefined;
  const hasEnough = reports.every(({ games }) => games >= FEWEST_GAMES);

  function contrast(
    title: string,
    unit: Contrast['unit'],
    read: (report: Report) => (Estimate & { of?: number }) | undefined,
    fair?: number,
  ): Contrast[] {
    const rows = reports.flatMap((report) => {
      const estimate = read(report);
      return estimate && estimate.of !== 0 ? { ...estimate, label: report.label } : [];
    });
    const [lowest, ...rest] = rows.toSorted((one, other) => one.value - other.value);
    const highest = rest.at(-1);
    if (!lowest || !highest?.value) return [];
    const isReal = hasEnough && areApart(lowest, highest, rows.length);
    const [top, bottom] = [highest, lowest].map(
      (row) => `${stated(row, SAY[unit])} for ${row.label}`,
    );
    const finding = isReal ? `From ${bottom} to ${top}.` : 'Luck could explain the difference.';
    return [{ title, unit, even: fair, rows, isReal, finding }];
  }

  const named = (label: string, among: 'shares' | 'edges'): Contrast[] =>
    contrast(
      `${label}: share of wins`,
      'share',
      (report) => report[among].find((share) => share.label === label),
      even,
    );
  const contestants = first.course ? [] : first.shares.slice(0, first.shares.length > 2 ? 8 : 1);
  const curves = first.curves.flatMap(({ name }) =>
    contrast(`${name} at the end, for each player`, 'amount', (report) => {
      return report.curves.find((curve) => curve.name === name)?.turns.at(-1)?.mean;
    }),
  );
  return [
    ...contrast('Distance from an even share', 'share', ({ imbalance, shares, course }) =>
      course || shares.some(({ of }) => of === 0) ? undefined : imbalance,
    ).map((distance) => ({ ...distance, meaning: DISTANCE })),
    ...contestants.flatMap(({ label }) => named(label, 'shares')),
    ...['Going first', 'Attacking'].flatMap((label) => named(label, 'edges')),
    ...contrast('Length, in turns', 'amount', ({ length }) => length),
    ...curves,
    ...contrast('The early leader wins', 'share', ({ leaders }) => leaders[0], even),
    ...contrast('Drawn games', 'share', ({ drawn }) => drawn),
  ];
}
