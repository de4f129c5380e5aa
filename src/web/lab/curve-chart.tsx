import type { ReactElement } from 'react';
import { amount } from '../../bots/lab/comparison.ts';
import type { Curve } from '../../bots/lab/report.ts';
import { figure } from '../../forces/checks/wording.ts';
import { capitalised } from '../../season/words.ts';
import { ticksFor } from '../shared/score-lines.ts';

type Turn = Curve['turns'][number];

const LINES: [look: string, name: string, read: (turn: Turn) => number][] = [
  ['most', 'The leader', ({ most }) => most],
  ['mean', 'Average', ({ mean }) => mean.value],
  ['least', 'The last', ({ least }) => least],
];

interface CurveProps {
  curve: Curve;
  /** What a turn is called. */
  turn: string;
  /** The axis reaches this, so that charts side by side have one scale. */
  most: number;
}

/** A measure over the turns, with the gap between the first player and the last shaded. */
export function CurveChart({ curve: { name, turns }, turn, most }: CurveProps): ReactElement {
  const ticks = ticksFor(0, most, 5);
  const [top, last] = [ticks.at(-1) ?? 1, turns.length - 1];
  const points = (read: (turn: Turn) => number): string[] =>
    turns.map((each, at) => `${at},${(top - read(each)).toFixed(2)}`);
  const gap = [...points((each) => each.most), ...points((each) => each.least).reverse()];
  const [first, final] = [turns[0], turns[last]];
  const words = `${name}, on average, goes from ${amount(first?.mean.value ?? 0)} to ${amount(final?.mean.value ?? 0)}`;
  return (
    <div className="lab-curve">
      <b>{name}</b>
      <div className="lab-axis upright" aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{figure(tick)}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${last} ${top}`} preserveAspectRatio="none" role="img" aria-label={words}>
        <path d={ticks.map((tick) => `M0 ${tick}H${last}`).join('')} />
        <polygon points={gap.join(' ')} />
        {LINES.map(([look, , read]) => (
          <polyline key={look} className={look} points={points(read).join(' ')} />
        ))}
      </svg>
      <div className="lab-axis" aria-hidden>
        {[...turns.keys()].map((at) => (
          <span key={at}>{at % Math.ceil(last / 12) === 0 && at}</span>
        ))}
      </div>
      <p className="faint small">{capitalised(turn)}s played</p>
      <ul className="small">
        {LINES.map(([look, line, read]) => (
          <li key={look}>
            <i className={`lab-stroke ${look}`} /> {line} ends on{' '}
            <b>{final && amount(read(final))}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
