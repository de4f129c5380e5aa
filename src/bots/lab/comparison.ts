import { figure } from '../../forces/checks/wording.ts';
import type { Report } from './report.ts';
import { type Estimate, percent, stated } from './statistics.ts';

/** One figure, in each of the trials that has it. */
export interface Contrast {
  title: string;
  /** A share runs from 0 to 1. */
  unit: 'share' | 'amount';
  /** What would be fair, where that is the same in every trial. */
  even?: number;
  rows: (Estimate & { label: string })[];
  /** The highest and the lowest have intervals that do not meet. */
  isReal: boolean;
  finding: string;
}

export function amount(value: number): string {
  return value < 100 ? value.toFixed(1) : figure(Math.round(value));
}

export const SAY = { share: percent, amount };

/** Intervals that do not meet are a strict test for two trials, and about right for six. */
export function contrastsOf(all: readonly Report[]): Contrast[] {
  const reports = all.filter(({ games }) => games > 1);
  const [first] = reports;
  if (!first) return [];
  const even = reports.every((report) => report.even === first.even) ? first.even : undefined;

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
    const isReal = highest.low > lowest.high;
    const [top, bottom] = [highest, lowest].map(
      (row) => `${stated(row, SAY[unit])} for ${row.label}`,
    );
    const finding = isReal ? `From ${bottom} to ${top}.` : 'No difference beyond luck.';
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
    ),
    ...contestants.flatMap(({ label }) => named(label, 'shares')),
    ...['Going first', 'Attacking'].flatMap((label) => named(label, 'edges')),
    ...contrast('Length, in turns', 'amount', ({ length }) => length),
    ...curves,
    ...contrast('The early leader wins', 'share', ({ leaders }) => leaders[0], even),
    ...contrast('Drawn games', 'share', ({ drawn }) => drawn),
  ];
}
