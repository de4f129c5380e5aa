import type { ReactElement } from 'react';
import { type Estimate, percent } from '../../bots/lab/statistics.ts';
import { ticksFor } from '../shared/score-lines.ts';

export interface IntervalRow extends Estimate {
  label: string;
  note?: string;
  colour?: string;
}

interface IntervalsProps {
  rows: IntervalRow[];
  /** Where to draw the line that the rows are judged against. */
  even?: number;
  /** The end of the axis. Left out, it is the next round figure above the rows. */
  most?: number;
  say?(value: number): string;
}

/** So that an axis of shares can end at 20%, where `ticksFor` counts in whole numbers. */
const HUNDREDTHS = 100;

function axisTo(most: number): number[] {
  return ticksFor(0, most * HUNDREDTHS, 5).map((tick) => tick / HUNDREDTHS);
}

/** A dot for each figure, on a bar as long as its confidence interval. */
export function Intervals({ rows, even, most, say = percent }: IntervalsProps): ReactElement {
  const ticks = axisTo(most ?? Math.max(even ?? 0, ...rows.map(({ high }) => high)));
  const end = ticks.at(-1) ?? 1;
  const along = (value: number): string => `${((100 * Math.max(0, value)) / end).toFixed(2)}%`;
  return (
    <div className="lab-intervals">
      <ul>
        {[...rows.entries()].map(([at, { label, note, colour, value, low, high }]) => (
          <li key={at}>
            <p>
              <span>
                {label} {note && <span className="lab-figure faint small">({note})</span>}
              </span>
              <span className="lab-figure">
                <b>{say(value)}</b>{' '}
                <span className="faint small">
                  {say(low)} to {say(high)}
                </span>
              </span>
            </p>
            <div className="lab-track" style={{ color: colour }}>
              {even !== undefined && <i className="lab-even" style={{ left: along(even) }} />}
              <i className="lab-span" style={{ left: along(low), right: along(end - high) }} />
              <i className="lab-dot" style={{ left: along(value) }} />
            </div>
          </li>
        ))}
      </ul>
      <div className="lab-axis" aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{say(tick).replace(/\.0+(?=\D*$)/, '')}</span>
        ))}
      </div>
    </div>
  );
}
