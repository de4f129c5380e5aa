import type { ReactElement } from 'react';
import { percent } from '../../battle/odds/terms.ts';

export interface Bar {
  label: string;
  chance: number;
  atLeast?: number;
}

/** A bar chart that is also its own table of figures. The bar of chance `full` fills its row. */
export function Chart({
  heading,
  bars,
  full,
}: {
  heading: string;
  bars: Bar[];
  full: number;
}): ReactElement {
  const cumulative = bars.some(({ atLeast }) => atLeast !== undefined);
  return (
    <table className="table odds-chart">
      <caption className="unseen">Odds</caption>
      <thead>
        <tr>
          <th>{heading}</th>
          <th colSpan={2}>Chance</th>
          {cumulative && <th className="number">At least</th>}
        </tr>
      </thead>
      <tbody>
        {bars.map(({ label, chance, atLeast }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className="number">{percent(chance)}</td>
            <td className="odds-track">
              {chance > 0 && (
                <div className="odds-bar" style={{ width: `${(100 * chance) / full}%` }} />
              )}
            </td>
            {atLeast !== undefined && <td className="number">{percent(atLeast)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
