import type { ReactElement, ReactNode } from 'react';
import type { Bar, Report } from '../../bots/lab/report.ts';
import { percent } from '../../bots/lab/statistics.ts';
import { counted, figure } from '../../forces/checks/wording.ts';
import { armsFor } from '../shared/heraldry.ts';

/** Wraps words in a link to a game's replay, where there are replays. */
export type Watch = (game: number, words: ReactNode) => ReactNode;

/** With more, the colours would repeat. */
const MOST_COLOURED = 8;

export function colourOf({ contestants }: Report, contestant: number): string | undefined {
  return contestants.length > MOST_COLOURED ? undefined : armsFor(contestant).colour;
}

/** One bar for all the games, parted by how they came out. */
export function Outcomes({ report }: { report: Report }): ReactElement {
  const { contestants, wins, games, draws, unfinished, errors, course } = report;
  const winners =
    contestants.length > MOST_COLOURED
      ? [
          {
            label: 'Won outright',
            count: games - draws - unfinished - errors,
            colour: 'var(--accent)',
          },
        ]
      : contestants.map(({ name }, at) => {
          return { label: name, count: wins[at] ?? 0, colour: colourOf(report, at) };
        });
  const rest = [
    { label: course ? 'Shared' : 'Drawn', count: draws, colour: 'var(--line)' },
    { label: 'Unfinished', count: unfinished, colour: 'var(--edge)' },
    { label: 'Errors', count: errors, colour: 'var(--ink)' },
  ].filter(({ count }) => count > 0);
  const parts = [...[...winners, ...rest].entries()];
  return (
    <div className="lab-outcomes">
      <div aria-hidden>
        {parts.map(([at, { count, colour }]) => {
          return count > 0 && <i key={at} style={{ flexGrow: count, background: colour }} />;
        })}
      </div>
      <ul className="small">
        {parts.map(([at, { label, count, colour }]) => (
          <li key={at}>
            <i className="lab-swatch" style={{ background: colour }} /> {label}:{' '}
            <b>{figure(count)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function tallest(bars: Bar[]): number {
  return Math.max(...bars.map(({ games }) => games));
}

/** With more columns, there is no room to number them all. */
const MOST_NUMBERED = 12;

export function Lengths({ bars }: { bars: Bar[] }): ReactElement {
  const isCrowded = bars.length > MOST_NUMBERED;
  const words = bars.map(({ label, games }) => `${counted(games, 'game')} of ${label} turns`);
  return (
    <div className="lab-columns" role="img" aria-label={words.join(', ')}>
      {bars.map(({ label, games }, at) => (
        <div key={label} title={words[at]}>
          <span>{!isCrowded && games > 0 && figure(games)}</span>
          <i style={{ height: `${(8 * games) / tallest(bars)}rem` }} />
          <b>{(!isCrowded || at % 3 === 0) && label}</b>
        </div>
      ))}
    </div>
  );
}

export function Endings({ report, watch }: { report: Report; watch?: Watch }): ReactElement {
  return (
    <ul className="lab-endings">
      {report.endings.map(({ label, games, example }) => (
        <li key={label}>
          <p>
            <span>{watch?.(example, label) ?? label}</span>
            <span className="lab-figure">
              <b>{percent(games / report.games)}</b>{' '}
              <span className="faint small">{counted(games, 'game')}</span>
            </span>
          </p>
          <i style={{ width: `${(100 * games) / tallest(report.endings)}%` }} />
        </li>
      ))}
    </ul>
  );
}
